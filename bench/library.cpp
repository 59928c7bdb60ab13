// What the library costs a program that calls it in a loop.
#include <benchmark/benchmark.h>

#include "hanoi/hanoi.hpp"

namespace {

void iterate(benchmark::State& state, int discs, int pegs) {
    const hanoi::Solution solution = hanoi::solve(hanoi::Puzzle::tower(discs, pegs));
    double moves = 0;
    while (state.KeepRunning()) {
        for (hanoi::Move move : solution) benchmark::DoNotOptimize(move);
        moves += static_cast<double>(solution.length().to_uint64().value_or(0));
    }
    state.counters["moves"] = {moves, benchmark::Counter::kIsRate};
}

void query(benchmark::State& state, const char* start) {
    const hanoi::Puzzle puzzle = hanoi::parse_puzzle({.pegs = 4, .from = start});
    while (state.KeepRunning()) benchmark::DoNotOptimize(hanoi::distance(puzzle));
}

BENCHMARK_CAPTURE(query, five_discs, "ABCDA");
BENCHMARK_CAPTURE(query, eight_discs, "ABCDABCD");
BENCHMARK_CAPTURE(iterate, three_pegs, 24, 3);
BENCHMARK_CAPTURE(iterate, four_pegs, 200, 4);

}  // namespace
