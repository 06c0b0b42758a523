#pragma once

#include "core/base/parallel.h"
#include "core/mesh/export/material_groups.h"
#include "core/mesh/export/merged_faces.h"

namespace hw {

/// Gives each facet a place, so that those of one group of materials lie together.
class MaterialOrder {
public:
    explicit MaterialOrder(const MergedFaces& faces);

    const MaterialGroups& groups() const { return groups_; }
    std::size_t size() const { return starts_.back(); }
    /// The number of groups may be asked too, and gives the size.
    std::size_t startOf(std::size_t group) const { return starts_[group]; }

    /// Calls `visit(place, facet)` for each, on all cores.
    template <class Visitor>
    void forEachFacet(const Visitor& visit, Progress progress = {}) const {
        const auto work = [&](std::size_t batch) {
            std::vector<std::size_t> next = firstPlaces_[batch];
            faces_.batches[batch].forEachFacet(faces_.normals, [&](const Facet& facet) {
                visit(next[groups_.indexFor(facet.material)]++, facet);
            });
        };
        parallelFor(faces_.batches.size(), work, progress);
    }

private:
    const MergedFaces& faces_;
    MaterialGroups groups_;
    std::vector<std::size_t> starts_;
    /// By batch and group.
    std::vector<std::vector<std::size_t>> firstPlaces_;
};

} // namespace hw
