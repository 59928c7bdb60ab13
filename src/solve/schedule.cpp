#include "hanoi/schedule.hpp"

#include <bit>
#include <stdexcept>

namespace hanoi {

Schedule::Schedule(const Puzzle& puzzle) : discs_(puzzle.discs()) {
    const auto from = puzzle.start().tower_peg();
    const auto to = puzzle.goal().tower_peg();
    const bool tower_moves = from && to && *from != *to;
    if (puzzle.rules() != Rules::classic(3) || (discs_ > 0 && !tower_moves)) {
        throw InputError(
            "the direction method moves a whole tower to another of three classic pegs; "
            "give such a puzzle");
    }
    if (from && to) of_largest_ = hanoi::direction(*from, *to);
}

unsigned Schedule::larger_discs(Disc disc) const {
    if (disc < 0 || disc >= discs_) throw std::out_of_range("there is no such disc");
    return discs_ - 1 - disc;
}

// The largest disc goes straight to the goal, and neighbours in size go opposite ways.
Direction Schedule::direction(Disc disc) const {
    if (larger_discs(disc) % 2 == 0) return of_largest_;
    return of_largest_ == Direction::up ? Direction::down : Direction::up;
}

Count Schedule::first_move(Disc disc) const {
    return Count::power_of_two(discs_ - 1 - larger_discs(disc));
}

Count Schedule::stride(Disc disc) const {
    return first_move(disc) * 2;
}

Count Schedule::moves(Disc disc) const {
    return Count::power_of_two(larger_discs(disc));
}

Schedule::Iterator Schedule::begin() const {
    return Iterator(*this);
}

// Disc i has the moves 2^i + k * 2^(i+1): the numbers that end in exactly i binary zeros.
Turn Schedule::Iterator::operator*() const {
    const Disc disc = std::countr_zero(number_);
    return {disc, schedule_.direction(disc)};
}

bool Schedule::Iterator::operator==(std::default_sentinel_t) const {
    return std::countr_zero(number_) >= schedule_.discs();
}

}  // namespace hanoi
