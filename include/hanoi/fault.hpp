#pragma once

#include <string>
#include <string_view>

#include "hanoi/errors.hpp"

namespace hanoi {

/// Why a move is illegal. Where several apply, the first one here is reported.
enum class Reason {
    no_such_peg,
    no_such_disc,
    same_peg,
    empty_peg,
    not_on_peg,
    not_on_top,
    larger_on_smaller,
    forbidden_by_rules,
};

/// The enumerator's own name: "empty_peg".
std::string_view name(Reason reason);

/// What is wrong with a move.
struct Fault {
    Reason reason = Reason::no_such_peg;
    std::string message;  ///< For people: "disc 2 cannot go on the smaller disc 1".
};

/// An illegal move was played. Nothing has changed.
class IllegalMove : public InputError {
public:
    explicit IllegalMove(const Fault& fault) : InputError(fault.message), reason_(fault.reason) {}
    Reason reason() const { return reason_; }

private:
    Reason reason_;
};

}  // namespace hanoi
