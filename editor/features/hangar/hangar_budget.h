#pragma once

#include "editor/features/hangar/hangar_model.h"

namespace hw {

/// The memory that a hangar's files may take together, with what drawing them takes.
struct HangarBudget {
    std::size_t bytes = std::size_t{1} << 30;

    /// For each of that many images, which share half of the budget. It goes in halves, so that one more
    /// image seldom changes it.
    qint64 pixelsForEach(std::size_t images) const;
    /// What that many images leave for ships and meshes.
    std::size_t bytesBeside(std::size_t images) const;
    /// Of a ship or a mesh. An image counts through its share instead.
    static std::size_t bytesOf(const HangarModel& model);
};

} // namespace hw
