// Breadth-first search that only counts: by tiles on four pegs, else a state at a time.
#include "hanoi/explore.hpp"

#include <algorithm>
#include <numeric>

#include "search/stack_and_queue.hpp"
#include "search/state_set.hpp"
#include "tiles/ball.hpp"

namespace hanoi {
namespace {

// `grow` adds a layer and returns its size.
template <class Grow>
Exploration count_layers(std::optional<std::uint64_t> depth, Grow grow) {
    Exploration found{{1}};
    while (!found.complete && found.radius() != depth) {
        const std::uint64_t layer = grow();
        if (layer > 0) found.layers.push_back(layer);
        found.complete = layer == 0;
    }
    return found;
}

Exploration explore_tiles(const Puzzle& puzzle, std::optional<std::uint64_t> depth,
                          const Resources& resources) {
    tiles::Workshop workshop(resources);
    const tiles::Symmetry symmetry(puzzle.rules(), {puzzle.start()});
    tiles::Ball ball(puzzle.start(), puzzle.rules(), symmetry, workshop);
    return count_layers(depth, [&] {
        workshop.budget.report(ball.depth(), ball.states());
        return ball.grow();
    });
}

Exploration explore_states(const Space& space, State start, std::optional<std::uint64_t> depth,
                           const Resources& resources) {
    Budget budget(resources);
    StateSet seen(budget);
    Queue<State> frontier(budget);
    seen.add(start);
    frontier.push(start);
    std::uint64_t layers = 0;
    std::uint64_t expanded = 0;
    return count_layers(depth, [&] {
        for (std::size_t left = frontier.size(); left > 0; --left) {
            if (++expanded % 4096 == 0) budget.report(layers, expanded);
            space.for_each_successor(frontier.pop(), [&](State next, Step) {
                if (seen.add(next)) frontier.push(next);
            });
        }
        // Narrow rules have nearly as many layers as states, and their list grows by doubling.
        budget.charge(3 * sizeof(std::uint64_t));
        ++layers;
        return frontier.size();
    });
}

}  // namespace

Exploration explore(const Puzzle& puzzle, std::optional<std::uint64_t> depth,
                    const Resources& resources) {
    const Space space(puzzle.discs(), puzzle.rules());
    return puzzle.pegs() == 4 ? explore_tiles(puzzle, depth, resources)
                              : explore_states(space, space.pack(puzzle.start()), depth, resources);
}

std::uint64_t Exploration::radius() const {
    return layers.empty() ? 0 : layers.size() - 1;
}

std::uint64_t Exploration::width() const {
    return layers.empty() ? 0 : *std::max_element(layers.begin(), layers.end());
}

std::uint64_t Exploration::states() const {
    return std::accumulate(layers.begin(), layers.end(), std::uint64_t{0});
}

}  // namespace hanoi
