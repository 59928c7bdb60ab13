// The reader at the end of each measured pipe: copies every byte out, and prints how many.
#include <unistd.h>

#include <array>
#include <cstdio>

int main() {
    alignas(4096) static std::array<char, 128 << 10> buffer;
    long long total = 0;
    ssize_t got = 0;
    while ((got = read(STDIN_FILENO, buffer.data(), buffer.size())) > 0) total += got;
    std::printf("%lld\n", total);
    return got < 0 ? 1 : 0;
}
