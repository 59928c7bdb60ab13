// The direction method: on three classic pegs each disc of a tower only ever travels one way round,
// at regular intervals. So a solution needs no pegs and no recursion, only a timetable.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

#include "hanoi/count.hpp"
#include "hanoi/puzzle.hpp"

namespace hanoi {

/// Up is A to B to C to A; down is the reverse.
enum class Direction { up, down };

/// The direction of a move between two different pegs of three.
constexpr Direction direction(Peg from, Peg to) {
    return to == (from + 1) % 3 ? Direction::up : Direction::down;
}

/// A move, without pegs.
struct Turn {
    Disc disc = 0;
    Direction direction = Direction::up;

    friend bool operator==(const Turn&, const Turn&) = default;
};

class Schedule {
public:
    class Iterator;

    /// Throws InputError unless a tower is to move to another of three classic pegs.
    explicit Schedule(const Puzzle& puzzle);

    int discs() const { return discs_; }
    /// These four throw std::out_of_range if there is no such disc.
    Direction direction(Disc disc) const;
    /// The number of the disc's first move, from 1.
    Count first_move(Disc disc) const;
    /// It moves again every so many moves,
    Count stride(Disc disc) const;
    /// so many times in all.
    Count moves(Disc disc) const;

    /// The turns in order.
    Iterator begin() const;
    static std::default_sentinel_t end() { return {}; }

private:
    unsigned larger_discs(Disc disc) const;

    int discs_;
    Direction of_largest_ = Direction::down;
};

class Schedule::Iterator {
public:
    using value_type = Turn;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(const Schedule& schedule) : schedule_(schedule) {}
    Turn operator*() const;
    Iterator& operator++() {
        ++number_;
        return *this;
    }
    void operator++(int) { ++number_; }
    bool operator==(std::default_sentinel_t) const;

private:
    Schedule schedule_;
    std::uint64_t number_ = 1;
};

}  // namespace hanoi
