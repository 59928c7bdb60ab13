#include "tiles/tile_pool.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace hanoi::tiles {

Tile* TilePool::take() {
    if (!returned_.empty()) {
        Tile* const tile = &returned_.back().get();
        returned_.pop_back();
        return new (tile) Tile;
    }
    if (never_used_ == 0) add_chunk();
    return new (chunks_.back().get() + --never_used_) Tile;
}

void TilePool::add_chunk() {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t bytes = std::clamp<std::size_t>(bytes_, 16 << 10, 2 * huge_page);
    const bool huge = bytes >= huge_page;
    budget_.charge(bytes);
    bytes_ += bytes;
    chunks_.emplace_back(
        static_cast<Tile*>(std::aligned_alloc(huge ? huge_page : alignof(Tile), bytes)));
    if (!chunks_.back()) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (huge) madvise(chunks_.back().get(), bytes, MADV_HUGEPAGE);
#endif
    never_used_ = bytes / sizeof(Tile);
}

}  // namespace hanoi::tiles
