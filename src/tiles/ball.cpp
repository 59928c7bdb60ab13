#include "tiles/ball.hpp"

#include <future>
#include <numeric>
#include <thread>

namespace hanoi::tiles {
namespace {

// More shards than this would spend more on their outboxes than on their tiles.
constexpr int most_threads = 256;
// A layer of fewer tiles is over before a thread has started.
constexpr std::uint64_t tiles_worth_threads = 1500;

}  // namespace

Workshop::Workshop(const Resources& resources, Kernel its_kernel)
    : budget(resources), threads(resources.threads), kernel(its_kernel) {
    static const int processors = static_cast<int>(std::thread::hardware_concurrency());
    threads = std::clamp(threads > 0 ? threads : processors, 1, most_threads);
}

Ball::Ball(const Position& centre, const Rules& rules, const Symmetry& symmetry, Workshop& workshop)
    : setting_(centre.discs(), rules, symmetry, centre.discs() > block_discs ? workshop.threads : 1,
               workshop.kernel) {
    for (int i = 0; i < setting_.shards; ++i) shards_.emplace_back(setting_, workshop.budget);
    const State state = Space(centre.discs(), rules).pack(centre);
    shards_[setting_.owner(state / tile_states / block_tiles)].seed(state);
    exchange();
}

template <class Task>
void Ball::for_each_shard(Task task) const {
    const auto policy =
        last_work_ < tiles_worth_threads ? std::launch::deferred : std::launch::async;
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < shards_.size(); ++i) others.push_back(std::async(policy, task, i));
    task(0);
    for (auto& other : others) other.get();
}

std::uint64_t Ball::grow() {
    std::vector<std::uint64_t> added(shards_.size());
    for_each_shard([&](std::size_t i) { added[i] = shards_[i].grow(); });
    last_work_ = 0;
    for (const Shard& shard : shards_) last_work_ += shard.work();
    exchange();

    const std::uint64_t layer = std::accumulate(added.begin(), added.end(), std::uint64_t{0});
    ++depth_;
    states_ += layer;
    work_ += last_work_;
    return layer;
}

void Ball::exchange() {
    for_each_shard([&](std::size_t i) {
        for (const Shard& sender : shards_) shards_[i].receive(sender.outbox(static_cast<int>(i)));
    });
}

std::optional<State> Ball::meeting(const Ball& other) const {
    std::vector<std::optional<State>> found(shards_.size());
    for_each_shard([&](std::size_t i) { found[i] = shards_[i].meeting(other.shards_[i]); });
    std::erase(found, std::nullopt);
    return found.empty() ? std::nullopt : *std::min_element(found.begin(), found.end());
}

}  // namespace hanoi::tiles
