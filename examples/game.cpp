// Plays a game from code: a move, a mistake, and then hints to the end.
#include <hanoi/hanoi.hpp>
#include <iostream>

int main() {
    hanoi::Game game(hanoi::Puzzle::tower(3));
    game.play(0, 1);
    if (const auto fault = game.fault(0, 1)) std::cout << "Not again: " << fault->message << '\n';

    while (const auto move = game.hint()) {
        game.play(move->from, move->to);
        std::cout << game.position().letters() << '\n';
    }
    std::cout << "Solved in " << game.history().size() << " moves.\n";
}
