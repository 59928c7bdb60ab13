// Baseline: a careful loop with its own buffer, printing what `hanoi N` prints.
// Usage: iterative DISCS
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const int discs = std::atoi(argv[1]);
    static std::array<char, 1 << 16> buffer;
    std::size_t used = 0;
    for (std::uint64_t number = 1; number >> discs == 0; ++number) {
        const int disc = std::countr_zero(number);
        const bool up = (discs - disc) % 2 == 0;
        buffer[used] = static_cast<char>('A' + disc);
        std::memcpy(&buffer[used + 1], up ? " UP\n  " : " DOWN\n", 7);
        used += up ? 5 : 7;
        if (used + 8 > buffer.size()) {
            std::fwrite(buffer.data(), 1, used, stdout);
            used = 0;
        }
    }
    std::fwrite(buffer.data(), 1, used, stdout);
}
