#include "core/fit/solver/message_passing.h"

#include "core/platform/compiler.h"

#include <algorithm>

namespace hw::fit {
namespace {

using Costs = MessagePassing::Costs;

// These loops are written so that the compiler works on many numbers at once.

void addTo(Costs& sums, const Costs& more) {
    const Costs copy = more;
    for (int i = 0; i < MessagePassing::options; ++i)
        sums[i] = static_cast<std::int16_t>(sums[i] + copy[i]);
}

std::int16_t leastOf(const Costs& costs) {
    std::int16_t least = INT16_MAX;
    for (const std::int16_t cost : costs)
        least = std::min(least, cost);
    return least;
}

int cheapestOf(const Costs& costs) {
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

Costs messageThrough(const MessagePassing::EdgeCosts& table, const Costs& from) {
    // An option this far behind the best cannot give the least cost of any column.
    const int hopeless = leastOf(from) + MessagePassing::maxEdgeCost;
    Costs message;
    message.fill(INT16_MAX);
    for (int row = 0; row < MessagePassing::options; ++row) {
        const std::int16_t start = from[row];
        if (start > hopeless)
            continue;
        HW_UNROLL_FOUR_TIMES
        for (int i = 0; i < MessagePassing::options; ++i)
            message[i] = std::min(message[i], static_cast<std::int16_t>(start + table[row][i]));
    }
    const std::int16_t least = leastOf(message);
    for (std::int16_t& cost : message)
        cost = static_cast<std::int16_t>(cost - least);
    return message;
}

} // namespace

void MessagePassing::clear() {
    nodes_.clear();
    edges_.clear();
}

void MessagePassing::addNode(const Costs& costs) {
    nodes_.push_back({costs});
}

MessagePassing::EdgeCosts& MessagePassing::addEdge(std::uint32_t first, std::uint32_t second) {
    const auto number = static_cast<std::uint32_t>(edges_.size());
    nodes_[first].edges[1][nodes_[first].counts[1]++] = number;
    nodes_[second].edges[0][nodes_[second].counts[0]++] = number;
    edges_.push_back({{first, second}});
    for (std::vector<EdgeCosts>& tables : tables_)
        tables.resize(std::max(tables.size(), edges_.size()));
    return tables_[0][number];
}

std::vector<int> MessagePassing::solve(int rounds) {
    for (std::size_t edge = 0; edge < edges_.size(); ++edge)
        for (int row = 0; row < options; ++row)
            for (int column = 0; column < options; ++column)
                tables_[1][edge][column][row] = tables_[0][edge][row][column];
    for (int round = 0; round < rounds; ++round) {
        sweep(true);
        sweep(false);
    }
    std::vector<int> chosen = choices();
    improve(chosen);
    improve(chosen);
    return chosen;
}

void MessagePassing::sweep(bool forward) {
    const int ahead = forward ? 1 : 0;
    for (std::size_t step = 0; step < nodes_.size(); ++step) {
        const Node& node = nodes_[forward ? step : nodes_.size() - 1 - step];
        if (node.counts[ahead] == 0)
            continue;
        Costs belief = node.costs;
        for (const int later : {0, 1})
            for (int i = 0; i < node.counts[later]; ++i)
                addTo(belief, edges_[node.edges[later][i]].messages[1 - later]);
        // Each chain through the node gets an equal share of it.
        const auto share = static_cast<std::uint16_t>(0xFFFF / std::max(node.counts[0], node.counts[1]));
        for (std::int16_t& cost : belief)
            cost = static_cast<std::int16_t>(std::uint32_t{static_cast<std::uint16_t>(cost)} * share >> 16);
        for (int i = 0; i < node.counts[ahead]; ++i) {
            const std::uint32_t number = node.edges[ahead][i];
            std::array<Costs, 2>& messages = edges_[number].messages;
            Costs from = messages[1 - ahead];
            for (int option = 0; option < options; ++option)
                from[option] = static_cast<std::int16_t>(belief[option] - from[option]);
            messages[ahead] = messageThrough(tables_[1 - ahead][number], from);
        }
    }
}

std::vector<int> MessagePassing::choices() const {
    std::vector<int> chosen;
    for (const Node& node : nodes_) {
        Costs costs = node.costs;
        for (int i = 0; i < node.counts[0]; ++i)
            addTo(costs, tables_[0][node.edges[0][i]][chosen[edges_[node.edges[0][i]].nodes[0]]]);
        for (int i = 0; i < node.counts[1]; ++i)
            addTo(costs, edges_[node.edges[1][i]].messages[0]);
        chosen.push_back(cheapestOf(costs));
    }
    return chosen;
}

/// Gives each node in turn its best option, with the others as they are.
void MessagePassing::improve(std::vector<int>& chosen) const {
    for (std::size_t number = 0; number < nodes_.size(); ++number) {
        const Node& node = nodes_[number];
        Costs costs = node.costs;
        for (const int later : {0, 1})
            for (int i = 0; i < node.counts[later]; ++i)
                addTo(
                    costs,
                    tables_[later][node.edges[later][i]][chosen[edges_[node.edges[later][i]].nodes[later]]]);
        chosen[number] = cheapestOf(costs);
    }
}

} // namespace hw::fit
