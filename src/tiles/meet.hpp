// Distances and paths on four pegs.
#pragma once

#include <optional>
#include <vector>

#include "hanoi/puzzle.hpp"
#include "hanoi/resources.hpp"
#include "tiles/team.hpp"

namespace hanoi::tiles {

/// Both are empty if the goal cannot be reached.
std::optional<std::uint64_t> distance(const Puzzle& puzzle, const Resources& resources, Team& team);
std::optional<std::vector<Move>> shortest_path(const Puzzle& puzzle, const Resources& resources);

}  // namespace hanoi::tiles
