// What the library throws. Every message is one line, fit to show to a user. Failures of reading
// and writing are std::system_error.
#pragma once

#include <stdexcept>

namespace hanoi {

/// A puzzle, position, move or option makes no sense.
class InputError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// The request makes sense, but passes a limit of size or memory.
class LimitError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Moves were asked for, and no legal moves lead to the goal.
class Unreachable : public std::runtime_error {
public:
    Unreachable() : std::runtime_error("the goal cannot be reached under these rules") {}
};

}  // namespace hanoi
