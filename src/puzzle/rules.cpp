#include <cstdlib>

#include "hanoi/errors.hpp"
#include "hanoi/puzzle.hpp"
#include "puzzle/bounds.hpp"
#include "puzzle/words.hpp"

namespace hanoi {

Rules::Rules(int pegs) : pegs_(pegs) {
    require_peg_count(pegs);
}

template <class Predicate>
Rules Rules::where(int pegs, Predicate allowed) {
    Rules rules(pegs);
    for (Peg from = 0; from < pegs; ++from) {
        for (Peg to = 0; to < pegs; ++to) {
            if (from != to && allowed(from, to)) rules.targets_[from] |= 1U << to;
        }
    }
    return rules;
}

Rules Rules::classic(int pegs) {
    return where(pegs, [](Peg, Peg) { return true; });
}

Rules Rules::adjacent(int pegs) {
    return where(pegs, [](Peg from, Peg to) { return std::abs(from - to) == 1; });
}

Rules Rules::cyclic(int pegs) {
    return where(pegs, [&](Peg from, Peg to) { return to == (from + 1) % pegs; });
}

Rules Rules::star(int pegs) {
    return where(pegs, [](Peg from, Peg to) { return from == 0 || to == 0; });
}

Rules Rules::only(int pegs, const std::vector<std::pair<Peg, Peg>>& allowed) {
    Rules rules(pegs);
    if (allowed.empty()) throw InputError("the rules allow no move; allow at least one");
    for (const auto& [from, to] : allowed) {
        require_peg(from, pegs);
        require_peg(to, pegs);
        if (from == to) throw InputError("a rule leads from a peg to itself; name two pegs");
        rules.targets_[from] |= 1U << to;
    }
    return rules;
}

bool Rules::is_classic() const {
    return *this == classic(pegs_);
}

Rules Rules::reversed() const {
    return where(pegs_, [&](Peg start, Peg end) { return allows(end, start); });
}

std::string Rules::name() const {
    if (is_classic()) return "classic";
    if (*this == adjacent(pegs_)) return "adjacent";
    if (*this == cyclic(pegs_)) return "cyclic";
    if (*this == star(pegs_)) return "star";
    std::string list;
    for (Peg from = 0; from < pegs_; ++from) {
        for (Peg to = 0; to < pegs_; ++to) {
            if (allows(from, to)) list += {',', peg_letter(from), peg_letter(to)};
        }
    }
    return list.substr(1);
}

}  // namespace hanoi
