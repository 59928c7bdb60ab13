// Pictures as text. Each throws LimitError for one that would be too large to be useful.
#pragma once

#include <string>

#include "draw/state_graph.hpp"
#include "hanoi/explore.hpp"
#include "hanoi/solve.hpp"

namespace hanoi {

/// The pace of animations, in hundredths of a second.
struct Pace {
    static constexpr int flight = 60;
    static constexpr int rest = 15;
    /// On the first position and on the last.
    static constexpr int pause = 150;
};

/// The number of moves, if it is at most `limit`.
int moves_to_draw(const Solution& solution, int limit);

std::string position_svg(const Position& position);
/// An animation that repeats.
std::string moves_svg(const Solution& solution);
std::string graph_svg(const StateGraph& graph);
std::string graph_dot(const StateGraph& graph);

/// "radius 5, width 30, 64 states".
std::string summary(const Exploration& exploration);
std::string layers_svg(const Puzzle& puzzle, const Exploration& exploration);

}  // namespace hanoi
