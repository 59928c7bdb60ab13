// Breadth-first, depth-first and A* search are one loop. They differ only in the container that
// holds the frontier: a queue gives back the oldest state, a stack the newest, and a heap the most
// promising.
#pragma once

#include "search/run.hpp"
#include "search/trail.hpp"

namespace hanoi {

template <class Frontier>
void search_with(Frontier&& frontier, Run& run) {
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

}  // namespace hanoi
