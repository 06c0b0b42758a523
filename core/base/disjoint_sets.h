#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace hw {

/// Union-find. A set is named by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    /// The lowest member of its set.
    std::uint32_t rootOf(std::uint32_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = rootOf(a);
        b = rootOf(b);
        if (a < b)
            parents_[b] = a;
        else
            parents_[a] = b;
    }

    /// For each member, the number of its set; sets are numbered in the order of their lowest members.
    std::vector<std::uint32_t> numbered(std::uint32_t& setCount) && {
        setCount = 0;
        for (std::size_t member = 0; member < parents_.size(); ++member)
            parents_[member] = parents_[member] == member ? setCount++ : parents_[parents_[member]];
        return std::move(parents_);
    }

private:
    /// No member's parent is above it.
    std::vector<std::uint32_t> parents_;
};

} // namespace hw
