#include "core/mesh/export/exact_point.h"

namespace hw {

int Fractions::add(const glm::ivec2& numerators, int denominator) {
    const std::lock_guard lock(mutex_);
    const auto [entry, isNew] =
        numbers_.try_emplace({numerators.x, numerators.y, denominator}, static_cast<int>(values_.size()));
    if (isNew) {
        const glm::dvec2 value = glm::dvec2(numerators) / static_cast<double>(denominator);
        values_.insert(values_.end(), {{0, value.x, value.y}, {value.y, 0, value.x}, {value.x, value.y, 0}});
    }
    return entry->second;
}

} // namespace hw
