#include "hanoi/solve.hpp"

#include "solve/constructions.hpp"

namespace hanoi {

Solution solve(const Puzzle& puzzle) {
    if (auto plan = construct(puzzle)) return Plan::whole(std::move(*plan));
    throw InputError("no construction solves this puzzle; give towers, or three classic pegs");
}

Distance distance(const Puzzle& puzzle) {
    const Solution solution = solve(puzzle);
    return {solution.length(), solution.proven()};
}

}  // namespace hanoi
