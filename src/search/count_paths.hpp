#pragma once

#include <cstdint>
#include <optional>

#include "hanoi/count.hpp"
#include "hanoi/puzzle.hpp"
#include "hanoi/resources.hpp"

namespace hanoi {

struct ShortestPaths {
    std::uint64_t length = 0;
    Count count;
};

/// Empty if the goal cannot be reached.
std::optional<ShortestPaths> count_shortest_paths(const Puzzle& puzzle, const Resources& resources);

}  // namespace hanoi
