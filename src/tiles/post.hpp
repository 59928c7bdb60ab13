#pragma once

#include <deque>

#include "tiles/shard.hpp"
#include "tiles/team.hpp"

namespace hanoi::tiles {

/// Carries the messages between the shards of different ranks.
class Post {
public:
    Post(Team& team, Budget& budget) : team_(team), out_(budget), in_(budget) {}

    /// Sends what this rank's shards have for other ranks, and takes what they have for it.
    void exchange(const std::deque<Shard>& shards);
    /// What a rank sent to one of this rank's shards.
    std::span<const Message> from(int rank, std::size_t shard) const;

private:
    Team& team_;
    ChargedVector<Message> out_;
    ChargedVector<Message> in_;
    /// Where each batch begins in `in_`, by sending rank and then receiving shard.
    std::vector<std::size_t> starts_;
};

}  // namespace hanoi::tiles
