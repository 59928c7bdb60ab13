#pragma once

#include <deque>
#include <optional>

#include "tiles/post.hpp"

namespace hanoi::tiles {

/// What the balls of one search share.
struct Workshop {
    explicit Workshop(const Resources& resources, Team& its_team = Team::alone(),
                      Kernel its_kernel = kernels().front());

    Budget budget;
    Team& team;
    /// The same on every rank.
    int threads;
    Kernel kernel;
};

/// The states within depth() moves of a centre, on four pegs. It keeps the whole ball and not only
/// its last layers, so it is right under one-way rules too; only partly reached tiles take memory.
/// Each rank has a shard for each of its threads, and all counts are of the whole ball.
class Ball {
public:
    /// The symmetry must keep the centre and the rules.
    Ball(const Position& centre, const Rules& rules, const Symmetry& symmetry, Workshop& workshop);

    std::uint64_t depth() const { return depth_; }
    std::uint64_t states() const { return states_; }
    /// The tiles grown, over all layers.
    std::uint64_t work() const { return work_; }
    /// The faces that this rank's shards sent from block to block in the last layer.
    std::uint64_t messages() const;

    /// Adds a layer, and returns the number of its states.
    std::uint64_t grow();
    /// The least state in both balls, which must have the same symmetry and workshop.
    std::optional<State> meeting(const Ball& other) const;

    /// As in Layers. A loaded ball's counts begin afresh.
    void save(const WriteWords& write) const;
    void clear();
    bool concerns(int part, int parts) const;
    void load(const ReadWords& read);

private:
    template <class Task>
    void for_each_shard(Task task) const;
    void exchange();
    /// Null if it is another rank's.
    Shard* owner(BlockKey block);

    Setting setting_;
    Workshop& workshop_;
    int shards_here_;
    Post post_;
    std::deque<Shard> shards_;
    std::uint64_t depth_ = 0;
    std::uint64_t states_ = 1;
    std::uint64_t work_ = 0;
    std::uint64_t last_work_ = 0;
};

}  // namespace hanoi::tiles
