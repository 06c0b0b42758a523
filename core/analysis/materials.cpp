#include "core/analysis/materials.h"

namespace hw {

std::vector<Material> materialsOf(const Catalog& catalog, const BlockSums& sums,
                                  const std::optional<Stock>& stock) {
    std::map<std::string_view, Material> byId;
    for (const auto& [form, cells] : sums.byForm()) {
        if (!form.isAnchor())
            continue;
        Material& material = byId[catalog[form.type()].id];
        material.type = catalog.plainOf(form.type());
        material.count += cells.count;
        material.byShape[indexOf(form.shape())] += cells.count;
    }
    std::vector<Material> materials;
    for (auto& [id, material] : byId) {
        if (stock) {
            const auto listed = stock->find(id);
            material.inStock = listed == stock->end() ? 0 : listed->second;
        }
        materials.push_back(std::move(material));
    }
    return materials;
}

} // namespace hw
