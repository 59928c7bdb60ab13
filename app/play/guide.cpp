#include "guide.hpp"

namespace hanoi::app {
namespace {

// Most answers come within it, and then appear in the same frame as the question.
constexpr std::chrono::milliseconds moment{4};

}  // namespace

Guide::Guide(const Game& game, const Resources& resources)
    : game_(game), least_worker_(resources), way_worker_(resources) {
    least_search_ = least_worker_.start(
        [puzzle = game.puzzle()](const Resources& given) { return distance(puzzle, given); });
    is_ready(least_search_, moment);
}

const std::optional<Distance>& Guide::least() {
    try {
        if (is_ready(least_search_)) least_ = least_search_.get();
    } catch (const LimitError&) {
        least_.reset();
    }
    return least_;
}

bool Guide::has_answer() {
    if (way_ || !obstacle_.empty()) return true;
    if (!way_search_.valid()) {
        const Puzzle rest(game_.position(), game_.puzzle().goal(), game_.puzzle().rules());
        way_search_ =
            way_worker_.start([rest](const Resources& given) { return solve(rest, given); });
        is_ready(way_search_, moment);
    }
    if (!is_ready(way_search_)) return false;
    try {
        way_ = way_search_.get();
    } catch (const std::runtime_error& error) {
        obstacle_ = error.what();
    }
    return true;
}

std::optional<Move> Guide::next() const {
    return way_ && way_->length() > 0 ? std::optional(way_->move(0)) : std::nullopt;
}

void Guide::follow(const std::optional<Move>& played) {
    if (way_ && played && played == next()) {
        way_ = way_->slice(1);
        return;
    }
    way_worker_.cancel();
    way_search_ = {};
    way_.reset();
    obstacle_.clear();
}

}  // namespace hanoi::app
