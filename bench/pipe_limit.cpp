// Baseline: a writer that does no work at all, lending one buffer to the pipe again and again.
// Usage: pipe_limit BYTES
#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    alignas(4096) static std::array<char, 256 << 10> pages;
    pages.fill('.');
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
    std::size_t unsent = std::strtoull(argv[1], nullptr, 10);
    while (unsent > 0) {
        const iovec span{pages.data(), std::min(unsent, pages.size())};
        const ssize_t taken = vmsplice(STDOUT_FILENO, &span, 1, 0);
        if (taken < 0) return 1;
        unsent -= taken;
    }
}
