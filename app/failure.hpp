#pragma once

#include <string>

#include "commands.hpp"

namespace hanoi::app {

struct Failure {
    Status status;
    std::string message;  ///< A whole line.
};

/// What to say about the exception being handled.
Failure current_failure();

}  // namespace hanoi::app
