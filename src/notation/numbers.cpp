#include "notation/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "puzzle/words.hpp"

namespace hanoi {

Count parse_count(std::string_view text, std::string_view what) {
    if (!is_number(text)) {
        throw InputError(
            fmt::format("{} must be a whole number, 0 or more, not {}", what, quote(text)));
    }
    // Twice the digits of the longest solution.
    constexpr std::size_t most_digits = 10'000;
    if (text.size() > most_digits) {
        throw LimitError(fmt::format("{} is too long: the limit is {} digits", what, most_digits));
    }
    return Count::parse(text);
}

int parse_int(std::string_view text, std::string_view what) {
    const Count capped = std::min<Count>(parse_count(text, what), std::numeric_limits<int>::max());
    return static_cast<int>(capped.to_uint64().value_or(0));
}

void require_first_peg(int first_peg) {
    if (first_peg != 0 && first_peg != 1) {
        throw InputError("the number of the first peg must be 0 or 1");
    }
}

}  // namespace hanoi
