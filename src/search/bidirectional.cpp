// Two breadth-first searches, one from each end, each growing a whole layer at a time. Until they
// touch, the distance is more than their two depths together, so the first touch is a shortest
// path.
#include "search/run.hpp"
#include "search/stack_and_queue.hpp"
#include "search/trail.hpp"

namespace hanoi {
namespace {

struct Side {
    Side(Space its_space, State end, Budget& budget)
        : space(std::move(its_space)), trail(budget), frontier(budget) {
        trail.mark(end, {});
        frontier.push({end});
    }

    Space space;
    Trail trail;
    Queue<Entry> frontier;
};

std::vector<Move> join(const Side& forward, const Side& backward, State meeting) {
    std::vector<Move> moves = forward.trail.path_to(meeting, forward.space);
    const std::vector<Move> rest = backward.trail.path_to(meeting, backward.space);
    moves.reserve(moves.size() + rest.size());
    for (auto move = rest.rbegin(); move != rest.rend(); ++move) {
        moves.push_back({move->disc, move->to, move->from});
    }
    return moves;
}

}  // namespace

void search_from_both_ends(Run& run) {
    Side forward(run.space, run.start, run.budget);
    Side backward(run.space.reversed(), run.goal, run.budget);
    while (!forward.frontier.empty() && !backward.frontier.empty()) {
        const bool from_goal = backward.frontier.size() < forward.frontier.size();
        Side& side = from_goal ? backward : forward;
        const Side& other = from_goal ? forward : backward;

        for (std::size_t layer = side.frontier.size(); layer > 0; --layer) {
            run.note_frontier(forward.frontier.size() + backward.frontier.size());
            const Entry entry = side.frontier.pop();
            if (!run.consider(entry, from_goal)) return;
            std::optional<State> meeting;
            if (run.start == run.goal) meeting = run.start;
            side.space.for_each_successor(entry.state, [&](State next, Step step) {
                if (meeting || !side.trail.mark(next, step)) return;
                if (other.trail.has(next)) meeting = next;
                side.frontier.push({next, entry.depth + 1, step});
            });
            if (meeting) {
                run.result.moves = join(forward, backward, *meeting);
                return;
            }
        }
    }
}

}  // namespace hanoi
