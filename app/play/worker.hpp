#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "hanoi/resources.hpp"

namespace hanoi::app {

/// Runs searches one after another on a thread of its own, so that the game never waits for one.
class Worker {
public:
    /// What the result of a search that was given up throws.
    struct Cancelled {};

    explicit Worker(Resources resources);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// `search` is called with the resources to use.
    template <class Search>
    auto start(const Search& search) {
        std::packaged_task<decltype(search(resources_))()> task(
            [search, resources = cancellable()] { return search(resources); });
        auto result = task.get_future();
        add(std::packaged_task<void()>(std::move(task)));
        return result;
    }
    /// Gives up every search started so far, at its next report of progress.
    void cancel() { ++round_; }

private:
    Resources cancellable() const;
    void add(std::packaged_task<void()> task);
    void work();

    Resources resources_;
    std::atomic<unsigned> round_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<void()>> tasks_;
    bool closing_ = false;
    std::thread thread_{&Worker::work, this};
};

template <class Result>
bool is_ready(const std::future<Result>& result, std::chrono::milliseconds patience = {}) {
    return result.valid() && result.wait_for(patience) == std::future_status::ready;
}

}  // namespace hanoi::app
