#pragma once

#include "tiles/kernel.hpp"
#include "tiles/symmetry.hpp"

namespace hanoi::tiles {

/// What all shards of a ball work by.
struct Setting {
    Setting(int discs, const Rules& its_rules, const Symmetry& its_symmetry, int shard_count,
            Kernel its_kernel);

    /// The tile that a face leads to; the same tile if it leads nowhere.
    TileKey across(TileKey key, int face) const;

    /// The shard that holds a block. Each has one range of a hash, which checkpoints rely on.
    int owner(BlockKey block) const {
        return static_cast<int>(((block + 1) * 0x9e3779b97f4a7c15 >> 32) * shards >> 32);
    }

    MoveMasks masks;
    /// across(), for the faces that lead to a tile of the same block.
    std::array<std::array<std::uint8_t, faces>, block_tiles> nearby{};
    Rules rules;
    const Symmetry& symmetry;
    Kernel kernel;
    int shards;
    std::uint64_t tile_bits;
};

}  // namespace hanoi::tiles
