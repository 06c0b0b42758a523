#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace hw::fit {

/// Chooses one of a few options at each node of a graph, for a low sum of the nodes' and the edges' costs.
/// It is sequential tree-reweighted message passing (Kolmogorov, 2006), in whole numbers.
class MessagePassing {
public:
    static constexpr int options = 16;
    /// With these limits, no sum over a node of six edges overflows.
    static constexpr int maxNodeCost = 10'000;
    static constexpr int maxEdgeCost = 2'500;
    using Costs = std::array<std::int16_t, options>;
    /// By the option of the edge's first node, and then of its second.
    using EdgeCosts = std::array<Costs, options>;

    /// Forgets the graph, and keeps the memory.
    void clear();
    void addNode(const Costs& costs);
    /// `first` is below `second`. A node has at most six edges. The caller fills in the costs.
    EdgeCosts& addEdge(std::uint32_t first, std::uint32_t second);

    /// The option of each node.
    std::vector<int> solve(int rounds);

private:
    struct Node {
        Costs costs;
        /// Its edges to earlier nodes, and to later ones.
        std::array<std::array<std::uint32_t, 6>, 2> edges{};
        std::array<int, 2> counts{};
    };
    struct Edge {
        std::array<std::uint32_t, 2> nodes;
        /// To its first node, and to its second.
        std::array<Costs, 2> messages{};
    };

    void sweep(bool forward);
    std::vector<int> choices() const;
    void improve(std::vector<int>& chosen) const;

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    /// As given, and transposed.
    std::array<std::vector<EdgeCosts>, 2> tables_;
};

} // namespace hw::fit
