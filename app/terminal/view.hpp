// The layout that playing and watching share: a heading, the board, some lines and buttons.
#pragma once

#include <string>
#include <vector>

#include "hanoi/schedule.hpp"
#include "terminal/screen.hpp"

namespace hanoi::app {

struct Button {
    int key;
    std::string key_name;
    std::string label;
};

struct Page {
    Puzzle puzzle;
    Position position;
    std::optional<Flight> flight = {};
    std::optional<Peg> cursor = {};
    /// Shown on the discs, if given.
    std::vector<Direction> directions = {};
    std::string tally = {};
    std::string message = {};
    bool is_alert = false;
    std::vector<std::string> notes = {};
    std::vector<Button> buttons = {};
};

class View {
public:
    explicit View(const Screen& screen) : screen_(screen) {}

    void draw(const Page& page);
    /// What the last page had under the mouse.
    std::optional<Peg> peg_at(const Event& mouse) const { return find(pegs_, mouse); }
    std::optional<int> button_at(const Event& mouse) const { return find(buttons_, mouse); }

private:
    using Targets = std::vector<std::pair<Box, int>>;
    static std::optional<int> find(const Targets& targets, const Event& mouse);

    void put_centred(int row, std::string_view text, Style style) const;
    int draw_buttons(const std::vector<Button>& buttons, int most_rows);
    void draw_stage(const Page& page, const Stage& stage, int top);
    void draw_rows(const Page& page, int top, int rows);

    const Screen& screen_;
    Targets pegs_;
    Targets buttons_;
};

}  // namespace hanoi::app
