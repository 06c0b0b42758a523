#include "core/fit/fit_bevel.h"

#include "core/edit/cell_masks.h"
#include "core/fit/sampling/field.h"
#include "core/fit/solver/solver.h"
#include "core/model/bodies/posed.h"
#include "core/model/octree_builder.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <map>

namespace hw {
namespace {

/// The wedge that a bevel takes off one length of edge.
class Chip {
public:
    Chip(const SharpEdge& edge, double size)
        : edge_(edge), size_(size),
          toOwn_(glm::inverse(glm::dmat3(edge.faces[0], edge.faces[1], edge.to - edge.from))) {}

    /// Out of what is left.
    glm::dvec3 normal() const { return -glm::normalize(edge_.faces[0] + edge_.faces[1]); }
    /// Whether the point lies before the bevel's plane, near the two faces or between them.
    bool faces(const glm::dvec3& point) const {
        const glm::dvec3 own = toOwn_ * (point - edge_.from);
        return own.x + own.y < size_ && std::min(own.x, own.y) > -slack;
    }
    bool holds(const glm::dvec3& point) const {
        const double along = (toOwn_ * (point - edge_.from)).z;
        return along >= 0 && along <= 1 && faces(point);
    }
    /// Around its cross-section at a point of the edge.
    Bounds sectionAt(const glm::dvec3& point) const {
        Bounds all{point, point};
        for (const glm::dvec3& face : edge_.faces)
            all.add(point + face * size_);
        return all;
    }

private:
    /// A fitted face is not quite flat, so it may stand a little proud of the plane at its edge.
    static constexpr double slack = 0.3;

    SharpEdge edge_;
    double size_;
    glm::dmat3 toOwn_;
};

/// A chip, or the mitre where two of them meet at an inner corner.
struct Cut {
    const Chip* chip;
    const Chip* other = nullptr;
    glm::dvec3 corner{0};
    double reach = 0;

    bool holds(const glm::dvec3& point) const {
        return other ? glm::distance(point, corner) < reach && chip->faces(point) && other->faces(point)
                     : chip->holds(point);
    }
};

using CutsByCell = std::unordered_map<Cell, std::vector<Cut>, CellHash>;

CutsByCell cutsOf(const Grid& grid, const std::vector<SharpEdge>& edges, const std::vector<Chip>& chips,
                  double size, Progress progress) {
    CutsByCell cuts;
    OctreeReader blocks(grid.blocks);
    const auto add = [&](const Cut& cut, const Bounds& first, const Bounds& second) {
        const Bounds both = first.united(second);
        cellsAround({both.low + 0.01, both.high - 0.01})
            .intersected(Box::world())
            .forEachCell([&](const Cell& cell) {
                if (const Block block = blocks.get(cell); block && grid.typeOf(block).allShapes)
                    cuts[cell].push_back(cut);
            });
    };
    std::multimap<Cell, const Chip*, CellLess> ends;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        progress.report(i, edges.size());
        add({&chips[i]}, chips[i].sectionAt(edges[i].from), chips[i].sectionAt(edges[i].to));
        for (const glm::dvec3& end : {edges[i].from, edges[i].to}) {
            const Cell key = glm::round(end * double{latticeSteps});
            for (auto [met, last] = ends.equal_range(key); met != last; ++met)
                if (glm::dot(met->second->normal(), chips[i].normal()) < 0.999)
                    add({&chips[i], met->second, end, 1.5 * size}, chips[i].sectionAt(end),
                        met->second->sectionAt(end));
            ends.emplace(key, &chips[i]);
        }
    }
    return cuts;
}

class BevelledField final : public fit::Field {
public:
    BevelledField(const Octree& blocks, const CutsByCell& cuts) : blocks_(blocks), cuts_(cuts) {}

    bool contains(const glm::dvec3& point) override { return blocks_.contains(point) && !cutAt(point); }
    glm::dvec3 normalBetween(const glm::dvec3& inside, const glm::dvec3& outside) override {
        const Cut* const cut = blocks_.contains(outside) ? cutAt(outside) : nullptr;
        if (!cut)
            return blocks_.normalBetween(inside, outside);
        if (!cut->chip->faces(inside))
            return cut->chip->normal();
        return cut->other && !cut->other->faces(inside) ? cut->other->normal() : outside - inside;
    }

private:
    const Cut* cutAt(const glm::dvec3& point) const {
        if (const auto found = cuts_.find(glm::floor(point)); found != cuts_.end())
            for (const Cut& cut : found->second)
                if (cut.holds(point))
                    return &cut;
        return nullptr;
    }

    fit::BlockField blocks_;
    const CutsByCell& cuts_;
};

/// Those whose blocks lose something. A cut's box holds many that it misses.
Octree cellsThatAreCut(const Octree& blocks, const CutsByCell& cuts) {
    OctreeBuilder cells;
    fit::BlockField before(blocks);
    BevelledField after(blocks, cuts);
    for (const auto& [cell, unused] : cuts) {
        for (int i = 0; i < fit::subcellCount; ++i) {
            const glm::dvec3 point = glm::dvec3(cell) + glm::dvec3(fit::subcellAt(i)) * 0.3 + 0.05;
            if (before.contains(point) && !after.contains(point)) {
                cells.set(cell, markerBlock);
                break;
            }
        }
    }
    return cells.finish();
}

} // namespace

std::vector<Edit> editsBevelling(const Grid& grid, const std::vector<SharpEdge>& edges, double size,
                                 Progress progress) {
    std::vector<Chip> chips;
    chips.reserve(edges.size());
    for (const SharpEdge& edge : edges)
        chips.emplace_back(edge, size);
    const CutsByCell cuts = cutsOf(grid, edges, chips, size, progress.stage(0, 0.1));
    const Octree cells = cellsThatAreCut(grid.blocks, cuts);
    if (cells.empty())
        return {};
    const Octree near = treeOf(dilated(masksOf(cells), 2));
    fit::Surface surface(cells, without(within(grid.blocks, near), cells));
    fit::sampleField(
        surface, [&] { return std::make_unique<BevelledField>(grid.blocks, cuts); },
        progress.stage(0.1, 0.4));
    const fit::Labelling labelling =
        fit::solve(surface, grid.shapeSet, fit::mirrorsThrough(cells.bounds()), progress.stage(0.4, 1));
    const Octree left = surface.treeOf([&](std::uint32_t site) {
        return labelling.library.posed(grid.blocks.get(surface.sites[site].cell), labelling.labels[site]);
    });
    return {{EditMode::Erase, without(cells, left)}, {EditMode::Replace, left}};
}

} // namespace hw
