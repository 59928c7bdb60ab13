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

/// "disc 1 from A to C".
std::string describe(const Move& move);
/// "4 3 on A, 2 1 on C."
std::string stacks_in_words(const Position& position);
/// What to tell a player who asked for a hint and got this one.
std::string hint_text(const Game& game, const std::optional<Move>& hint);
/// "Solved in 7 moves, the least possible."
std::string solved_text(const Game& game, const std::optional<Distance>& least);

}  // namespace hanoi
