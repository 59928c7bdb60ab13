#include "tiles/team.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace hanoi {

Team& Team::alone() {
    static Team team;
    return team;
}

void Team::exchange(const void* out, Counts out_counts, void* in, Counts /*in_counts*/) {
    std::memcpy(in, out, out_counts[0] * sizeof(std::uint64_t));
}

std::vector<std::uint64_t> Team::gather(std::uint64_t mine) {
    const std::vector<std::uint64_t> copies(size(), mine);
    const std::vector<std::size_t> one_each(size(), 1);
    std::vector<std::uint64_t> all(size());
    exchange(copies.data(), one_each, all.data(), one_each);
    return all;
}

std::uint64_t Team::sum(std::uint64_t mine) {
    if (size() == 1) return mine;
    const auto all = gather(mine);
    return std::accumulate(all.begin(), all.end(), std::uint64_t{0});
}

std::uint64_t Team::least(std::uint64_t mine) {
    if (size() == 1) return mine;
    const auto all = gather(mine);
    return *std::min_element(all.begin(), all.end());
}

}  // namespace hanoi
