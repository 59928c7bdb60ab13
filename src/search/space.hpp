#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hanoi/puzzle.hpp"

namespace hanoi {

/// A position packed for searching: a few bits for each disc's peg, smallest disc lowest.
using State = std::uint64_t;

/// A move without its disc, which the state tells. The default is no move.
struct Step {
    std::uint8_t from = 0;
    std::uint8_t to = 0;
};

/// The states of a puzzle, and the moves between them.
class Space {
public:
    /// Throws LimitError if the discs do not fit a State.
    Space(int discs, const Rules& rules);

    int discs() const { return discs_; }
    const Rules& rules() const { return rules_; }
    /// The same states with every move turned round: for searching from the goal.
    Space reversed() const { return {discs_, rules_.reversed()}; }

    State pack(const Position& position) const;
    Position unpack(State state) const;
    Peg peg_of(State state, Disc disc) const {
        return static_cast<Peg>(state >> (disc * bits_) & ((1U << bits_) - 1));
    }
    State after(State state, const Move& move) const {
        return state ^ static_cast<State>(move.from ^ move.to) << (move.disc * bits_);
    }
    /// The move by which `step` led to this state.
    Move arrival(State state, Step step) const;

    /// Calls `visit(next, step)` for each legal move, by source peg and then target peg.
    template <class Visit>
    void for_each_successor(State state, Visit&& visit) const {
        std::array<std::uint8_t, max_pegs> top;
        top.fill(discs_);
        for (Disc disc = discs_ - 1; disc >= 0; --disc) top[peg_of(state, disc)] = disc;
        for (const Step step : allowed_) {
            if (top[step.from] < top[step.to]) {
                visit(after(state, {top[step.from], step.from, step.to}), step);
            }
        }
    }

private:
    int discs_;
    int bits_;
    Rules rules_;
    std::vector<Step> allowed_;
};

}  // namespace hanoi
