#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "hanoi/errors.hpp"

namespace hanoi {

/// A whole number of any size, never negative: 10,000 discs take 3,011 digits' worth of moves.
/// Values below 2^64 allocate nothing.
class Count {
public:
    Count() = default;

    template <std::integral Integer>
    Count(Integer value) : small_(static_cast<std::uint64_t>(value)) {
        if constexpr (std::is_signed_v<Integer>) {
            if (value < 0) throw InputError("a count cannot be negative");
        }
    }

    /// Reads decimal digits and nothing else.
    static Count parse(std::string_view digits);
    static Count power_of_two(unsigned exponent);

    std::string to_string() const;
    /// Empty from 2^64 up.
    std::optional<std::uint64_t> to_uint64() const {
        return big_ ? std::nullopt : std::optional(small_);
    }

    friend Count operator+(const Count& a, const Count& b);
    /// Throws InputError if `b` is the larger.
    friend Count operator-(const Count& a, const Count& b);
    friend Count operator*(const Count& a, const Count& b);
    Count& operator+=(const Count& other) { return *this = *this + other; }
    Count& operator-=(const Count& other) { return *this = *this - other; }

    friend std::strong_ordering operator<=>(const Count& a, const Count& b);
    friend bool operator==(const Count& a, const Count& b) { return (a <=> b) == 0; }
    friend std::ostream& operator<<(std::ostream& stream, const Count& count);

private:
    struct Big;

    std::uint64_t small_ = 0;
    std::shared_ptr<const Big> big_;  // set exactly when the value does not fit small_
};

}  // namespace hanoi
