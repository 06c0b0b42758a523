#pragma once

#include "core/fit/solver/message_passing.h"
#include "core/fit/solver/pose_library.h"

#include <mutex>

namespace hw::fit {

/// The poses that best stand for a plane, by its direction and by how much of the cell lies behind it. Each
/// list is worked out when it is first asked for, by any thread.
class PlanePoses {
public:
    /// With empty and full.
    using List = std::array<Label, MessagePassing::options>;

    explicit PlanePoses(const PoseLibrary& library);
    const List& near(const glm::vec3& facing, int total);

private:
    struct Entry {
        std::once_flag made;
        List labels{};
    };

    const PoseLibrary& library_;
    std::vector<Entry> entries_;
};

} // namespace hw::fit
