// Walks a short solution, and jumps into one that is too long to walk.
#include <hanoi/hanoi.hpp>
#include <iostream>

int main() {
    for (const hanoi::Move move : hanoi::solve(hanoi::Puzzle::tower(3))) {
        std::cout << "disc " << move.disc << ": " << move.from << " -> " << move.to << '\n';
    }

    const hanoi::Solution legend = hanoi::solve(hanoi::Puzzle::tower(64));
    std::cout << "64 discs take " << legend.length() << " moves. After a trillion they stand on\n"
              << legend.position_after(1'000'000'000'000).letters() << '\n';
}
