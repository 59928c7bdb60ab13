#pragma once

#include <deque>
#include <optional>

#include "tiles/shard.hpp"

namespace hanoi::tiles {

/// What the balls of one search share.
struct Workshop {
    explicit Workshop(const Resources& resources, Kernel its_kernel = kernels().front());

    Budget budget;
    int threads;
    Kernel kernel;
};

/// The states within depth() moves of a centre, on four pegs. It keeps the whole ball and not only
/// its last layers, so it is right under one-way rules too; only partly reached tiles take memory.
class Ball {
public:
    /// The symmetry must keep the centre and the rules.
    Ball(const Position& centre, const Rules& rules, const Symmetry& symmetry, Workshop& workshop);

    std::uint64_t depth() const { return depth_; }
    std::uint64_t states() const { return states_; }
    /// The tiles grown, over all layers.
    std::uint64_t work() const { return work_; }

    /// Adds a layer, and returns the number of its states.
    std::uint64_t grow();
    /// The least state in both balls, which must have the same symmetry and workshop.
    std::optional<State> meeting(const Ball& other) const;

private:
    template <class Task>
    void for_each_shard(Task task) const;
    void exchange();

    Setting setting_;
    std::deque<Shard> shards_;
    std::uint64_t depth_ = 0;
    std::uint64_t states_ = 1;
    std::uint64_t work_ = 0;
    std::uint64_t last_work_ = 0;
};

}  // namespace hanoi::tiles
