#pragma once

#include <string>

#include "hanoi/solve.hpp"

namespace hanoi::app {

/// Moves to watch, and what to say once they are over.
struct Film {
    Puzzle puzzle;
    Solution moves;
    std::string ending;
    bool ends_badly = false;
};

/// Plays it full-screen, until the viewer leaves.
void watch_on_screen(const Film& film);

}  // namespace hanoi::app
