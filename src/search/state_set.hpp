#pragma once

#include "search/budget.hpp"
#include "search/space.hpp"
#include "search/word_stream.hpp"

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

    void save(const WriteWords& write) const {
        write_word(write, words_.size());
        for (const auto& [key, word] : words_) write(std::array{key, word});
    }

    void load(const ReadWords& read) {
        // A table that grew while it was filled in another's order would crowd its front.
        ChargedVector<std::array<std::uint64_t, 2>> entries(words_.get_allocator());
        for (auto left = read_word(read); left > 0; --left) read(entries.emplace_back());
        words_.reserve(entries.size());
        for (const auto& [key, word] : entries) words_[key] = word;
    }

private:
    ChargedMap<std::uint64_t> words_;
};

}  // namespace hanoi
