// Breadth-first, depth-first and A* search are one loop. They differ only in the container that
// holds the frontier: a queue gives back the oldest state, a stack the newest, and a heap the most
// promising.
#include "hanoi/search.hpp"

#include <fmt/core.h>

#include "puzzle/words.hpp"
#include "search/best_first.hpp"
#include "search/run.hpp"
#include "search/stack_and_queue.hpp"
#include "search/trail.hpp"

namespace hanoi {
namespace {

template <class Frontier>
void search_with(Frontier frontier, Run& run) {
    Trail trail(run.budget);
    frontier.push({run.start});
    while (!frontier.empty()) {
        run.note_frontier(frontier.size());
        const Entry entry = frontier.pop();
        if (!trail.mark(entry.state, entry.step)) continue;
        if (!run.consider(entry)) return;
        if (entry.state == run.goal) {
            run.result.moves = trail.path_to(run.goal, run.space);
            return;
        }
        run.space.for_each_successor(entry.state, [&](State next, Step step) {
            if (!trail.has(next)) frontier.push({next, entry.depth + 1, step});
        });
    }
}

}  // namespace

SearchResult search(const Puzzle& puzzle, Algorithm algorithm, const Visitor& visitor,
                    const Resources& resources) {
    Run run(puzzle, visitor, resources);
    switch (algorithm) {
        case Algorithm::bfs:
            search_with(Queue<Entry>(run.budget), run);
            break;
        case Algorithm::dfs:
            search_with(Stack<Entry>(run.budget), run);
            break;
        case Algorithm::astar:
            search_with(BestFirst(run), run);
            break;
        case Algorithm::bidirectional:
            search_from_both_ends(run);
            break;
    }
    return std::move(run.result);
}

Algorithm parse_algorithm(std::string_view name) {
    const std::string lower = to_lower(name);
    if (lower == "bfs") return Algorithm::bfs;
    if (lower == "dfs") return Algorithm::dfs;
    if (lower == "bidirectional") return Algorithm::bidirectional;
    if (lower == "astar") return Algorithm::astar;
    throw InputError(
        fmt::format("unknown algorithm {}; use bfs, dfs, bidirectional or astar", quote(name)));
}

}  // namespace hanoi
