// A scene as pixels, on white.
#pragma once

#include <cstdint>
#include <vector>

#include "draw/palette.hpp"
#include "draw/scene.hpp"

namespace hanoi {

struct Bitmap {
    explicit Bitmap(const Scene& scene);
    /// What the pixels stand for: the same in every bitmap.
    static const std::vector<Colour>& colours();

    int width;
    int height;
    /// Row by row.
    std::vector<std::uint8_t> pixels;
};

}  // namespace hanoi
