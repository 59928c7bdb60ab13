#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hanoi/solve.hpp"

namespace hanoi {

struct GenerateOptions {
    std::uint64_t seed = 0;
    /// By default any, from 1 up.
    std::optional<Count> distance = {};
    Resources resources = {};
};

struct GeneratedPuzzle {
    Puzzle puzzle;
    Count distance;
};

/// Distinct puzzles that can be solved, with random starts and goals: for one seed, the same on
/// every platform. Throws InputError if fewer exist.
std::vector<GeneratedPuzzle> generate(int discs, const Rules& rules, std::uint64_t count,
                                      const GenerateOptions& options = {});

}  // namespace hanoi
