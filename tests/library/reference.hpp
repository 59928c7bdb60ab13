// The puzzle written again in the plainest way, for the library to be compared with.
#pragma once

#include <map>
#include <optional>
#include <random>
#include <vector>

#include "hanoi/hanoi.hpp"

namespace reference {

/// The peg of each disc, smallest first.
using State = std::vector<int>;

State state_of(const hanoi::Position& position);
/// Makes the move if it is legal.
bool play(State& state, const hanoi::Move& move, const hanoi::Rules& rules);
/// Whether the moves are legal and end at the goal.
bool solves(const hanoi::Puzzle& puzzle, const std::vector<hanoi::Move>& moves);

struct Reached {
    int depth;
    hanoi::Count paths;
};
/// Every state that the start leads to, by breadth-first search.
std::map<State, Reached> reach(const hanoi::Position& start, const hanoi::Rules& rules);
std::optional<int> distance(const hanoi::Puzzle& puzzle);

std::vector<hanoi::Move> moves_of(const hanoi::Solution& solution);

/// Seeded, so that a failure repeats.
class Random {
public:
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % (most - least + 1));
    }
    hanoi::Position position(int discs, int pegs);
    /// Named rules half of the time; else any, one-way and disconnected ones too.
    hanoi::Rules rules(int pegs);
    hanoi::Puzzle puzzle(int discs, int pegs);

private:
    std::mt19937 engine_{2026};
};

}  // namespace reference
