#pragma once

#include "core/model/box.h"

#include <vector>

namespace hw {

/// Numbers points in the order in which they are first added. Threads may search it at once.
class PointIndex {
public:
    std::uint32_t add(const glm::ivec3& point) {
        if (points_.size() * 2 >= table_.size())
            grow();
        std::uint32_t& entry = table_[slotOf(point)];
        if (entry == 0) {
            points_.push_back(point);
            entry = static_cast<std::uint32_t>(points_.size());
        }
        return entry - 1;
    }

    bool contains(const glm::ivec3& point) const { return table_[slotOf(point)] != 0; }
    /// The point must have been added.
    std::uint32_t numberOf(const glm::ivec3& point) const { return table_[slotOf(point)] - 1; }
    const std::vector<glm::ivec3>& points() const { return points_; }

private:
    std::size_t slotOf(const glm::ivec3& point) const {
        const std::size_t hash = CellHash()(point) * 0x9E3779B97F4A7C15;
        std::size_t slot = hash >> 32 & (table_.size() - 1);
        while (table_[slot] != 0 && points_[table_[slot] - 1] != point)
            slot = (slot + 1) & (table_.size() - 1);
        return slot;
    }

    void grow() {
        table_.assign(table_.size() * 4, 0);
        for (std::uint32_t i = 0; i < points_.size(); ++i)
            table_[slotOf(points_[i])] = i + 1;
    }

    /// A place in `points_` plus one, or zero where free.
    std::vector<std::uint32_t> table_ = std::vector<std::uint32_t>(64);
    std::vector<glm::ivec3> points_;
};

} // namespace hw
