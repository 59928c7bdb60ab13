#pragma once

#include "hanoi/check.hpp"
#include "notation/json.hpp"

namespace hanoi {

Json json_of(const Report& report);

}  // namespace hanoi
