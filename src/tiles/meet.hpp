// Distances and paths on four pegs.
#pragma once

#include <optional>
#include <vector>

#include "hanoi/puzzle.hpp"
#include "hanoi/resources.hpp"

namespace hanoi::tiles {

/// Both are empty if the goal cannot be reached.
std::optional<std::uint64_t> distance(const Puzzle& puzzle, const Resources& resources);
std::optional<std::vector<Move>> shortest_path(const Puzzle& puzzle, const Resources& resources);

}  // namespace hanoi::tiles
