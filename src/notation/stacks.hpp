// Positions written as stacks: [[3, 2, 1], [], []].
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/board.hpp"

namespace hanoi {

/// The numbers between each pair of inner brackets, as written.
using Stacks = std::vector<std::vector<int>>;

/// Empty if the text is not a row of bracketed numbers. The outer brackets may be left out.
std::optional<Stacks> parse_stacks(std::string_view text);

/// Turns stacks into positions. Discs may count from 0 or 1 and either end may come first, but all
/// stacks that one reader sees must start with the same end.
class StacksReader {
public:
    Position position(const Stacks& stacks);

private:
    void require_same_order(const std::vector<int>& stack);

    std::optional<bool> top_first_;
};

/// Appends the `states` notation: discs from 0, top disc first.
void append_stacks(std::string& text, const Board& board);
std::string stacks_text(const Position& position);

}  // namespace hanoi
