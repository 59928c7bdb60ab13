#include "tiles/setting.hpp"

namespace hanoi::tiles {

Setting::Setting(int discs, const Rules& its_rules, const Symmetry& its_symmetry, int shard_count,
                 Kernel its_kernel)
    : masks(discs, its_rules),
      rules(its_rules),
      symmetry(its_symmetry),
      kernel(its_kernel),
      shards(shard_count),
      tile_bits(low_bits(discs - tile_discs)) {
    for (TileKey key = 0; key < block_tiles && key <= 3 * tile_bits; ++key) {
        for (int face = 0; face < faces; ++face) {
            const TileKey neighbour = across(key, face);
            nearby[key][face] = neighbour < block_tiles ? neighbour : key;
        }
    }
}

// The smallest of the larger discs on the face's two free pegs moves to the other of them.
TileKey Setting::across(TileKey key, int face) const {
    const auto discs_on = [&](Peg peg) {
        const std::uint64_t differs = key ^ (tile_bits * peg);
        return tile_bits & ~(differs | differs >> 1);
    };
    const auto [a, b] = face_pegs[faces - 1 - face];
    const std::uint64_t candidates = discs_on(a) | discs_on(b);
    if (candidates == 0) return key;
    const int shift = std::countr_zero(candidates);
    const auto from = static_cast<Peg>(key >> shift & 3);
    return rules.allows(from, from ^ a ^ b) ? key ^ static_cast<TileKey>(a ^ b) << shift : key;
}

}  // namespace hanoi::tiles
