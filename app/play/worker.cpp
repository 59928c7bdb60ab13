#include "worker.hpp"

namespace hanoi::app {

Worker::Worker(Resources resources) : resources_(std::move(resources)) {}

Worker::~Worker() {
    cancel();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

Resources Worker::cancellable() const {
    Resources resources = resources_;
    resources.on_progress = [this, round = round_.load()](const Progress&) {
        if (round_ != round) throw Cancelled();
    };
    return resources;
}

void Worker::add(std::packaged_task<void()> task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_one();
}

void Worker::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
        if (tasks_.empty()) return;
        auto task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

}  // namespace hanoi::app
