#include <algorithm>

#include "hanoi/puzzle.hpp"
#include "puzzle/bounds.hpp"
#include "puzzle/words.hpp"

namespace hanoi {

Position::Position(int pegs, const std::vector<Peg>& places)
    : pegs_(pegs), places_(places.begin(), places.end()) {
    require_peg_count(pegs);
    require_disc_count(static_cast<long long>(places.size()));
    for (const Peg peg : places) require_peg(peg, pegs);
}

Position Position::tower(int discs, int pegs, Peg peg) {
    require_disc_count(discs);
    return {pegs, std::vector<Peg>(discs, peg)};
}

std::vector<std::vector<Disc>> Position::stacks() const {
    std::vector<std::vector<Disc>> stacks(pegs_);
    for (Disc disc = 0; disc < discs(); ++disc) stacks[places_[disc]].push_back(disc);
    return stacks;
}

std::optional<Peg> Position::tower_peg() const {
    if (places_.empty() || std::count(places_.begin(), places_.end(), places_[0]) != discs()) {
        return std::nullopt;
    }
    return places_[0];
}

std::string Position::letters() const {
    std::string letters(places_.size(), ' ');
    std::transform(places_.rbegin(), places_.rend(), letters.begin(), peg_letter);
    return letters;
}

}  // namespace hanoi
