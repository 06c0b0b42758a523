#include "core/fit/solver/repair.h"

#include "core/analysis/components/components.h"
#include "core/base/disjoint_sets.h"
#include "core/edit/cell_masks.h"
#include "core/fit/solver/thicken.h"

#include <queue>

namespace hw::fit {
namespace {

/// A site from which a bridge may start, and the sides, as bits, that it must reach to hold its piece.
struct Start {
    std::uint32_t site;
    unsigned sides;
};

/// Whether `holds` is true of the cell or one of the 26 around it.
bool anyNear(const Cell& cell, const std::function<bool(const Cell&)>& holds) {
    bool found = false;
    Box::of(cell).grown(1).forEachCell([&](const Cell& near) { found = found || holds(near); });
    return found;
}

class Joiner {
public:
    Joiner(Labelling& labelling, Progress progress)
        : labelling_(labelling), sites_(labelling.surface.sites),
          pieces_(labelling.treeOf(markerBlock), Medium::Solid, progress), joined_(pieces_.all().size()) {}

    /// Whether it changed anything.
    bool run(Progress progress) {
        const std::vector<Component>& pieces = pieces_.all();
        if (pieces.size() <= 1)
            return false;
        const auto largest = static_cast<std::uint32_t>(
            std::ranges::max_element(pieces, {}, &Component::cells) - pieces.begin());
        std::vector<std::vector<Start>> members(pieces.size());
        for (std::uint32_t site = 0; site < sites_.size(); ++site) {
            const std::optional<std::uint32_t> own = pieces_.componentAt(sites_[site].cell);
            if (own && own != largest)
                members[*own].push_back({site, 0});
            // A piece may be all blocks that are not sites, and have lost the site that held it.
            for (const Direction side : allDirections)
                if (sites_[site].neighbors[indexOf(side)] == Site::none && totalOf(sites_[site].fill) > 0)
                    if (const auto piece = pieces_.componentAt(sites_[site].cell + vectorOf(side));
                        piece && piece != own && piece != largest &&
                        !outlineBeside(labelling_, site, side).empty())
                        members[*piece].push_back({site, 1U << indexOf(side)});
        }
        std::vector<bool> crumbs(pieces.size());
        for (std::uint32_t piece = 0; piece < pieces.size(); ++piece)
            crumbs[piece] = isCrumb(members[piece], pieces[piece]);
        const auto holdsBody = [&](const Cell& cell) {
            const std::optional<std::uint32_t> piece = pieces_.componentAt(cell);
            return piece && !crumbs[*piece];
        };
        const auto isBesideBody = [&](const Start& start) {
            return anyNear(sites_[start.site].cell, holdsBody);
        };
        bool changed = false;
        for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
            progress.throwIfCancelled();
            if (members[piece].empty() || joined_.rootOf(piece) == joined_.rootOf(largest))
                continue;
            // A crumb that lies out by itself may be all that is left of an aerial.
            const bool isScrap = crumbs[piece] && std::ranges::all_of(members[piece], isBesideBody);
            if (!isScrap && bridgeFrom(piece, members[piece])) {
                changed = true;
            } else if (crumbs[piece]) {
                for (const Start& member : members[piece])
                    labelling_.assign(member.site, emptyLabel);
                changed = true;
            }
        }
        return changed;
    }

private:
    /// For each site that a search reached, the step back, or else the sides of its start.
    using WayBack = std::unordered_map<std::uint32_t, std::pair<std::optional<Direction>, unsigned>>;

    /// A piece of hardly any volume, which nothing asks for.
    bool isCrumb(const std::vector<Start>& members, const Component& piece) const {
        int total = 0;
        for (const auto& [site, sides] : members) {
            if (sides != 0 || sites_[site].wholeSides != 0 || sites_[site].isTip)
                return false;
            total += labelling_.library[labelling_.labels[site]].total;
        }
        return members.size() == piece.cells && total < fullFill / 9;
    }

