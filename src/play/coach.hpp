// The direction method, told to someone in the middle of a game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hanoi/game.hpp"
#include "hanoi/schedule.hpp"

namespace hanoi {

struct Coaching {
    /// By disc; empty if the method does not apply.
    std::vector<Direction> directions = {};
    /// Empty at the goal, and off the method's path.
    std::optional<Move> turn = {};
    std::vector<std::string> lines = {};
};

Coaching coach(const Game& game);

}  // namespace hanoi
