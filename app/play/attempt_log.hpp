#pragma once

#include "files.hpp"
#include "hanoi/game.hpp"
#include "play/worker.hpp"
#include "puzzle/board.hpp"

namespace hanoi::app {

/// The CSV file of `play --log`. A row waits, in order, until its distance has been found.
class AttemptLog {
public:
    /// Adds to an earlier log. Throws InputError if the file is anything else.
    AttemptLog(const std::string& path, const Resources& resources);

    void add(std::string_view event, const Game& game, const std::optional<Attempt>& attempt = {},
             std::optional<Reason> reason = {});
    void write_ready();
    /// Writes the rest; after a deferred signal, without the distances that need a search.
    void finish();

private:
    struct Row {
        std::string text;
        std::future<std::string> distance;
    };
    std::string distance_of(const Puzzle& rest, Resources resources);

    File file_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::deque<Row> rows_;
    std::string unwritten_;
    bool passed_limit_ = false;  // the worker's alone
    Worker worker_;
};

}  // namespace hanoi::app