    /// Finds the way through most of the source's material to another piece, and thickens it.
    bool bridgeFrom(std::uint32_t piece, const std::vector<Start>& members) {
        constexpr int longest = 120;
        using Step = std::pair<int, std::uint32_t>;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        WayBack back;
        const auto tollOf = [&](std::uint32_t site) {
            const int total = totalOf(sites_[site].fill);
            return total == 0 ? 45 : 10 - 8 * total / fullFill;
        };
        for (const auto& [site, sides] : members)
            if (back.emplace(site, std::pair(std::nullopt, sides)).second)
                open.emplace(tollOf(site) / 2, site);
        while (!open.empty() && open.top().first <= longest) {
            const auto [toll, site] = open.top();
            open.pop();
            const auto reached = pieces_.componentAt(sites_[site].cell);
            if (reached && joined_.rootOf(*reached) != joined_.rootOf(piece)) {
                joined_.join(piece, *reached);
                build(site, 0, back);
                return true;
            }
            for (const Direction side : allDirections) {
                const std::uint32_t next = sites_[site].neighbors[indexOf(side)];
                if (next != Site::none) {
                    if (back.emplace(next, std::pair(opposite(side), 0)).second)
                        open.emplace(toll + tollOf(next), next);
                } else if (const auto body = pieces_.componentAt(sites_[site].cell + vectorOf(side));
                           body && joined_.rootOf(*body) != joined_.rootOf(piece) &&
                           !outlineBeside(labelling_, site, side).empty()) {
                    joined_.join(piece, *body);
                    build(site, 1U << indexOf(side), back);
                    return true;
                }
            }
        }
        return false;
    }

    void build(std::uint32_t site, unsigned sides, const WayBack& back) {
        for (std::optional<Direction> way = back.at(site).first; way; way = back.at(site).first) {
            thicken(labelling_, site, sides | 1U << indexOf(*way));
            site = sites_[site].neighbors[indexOf(*way)];
            sides = 1U << indexOf(opposite(*way));
        }
        thicken(labelling_, site, sides | back.at(site).second);
    }

    Labelling& labelling_;
    const std::vector<Site>& sites_;
    Components pieces_;
    DisjointSets joined_;
};

} // namespace

void restoreThinParts(Labelling& labelling) {
    const Surface& surface = labelling.surface;
    Surface::Finder finder(surface);
    const auto isFilled = [&](std::uint32_t site) {
        return site != Site::none && labelling.labels[site] != emptyLabel;
    };
    const auto holdsBlock = [&](const Cell& cell) {
        return isFilled(finder.at(cell)) || static_cast<bool>(surface.around.get(cell));
    };
    for (std::uint32_t number = 0; number < surface.sites.size(); ++number) {
        const Site& site = surface.sites[number];
        if (!isFilled(number) && std::ranges::none_of(site.neighbors, isFilled) && totalOf(site.fill) > 0 &&
            !anyNear(site.cell, holdsBlock))
            thicken(labelling, number, 0);
    }
}

void joinLoosePieces(Labelling& labelling, Progress progress) {
    // A round at least halves the pieces that can be joined.
    constexpr int rounds = 12;
    for (int round = 0; round < rounds; ++round)
        if (!Joiner(labelling, progress.step(round, rounds)).run(progress))
            return;
}

void fillPockets(Labelling& labelling, Progress progress) {
    const Components air(labelling.treeOf(markerBlock), Medium::Air, progress);
    if (air.all().size() <= 1)
        return;
    const std::vector<Site>& sites = labelling.surface.sites;
    std::vector<std::vector<std::uint32_t>> members(air.all().size());
    for (std::uint32_t site = 0; site < sites.size(); ++site)
        if (const auto body = air.componentAt(sites[site].cell); body && body != Components::outside)
            members[*body].push_back(site);
    for (std::size_t body = 0; body < members.size(); ++body)
        if (members[body].size() == air.all()[body].cells)
            for (const std::uint32_t site : members[body])
                labelling.labels[site] = labelling.library.cubeLabel();
}

} // namespace hw::fit
