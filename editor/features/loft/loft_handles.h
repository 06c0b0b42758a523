#pragma once

#include "core/model/loft.h"
#include "core/model/mirror_plane.h"
#include "editor/tools/handles.h"

#include <QCoreApplication>

namespace hw {

/// What a loft can be held by.
struct LoftHandle {
    enum class Kind { Corner, Middle, Side, Run };

    Kind kind = Kind::Middle;
    /// For a run, the station that it starts at.
    std::size_t station = 0;
    /// The number of a corner, or the Direction of a side.
    int part = 0;
    Sketch::Dot dot;
};

/// Only the `chosen` station shows its corners. Its handles come first, so it wins where several coincide.
std::vector<LoftHandle> handlesOf(const Loft& loft, std::optional<std::size_t> chosen);
/// Its stations, and its lines from end to end.
Sketch sketchOf(const Loft& loft, std::optional<std::size_t> chosen);

/// One drag of a handle. Holding a run splits it, and drags the new station.
class LoftDrag {
    Q_DECLARE_TR_FUNCTIONS(hw::LoftDrag)

public:
    LoftDrag(Loft loft, LoftHandle handle, const Symmetry& symmetry, const ToolInput& start);

    std::size_t station() const { return handle_.station; }
    Loft follow(const ToolInput& input);
    QStringList numberNames() const;

private:
    void dragSide(Station& station, const glm::dvec3& to, const ToolInput& input) const;

    Loft start_;
    LoftHandle handle_;
    Symmetry symmetry_;
    /// Across x and y: whether the loft lies evenly about a mirror plane, and so must stay.
    std::array<bool, 2> mirrored_{};
    HandleDrag drag_;
};

} // namespace hw
