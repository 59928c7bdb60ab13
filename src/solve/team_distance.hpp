#pragma once

#include "hanoi/solve.hpp"
#include "tiles/team.hpp"

namespace hanoi {

/// As in hanoi/solve.hpp, with a search on four pegs shared among the team.
Distance distance(const Puzzle& puzzle, const Resources& resources, Team& team);
Distance prove_distance(const Puzzle& puzzle, const Resources& resources, Team& team);

}  // namespace hanoi
