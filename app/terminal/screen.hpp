#pragma once

#include <chrono>
#include <csignal>
#include <cstdio>
#include <memory>
#include <string_view>

#include "draw/cells.hpp"
#include "signals.hpp"

struct screen;  // ncurses' own

namespace hanoi::app {

/// Other keys are their ASCII characters, letters in lower case.
enum Key : int {
    no_key = 0,
    tab = '\t',
    enter = '\n',
    escape = 27,
    left = 256,
    right,
    up,
    down,
    home,
    end,
    backspace,
    f10,
    mouse_down,
    mouse_up,
    /// A signal or a hang-up: the program is to end.
    interrupted,
};

struct Event {
    int key = no_key;
    int row = 0;
    int column = 0;
};

enum class Style { plain, strong, faint, alert, button };

/// The whole terminal, while it lives. Only this file's source sees ncurses and its macros.
class Screen {
public:
    /// Whether standard output is a terminal that can be drawn on.
    static bool is_possible();

    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    static int rows();
    static int columns();
    Abilities abilities() const { return abilities_; }

    /// Nothing appears before show(). What does not fit is cut off.
    static void clear();
    void put(int row, int column, std::string_view ascii, Style style = Style::plain) const;
    void put(int row, int column, const Cells& cells) const;
    static void show();

    /// Gives `no_key` if nothing happens in time, or the window changes its size.
    Event wait(std::chrono::milliseconds patience);

private:
    void set_up_colours();

    DeferredSignals signals_{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> keyboard_;
    ::screen* screen_ = nullptr;
    Abilities abilities_;
    std::vector<Event> pending_;  // the next one last
};

}  // namespace hanoi::app
