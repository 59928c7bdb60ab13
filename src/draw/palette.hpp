// The colours of every picture. Each shows on white and on black.
#pragma once

#include <array>
#include <cstdint>

#include "hanoi/puzzle.hpp"

namespace hanoi {

/// 0xRRGGBB.
using Colour = std::uint32_t;

inline constexpr Colour white = 0xffffff;
inline constexpr Colour black = 0x000000;
/// For pegs, lines and words.
inline constexpr Colour grey = 0x767676;
inline constexpr Colour vermilion = 0xd55e00;
inline constexpr Colour blue = 0x0072b2;

/// Okabe and Ito's colours for colour-blind readers, ordered so that neighbours also differ in
/// lightness.
inline constexpr std::array<Colour, 7> disc_colours{0xe69f00, blue,      0xf0e442, 0x009e73,
                                                    0x56b4e9, vermilion, 0xcc79a7};

constexpr Colour colour_of(Disc disc) {
    return disc_colours[disc % disc_colours.size()];
}

/// For writing on that disc.
constexpr Colour ink_on(Disc disc) {
    return colour_of(disc) == blue ? white : black;
}

/// From blue at 0 through green to yellow at 1, growing lighter all the way.
constexpr Colour colour_in_order(double share) {
    constexpr std::array<Colour, 4> stops{0x4a3f9f, 0x1f8ab0, 0x4cc08a, 0xf0e442};
    const double place = share * (stops.size() - 1);
    const std::size_t low = place >= 2 ? 2 : static_cast<std::size_t>(place);
    const double high_share = place - static_cast<double>(low);
    Colour colour = 0;
    for (const int shift : {0, 8, 16}) {
        const double mixed = ((stops[low] >> shift & 255) * (1 - high_share)) +
                             ((stops[low + 1] >> shift & 255) * high_share);
        colour |= static_cast<Colour>(mixed) << shift;
    }
    return colour;
}

}  // namespace hanoi
