#pragma once

#include "core/fit/forms/warp.h"
#include "core/model/mirror_plane.h"
#include "editor/tools/handles.h"

#include <QCoreApplication>

namespace hw {

enum class Reshaping { Scale, Taper, Shear };

/// From the middle of the box to each handle, in halves of its size: its faces, or for a taper its edges.
std::vector<glm::ivec3> cageHandles(Reshaping kind);

/// One drag of a handle of the box around the selection.
class CageDrag {
    Q_DECLARE_TR_FUNCTIONS(hw::CageDrag)

public:
    CageDrag(Reshaping kind, const Bounds& box, const glm::ivec3& handle, const Symmetry& symmetry,
             const ToolInput& start);

    void follow(const ToolInput& input);
    const Warp& warp() const { return warp_; }
    QStringList numberNames() const;
    QString label() const;

private:
    /// Moves one side of `end` out to give it that size, or both sides.
    void resize(Bounds& end, int axis, double size, bool evenly) const;
    bool isEven(int axis, const ToolInput& input) const;
    void scale(const glm::dvec3& offset, const ToolInput& input);
    void taper(const glm::dvec3& offset, const ToolInput& input);
    void shear(const glm::dvec3& offset, const ToolInput& input);

    Reshaping kind_;
    Bounds box_;
    glm::ivec3 handle_;
    Symmetry symmetry_;
    HandleDrag drag_;
    Warp warp_;
    /// The end that is being changed.
    int end_ = 0;
};

} // namespace hw
