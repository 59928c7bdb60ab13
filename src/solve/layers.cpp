#include "solve/layers.hpp"

#include "search/stack_and_queue.hpp"
#include "search/state_set.hpp"
#include "tiles/ball.hpp"

namespace hanoi {
namespace {

class TileLayers : public Layers {
public:
    TileLayers(const Puzzle& puzzle, const Resources& resources, Team& team)
        : workshop_(resources, team),
          symmetry_(puzzle.rules(), {puzzle.start()}),
          ball_(puzzle.start(), puzzle.rules(), symmetry_, workshop_) {}

    std::size_t bytes() const override { return workshop_.budget.used(); }
    void save(const WriteWords& write) const override { ball_.save(write); }
    void clear() override { ball_.clear(); }
    bool concerns(int part, int parts) const override { return ball_.concerns(part, parts); }
    void load(const ReadWords& read) override { ball_.load(read); }

private:
    std::uint64_t grow(std::uint64_t depth, std::uint64_t states) override {
        workshop_.budget.report(depth, states);
        return ball_.grow();
    }

    tiles::Workshop workshop_;
    tiles::Symmetry symmetry_;
    tiles::Ball ball_;
};

class StateLayers : public Layers {
public:
    StateLayers(const Puzzle& puzzle, const Resources& resources)
        : space_(puzzle.discs(), puzzle.rules()), budget_(resources) {
        seen_.add(space_.pack(puzzle.start()));
        frontier_.push(space_.pack(puzzle.start()));
    }

    std::size_t bytes() const override { return budget_.used(); }

    void save(const WriteWords& write) const override {
        seen_.save(write);
        write_word(write, frontier_.size());
        for (const auto* node = frontier_.front(); node != nullptr; node = node->next) {
            write_word(write, node->value);
        }
    }

    // The start has been seen in any checkpoint too.
    void clear() override { frontier_.pop(); }
    bool concerns(int /*part*/, int /*parts*/) const override { return true; }

    void load(const ReadWords& read) override {
        seen_.load(read);
        for (auto left = read_word(read); left > 0; --left) frontier_.push(read_word(read));
    }

private:
    std::uint64_t grow(std::uint64_t depth, std::uint64_t states) override {
        for (std::size_t left = frontier_.size(); left > 0; --left) {
            if (++expanded_ % 4096 == 0) budget_.report(depth, states);
            space_.for_each_successor(frontier_.pop(), [&](State next, Step) {
                if (seen_.add(next)) frontier_.push(next);
            });
        }
        // Narrow rules have nearly as many layers as states, and their list grows by doubling.
        budget_.charge(3 * sizeof(std::uint64_t));
        return frontier_.size();
    }

    Space space_;
    Budget budget_;
    StateSet seen_{budget_};
    Queue<State> frontier_{budget_};
    std::uint64_t expanded_ = 0;
};

}  // namespace

std::unique_ptr<Layers> Layers::of(const Puzzle& puzzle, const Resources& resources, Team& team) {
    const Space fits(puzzle.discs(), puzzle.rules());
    if (puzzle.pegs() == 4) return std::make_unique<TileLayers>(puzzle, resources, team);
    return std::make_unique<StateLayers>(puzzle, resources);
}

void Layers::count(Exploration& found, std::optional<std::uint64_t> depth,
                   const std::function<void()>& between) {
    for (std::uint64_t states = found.states(); !found.complete && found.radius() != depth;) {
        if (between) between();
        const std::uint64_t layer = grow(found.radius(), states);
        if (layer > 0) found.layers.push_back(layer);
        found.complete = layer == 0;
        states += layer;
    }
}

}  // namespace hanoi
