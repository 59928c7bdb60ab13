#include "options.hpp"

#include "notation/numbers.hpp"

namespace hanoi::app {
namespace {

std::optional<int> number(const Options::Text& text, std::string_view what) {
    return text ? std::optional(parse_int(*text, what)) : std::nullopt;
}

}  // namespace

Puzzle Options::puzzle() const {
    return parse_puzzle({.discs = number(discs, "the number of discs"),
                         .pegs = number(pegs, "--pegs"),
                         .from = from,
                         .to = to,
                         .rules = rules.value_or("classic"),
                         .first_peg = first_peg_number().value_or(1)});
}

Resources Options::resources() const {
    constexpr int most_threads = 1024;
    const auto count = number(threads, "--threads");
    if (count == 0) throw InputError("--threads must be 1 or more");
    if (count > most_threads) {
        throw LimitError("too many threads: the limit is " + std::to_string(most_threads));
    }
    return {.memory = memory ? parse_size(*memory, "--memory") : 0, .threads = count.value_or(0)};
}

std::optional<int> Options::first_peg_number() const {
    return number(first_peg, "--first-peg");
}

Count Options::skip_count() const {
    return parse_count(skip.value_or("0"), "--skip");
}

std::optional<Count> Options::limit_count() const {
    return limit ? std::optional(parse_count(*limit, "--limit")) : std::nullopt;
}

}  // namespace hanoi::app
