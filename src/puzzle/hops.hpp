#pragma once

#include <algorithm>
#include <array>

#include "hanoi/puzzle.hpp"

namespace hanoi {

/// More hops than any route has.
inline constexpr int no_route = max_pegs;

/// The moves that a lone disc needs from each peg to each other, by Floyd and Warshall's method.
inline std::array<std::array<int, max_pegs>, max_pegs> hops_under(const Rules& rules) {
    std::array<std::array<int, max_pegs>, max_pegs> hops{};
    for (Peg from = 0; from < rules.pegs(); ++from) {
        for (Peg to = 0; to < rules.pegs(); ++to) {
            if (from != to) hops[from][to] = rules.allows(from, to) ? 1 : no_route;
        }
    }
    for (Peg via = 0; via < rules.pegs(); ++via) {
        for (Peg from = 0; from < rules.pegs(); ++from) {
            for (Peg to = 0; to < rules.pegs(); ++to) {
                hops[from][to] = std::min(hops[from][to], hops[from][via] + hops[via][to]);
            }
        }
    }
    return hops;
}

/// Whether every peg leads to every other. Then every position leads to every other too.
inline bool connects_all_pegs(const Rules& rules) {
    const auto hops = hops_under(rules);
    return std::none_of(hops.begin(), hops.end(), [](const auto& row) {
        return std::find(row.begin(), row.end(), no_route) != row.end();
    });
}

}  // namespace hanoi
