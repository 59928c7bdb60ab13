// The puzzle: pegs, discs, moves, positions and rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hanoi {

using Peg = int;   ///< From 0, which people call A.
using Disc = int;  ///< From 0, the smallest.

inline constexpr int min_pegs = 3;
inline constexpr int max_pegs = 26;
inline constexpr int max_discs = 10'000;

struct Move {
    Disc disc = 0;
    Peg from = 0;
    Peg to = 0;

    friend bool operator==(const Move&, const Move&) = default;
};

/// Where every disc is. A peg's discs can only lie in order of size, so every Position is legal.
class Position {
public:
    /// `places` gives each disc's peg, smallest disc first.
    Position(int pegs, const std::vector<Peg>& places);
    static Position tower(int discs, int pegs, Peg peg);

    int discs() const { return static_cast<int>(places_.size()); }
    int pegs() const { return pegs_; }
    Peg peg_of(Disc disc) const { return places_.at(static_cast<std::size_t>(disc)); }
    /// The discs of each peg, top disc first.
    std::vector<std::vector<Disc>> stacks() const;
    /// The peg that holds every disc, if there are discs and one does.
    std::optional<Peg> tower_peg() const;
    /// A letter for each disc's peg, largest disc first: "ACCB".
    std::string letters() const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    int pegs_;
    std::vector<std::uint8_t> places_;
};

/// Which pegs a disc may travel between.
class Rules {
public:
    /// From any peg to any other.
    static Rules classic(int pegs);
    /// The pegs stand in a row: only to a neighbour.
    static Rules adjacent(int pegs);
    /// Only to the next peg, and from the last to the first.
    static Rules cyclic(int pegs);
    /// Only to or from the first peg.
    static Rules star(int pegs);
    /// Only the listed (from, to) pairs.
    static Rules only(int pegs, const std::vector<std::pair<Peg, Peg>>& allowed);

    int pegs() const { return pegs_; }
    bool allows(Peg from, Peg to) const {
        return from >= 0 && from < pegs_ && to >= 0 && to < pegs_ &&
               (targets_[static_cast<std::size_t>(from)] >> to & 1U) != 0;
    }
    bool is_classic() const;
    /// The rules under which a solution can be played backwards.
    Rules reversed() const;
    /// "classic", "adjacent", "cyclic", "star", or the allowed moves: "AB,BA,BC".
    std::string name() const;

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    explicit Rules(int pegs);
    template <class Predicate>
    static Rules where(int pegs, Predicate allowed);

    int pegs_;
    std::array<std::uint32_t, max_pegs> targets_{};
};

/// A start, a goal and rules that agree on the numbers of discs and pegs.
class Puzzle {
public:
    Puzzle(Position start, Position goal, const Rules& rules);
    /// Under classic rules.
    Puzzle(const Position& start, Position goal);
    /// The whole tower from the first peg to the last, under classic rules.
    static Puzzle tower(int discs, int pegs = 3);

    int discs() const { return start_.discs(); }
    int pegs() const { return start_.pegs(); }
    const Position& start() const { return start_; }
    const Position& goal() const { return goal_; }
    const Rules& rules() const { return rules_; }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;

private:
    Position start_;
    Position goal_;
    Rules rules_;
};

}  // namespace hanoi
