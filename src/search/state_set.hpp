#pragma once

#include "search/budget.hpp"
#include "search/space.hpp"

namespace hanoi {

/// A bit for each state, in words that exist only where a search has been.
class StateSet {
public:
    explicit StateSet(Budget& budget) : words_(budget) {}

    bool has(State state) const {
        const auto word = words_.find(state / 64);
        return word != words_.end() && (word->second >> (state % 64) & 1) != 0;
    }

    /// Returns whether the state is new.
    bool add(State state) {
        std::uint64_t& word = words_[state / 64];
        const std::uint64_t before = word;
        word |= std::uint64_t{1} << (state % 64);
        return word != before;
    }

private:
    ChargedMap<std::uint64_t> words_;
};

}  // namespace hanoi
