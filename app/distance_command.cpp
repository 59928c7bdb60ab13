#include "commands.hpp"
#include "files.hpp"
#include "notation/json.hpp"
#include "progress.hpp"

namespace hanoi::app {

Status run_distance(const Options& options) {
    const Distance found = distance(options.puzzle(), ProgressLine(options).resources());
    if (options.json) {
        const Json report{{"distance", json_or_null(found.moves)}, {"proven", found.proven}};
        print(report.dump() + '\n');
    } else if (found.moves) {
        print(found.moves->to_string() + '\n');
        if (!found.proven) tell(unproven_note);
    } else {
        throw Unreachable();
    }
    return found.moves ? Status::done : Status::answer_is_no;
}

}  // namespace hanoi::app
