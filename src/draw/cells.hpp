// A scene as rows of characters.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/scene.hpp"

namespace hanoi {

struct Cell {
    /// One character, in UTF-8.
    std::string text = " ";
    /// The disc whose colour it has,
    std::optional<Disc> disc = {};
    /// as its background if `filled`.
    bool filled = false;
};

using Cells = std::vector<std::vector<Cell>>;

struct Abilities {
    bool unicode = false;
    bool colour = false;
};

/// The largest stage that fits, if any does.
std::optional<Stage> stage_within(const Position& position, int columns, int rows);
Cells cells_of(const Scene& scene, Abilities abilities);
/// Where no stage fits: a row for each peg, bottom disc first, without its lowest if need be.
Cells stack_rows(const Position& position, std::size_t columns = std::string::npos);

/// Plain ASCII, with no blanks at the ends of lines.
std::string plain_text(const Cells& cells);
/// A picture for 80 columns, or the stacks if it would not fit.
std::string board_text(const Position& position);

}  // namespace hanoi
