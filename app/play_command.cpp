#include <unistd.h>

#include "commands.hpp"
#include "play/sitting.hpp"
#include "terminal/screen.hpp"

namespace hanoi::app {

Status run_play(const Options& options) {
    const auto first_peg = options.check_options().first_peg;
    Sitting sitting(options);
    if (isatty(STDIN_FILENO) == 0 || !Screen::is_possible()) {
        play_by_lines(sitting, first_peg);
        return sitting.game().solved() ? Status::done : Status::answer_is_no;
    }
    play_on_screen(sitting);
    sitting.finish();
    return Status::done;
}

}  // namespace hanoi::app
