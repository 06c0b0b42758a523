#include "core/fit/solver/tile_solver.h"

#include "core/fit/solver/costs.h"

namespace hw::fit {
namespace {

constexpr int optionCount = MessagePassing::options;
/// From costs to the whole numbers of the graph.
constexpr float costScale = 500;

struct Candidate {
    float cost;
    Label label;

    friend bool operator<(const Candidate& a, const Candidate& b) {
        return a.cost < b.cost || (a.cost == b.cost && a.label < b.label);
    }
};

} // namespace

struct TileSolver::Node {
    std::uint32_t site;
    SiteCosts costs;
    /// By Direction: another node, or `Site::none`.
    std::array<std::uint32_t, 6> neighbors{};
    /// With what it pays towards neighbours that are not nodes.
    std::vector<Candidate> shortlist = {};
    std::array<Candidate, optionCount> options{};
    Label label = emptyLabel;
};

TileSolver::TileSolver(Labelling& labelling, std::vector<SiteState>& states, const Effort& effort,
                       PlanePoses& planes)
    : labelling_(labelling), states_(states), effort_(effort), planes_(planes) {}

TileSolver::~TileSolver() = default;

void TileSolver::gather(const std::vector<std::uint32_t>& sites, const Box& tile) {
    const Surface& surface = labelling_.surface;
    // Open sites around the tile take part, so that its edge is fitted as well as its middle.
    const Box reach = tile.grown(effort_.isQuick ? 1 : 3);
    const glm::ivec3 size = reach.size();
    std::vector<std::uint32_t> places(reach.volume(), Site::none);
    const auto placeOf = [&](std::uint32_t site) -> std::uint32_t& {
        const Cell at = surface.sites[site].cell - reach.min;
        return places[at.x + size.x * (at.y + size.y * at.z)];
    };
    const auto takesPart = [&](std::uint32_t site) {
        return site != Site::none && reach.contains(surface.sites[site].cell) &&
               states_[site] == SiteState::Open;
    };
    std::vector<std::uint32_t> found = sites;
    for (const std::uint32_t site : sites)
        placeOf(site) = site;
    for (std::size_t i = 0; i < found.size(); ++i)
        for (const std::uint32_t next : surface.sites[found[i]].neighbors)
            if (takesPart(next) && placeOf(next) == Site::none)
                found.push_back(placeOf(next) = next);

    // In the order of their cells, so that messages run along whole rows in one sweep.
    nodes_.clear();
    for (std::uint32_t& place : places) {
        if (place != Site::none) {
            nodes_.push_back({place, SiteCosts(surface, place, labelling_.library)});
            place = static_cast<std::uint32_t>(nodes_.size() - 1);
        }
    }
    for (Node& node : nodes_) {
        for (int side = 0; side < 6; ++side) {
            const std::uint32_t next = surface.sites[node.site].neighbors[side];
            node.neighbors[side] = takesPart(next) ? placeOf(next) : Site::none;
        }
    }
}

void TileSolver::makeShortlist(Node& node) {
    const PoseLibrary& library = labelling_.library;
    const Site& site = labelling_.surface.sites[node.site];
    likely_.clear();
    if (effort_.isQuick && site.hasSurface() && site.facings[1] == glm::vec3(0)) {
        const PlanePoses::List& labels = planes_.near(site.facings[0], totalOf(site.fill));
        likely_.assign(labels.begin(), labels.end());
    } else {
        node.costs.addLikely(likely_, effort_.likelyPoses);
    }
    std::vector<Candidate>& list = node.shortlist;
    list.reserve(likely_.size());
    for (const Label label : likely_)
        if (labelling_.allows(node.site, label))
            list.push_back({node.costs.of(label), label});

    for (const Direction side : allDirections) {
        if (node.neighbors[indexOf(side)] != Site::none)
            continue;
        const std::uint32_t next = site.neighbors[indexOf(side)];
        const SideCosts costs(node.costs.facings(), side, nullptr);
        const auto add = [&](auto costOf) {
            for (Candidate& candidate : list)
                candidate.cost += costOf(library[candidate.label]);
        };
        const auto addAgainst = [&](Label label) {
            const PoseLibrary::Side& theirs = library[label].sides[indexOf(opposite(side))];
            add([&](const auto& entry) { return costs.of(library, entry.sides[indexOf(side)], theirs); });
        };
        if (next == Site::none) {
            const SideOutline& theirs = around_.get(site.cell + vectorOf(side)).outline(opposite(side));
            if (theirs.empty() || theirs.full())
                addAgainst(theirs.empty() ? emptyLabel : library.cubeLabel());
            else
                add([&](const auto& entry) { return costs.of(*entry.sides[indexOf(side)].outline, theirs); });
        } else if (states_[next] == SiteState::Settled) {
            addAgainst(labelling_.labels[next]);
        }
    }
}

void TileSolver::chooseOptions(Node& node, bool hasLabels) {
    const PoseLibrary& library = labelling_.library;
    if (node.shortlist.size() <= optionCount) {
        node.options.fill(node.shortlist.front());
        std::ranges::copy(node.shortlist, node.options.begin());
        return;
    }
    // Each candidate is ranked by its own cost and by how it meets the neighbours as they are so far.
    std::vector<std::pair<Candidate, float>> ranked;
    ranked.reserve(node.shortlist.size());
    for (const Candidate& candidate : node.shortlist)
        ranked.emplace_back(candidate, candidate.cost);
    for (const Direction side : allDirections) {
        if (node.neighbors[indexOf(side)] == Site::none)
            continue;
        const Node& next = nodes_[node.neighbors[indexOf(side)]];
        const SideCosts costs(node.costs.facings(), side, &next.costs.facings());
        const PoseLibrary::Side& theirs = library[next.label].sides[indexOf(opposite(side))];
        const float trust = hasLabels ? 0.6F : 0.2F;
        for (auto& [rank, own] : ranked)
            rank.cost += trust * costs.of(library, library[rank.label].sides[indexOf(side)], theirs);
    }
    for (auto& [rank, own] : ranked)
        if (rank.label == node.label)
            rank.cost = -1;
        else if (rank.label == emptyLabel || rank.label == library.cubeLabel())
            rank.cost -= 0.3F;
    std::partial_sort(ranked.begin(), ranked.begin() + optionCount, ranked.end());
    for (int i = 0; i < optionCount; ++i)
        node.options[i] = {ranked[i].second, ranked[i].first.label};
}

void TileSolver::addEdges(std::uint32_t number) {
    const PoseLibrary& library = labelling_.library;
    const Node& node = nodes_[number];
    for (const Direction side : {Direction::Starboard, Direction::Up, Direction::Aft}) {
        const std::uint32_t other = node.neighbors[indexOf(side)];
        if (other == Site::none)
            continue;
        const SideCosts costs(node.costs.facings(), side, &nodes_[other].costs.facings());
        std::array<PoseLibrary::Side, optionCount> theirs;
        for (int i = 0; i < optionCount; ++i)
            theirs[i] = library[nodes_[other].options[i].label].sides[indexOf(opposite(side))];
        const auto whole = [](float weight) { return static_cast<int>(weight * costScale * 256); };
        const int own = whole(costs.own);
        const int facing = whole(costs.other);
        const int crease = whole(costs.crease);
        MessagePassing::EdgeCosts& table = graph_.addEdge(number, other);
        for (int row = 0; row < optionCount; ++row) {
            const PoseLibrary::Side& mine = library[node.options[row].label].sides[indexOf(side)];
            const std::uint8_t* const bare = library.exposuresOf(mine);
            const std::uint8_t* const bared = library.exposuresBy(mine);
            const std::uint8_t* const creases = library.creasesOf(mine);
            for (int i = 0; i < optionCount; ++i)
                table[row][i] =
                    static_cast<std::int16_t>((own * bare[theirs[i].row] + facing * bared[theirs[i].row] +
                                               crease * creases[theirs[i].normal]) >>
                                              8);
        }
    }
}

void TileSolver::solve(const std::vector<std::uint32_t>& sites, const Box& tile) {
    gather(sites, tile);
    for (Node& node : nodes_) {
        makeShortlist(node);
        node.label = std::min_element(node.shortlist.begin(), node.shortlist.end())->label;
    }
    // Each pass keeps the labels so far among the options, and tries others that go with them.
    for (int pass = 0; pass < effort_.passes; ++pass) {
        graph_.clear();
        for (Node& node : nodes_) {
            chooseOptions(node, pass > 0);
            MessagePassing::Costs costs;
            for (int i = 0; i < optionCount; ++i)
                costs[i] = static_cast<std::int16_t>(
                    std::min<float>(node.options[i].cost * costScale, MessagePassing::maxNodeCost));
            graph_.addNode(costs);
        }
        for (std::uint32_t number = 0; number < nodes_.size(); ++number)
            addEdges(number);
        const std::vector<int> chosen = graph_.solve(effort_.rounds);
        for (std::size_t i = 0; i < nodes_.size(); ++i)
            nodes_[i].label = nodes_[i].options[chosen[i]].label;
    }
    for (const Node& node : nodes_) {
        if (tile.contains(labelling_.surface.sites[node.site].cell)) {
            labelling_.labels[node.site] = node.label;
            states_[node.site] = SiteState::Settled;
        }
    }
}

} // namespace hw::fit
