#include "reference.hpp"

#include <queue>

namespace reference {

State state_of(const hanoi::Position& position) {
    State state(position.discs());
    for (int disc = 0; disc < position.discs(); ++disc) state[disc] = position.peg_of(disc);
    return state;
}

bool play(State& state, const hanoi::Move& move, const hanoi::Rules& rules) {
    if (state.at(move.disc) != move.from || !rules.allows(move.from, move.to)) return false;
    for (int smaller = 0; smaller < move.disc; ++smaller) {
        if (state[smaller] == move.from || state[smaller] == move.to) return false;
    }
    state[move.disc] = move.to;
    return true;
}

bool solves(const hanoi::Puzzle& puzzle, const std::vector<hanoi::Move>& moves) {
    State state = state_of(puzzle.start());
    for (const hanoi::Move& move : moves) {
        if (!play(state, move, puzzle.rules())) return false;
    }
    return state == state_of(puzzle.goal());
}

std::map<State, Reached> reach(const hanoi::Position& start, const hanoi::Rules& rules) {
    std::map<State, Reached> reached{{state_of(start), {0, 1}}};
    std::queue<State> queue;
    for (queue.push(state_of(start)); !queue.empty(); queue.pop()) {
        const Reached here = reached.at(queue.front());
        for (int disc = 0; disc < start.discs(); ++disc) {
            for (int peg = 0; peg < start.pegs(); ++peg) {
                State next = queue.front();
                if (!play(next, {disc, next[disc], peg}, rules)) continue;
                const auto [there, is_new] = reached.insert({next, {here.depth + 1, 0}});
                if (is_new) queue.push(next);
                if (there->second.depth == here.depth + 1) there->second.paths += here.paths;
            }
        }
    }
    return reached;
}

std::optional<int> distance(const hanoi::Puzzle& puzzle) {
    const auto reached = reach(puzzle.start(), puzzle.rules());
    const auto goal = reached.find(state_of(puzzle.goal()));
    return goal == reached.end() ? std::nullopt : std::optional(goal->second.depth);
}

std::vector<hanoi::Move> moves_of(const hanoi::Solution& solution) {
    std::vector<hanoi::Move> moves;
    for (const hanoi::Move move : solution) moves.push_back(move);
    return moves;
}

hanoi::Position Random::position(int discs, int pegs) {
    if (between(0, 3) == 0) return hanoi::Position::tower(discs, pegs, between(0, pegs - 1));
    State state(discs);
    for (int& peg : state) peg = between(0, pegs - 1);
    return {pegs, state};
}

hanoi::Rules Random::rules(int pegs) {
    using hanoi::Rules;
    if (between(0, 1) == 0) {
        return std::array{Rules::classic, Rules::adjacent, Rules::cyclic,
                          Rules::star}[between(0, 3)](pegs);
    }
    std::vector<std::pair<int, int>> allowed{{0, 1}};
    for (int from = 0; from < pegs; ++from) {
        for (int to = 0; to < pegs; ++to) {
            if (from != to && between(0, 1) == 0) allowed.emplace_back(from, to);
        }
    }
    return Rules::only(pegs, allowed);
}

hanoi::Puzzle Random::puzzle(int discs, int pegs) {
    return {position(discs, pegs), position(discs, pegs), rules(pegs)};
}

}  // namespace reference
