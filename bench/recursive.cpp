// Baseline: the textbook recursion, printing what `hanoi N` prints. Usage: recursive DISCS
#include <cstdio>
#include <cstdlib>

namespace {

void move_tower(int discs, int from, int to) {
    if (discs == 0) return;
    const int spare = 3 - from - to;
    move_tower(discs - 1, from, spare);
    std::printf("%c %s\n", 'A' + discs - 1, to == (from + 1) % 3 ? "UP" : "DOWN");
    move_tower(discs - 1, spare, to);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    move_tower(std::atoi(argv[1]), 0, 2);
}
