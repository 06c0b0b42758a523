#include "core/mesh/export/material_order.h"

#include <utility>

namespace hw {

MaterialOrder::MaterialOrder(const MergedFaces& faces)
    : faces_(faces), groups_([&](const auto& visit) {
          for (const FaceBatch& batch : faces.batches)
              batch.forEachMaterial(visit);
      }),
      firstPlaces_(faces.batches.size(), std::vector<std::size_t>(groups_.distinct.size())) {
    // First how many facets there are, then where they go.
    parallelFor(faces.batches.size(), [&](std::size_t batch) {
        faces.batches[batch].forEachMaterial(
            [&](FaceMaterial material) { ++firstPlaces_[batch][groups_.indexFor(material)]; });
    });
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_.distinct.size(); ++group) {
        starts_.push_back(count);
        for (std::vector<std::size_t>& places : firstPlaces_)
            count += std::exchange(places[group], count);
    }
    starts_.push_back(count);
}

} // namespace hw
