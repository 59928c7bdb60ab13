#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hanoi {

/// The processes that share a search: its ranks. This one is a process alone; the MPI program
/// derives the other. Every rank must make the same calls in the same order.
class Team {
public:
    /// How many 64-bit words there are for each rank, or from each.
    using Counts = std::span<const std::size_t>;

    static Team& alone();
    virtual ~Team() = default;

    virtual int rank() const { return 0; }
    virtual int size() const { return 1; }
    /// Sends each rank its share of `out`, and fills `in` with the shares of all, in their order.
    virtual void exchange(const void* out, Counts out_counts, void* in, Counts in_counts);

    /// Every rank's value, in their order.
    std::vector<std::uint64_t> gather(std::uint64_t mine);
    std::uint64_t sum(std::uint64_t mine);
    std::uint64_t least(std::uint64_t mine);
    std::uint64_t most(std::uint64_t mine) { return ~least(~mine); }
};

}  // namespace hanoi
