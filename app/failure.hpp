#pragma once

#include <string>

#include "commands.hpp"

namespace hanoi::app {

/// A signal came, and the work has been put away. The program ends with no message.
struct Stopped {
    Status status;
};

struct Failure {
    Status status;
    std::string message;  ///< A whole line.
};

/// What to say about the exception being handled.
Failure current_failure();

}  // namespace hanoi::app
