#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace hw {

/// Moves and turns the selected blocks, each time as one undo step. In a run of such steps the blocks that
/// they cover come back once they have passed.
class SelectionMover {
    Q_DECLARE_TR_FUNCTIONS(hw::SelectionMover)

public:
    /// The blocks in hand, and the planes that they are mirrored in when they are put down.
    struct Load {
        Octree blocks;
        Symmetry symmetry;
    };

    explicit SelectionMover(const ToolContext& context) : context_(context) {}

    /// A selection that is its own mirror image is moved across the plane by its positive half, so that the
    /// ship stays symmetric, and along the plane as it is. The whole ship takes its planes with it.
    Load loadFor(const glm::ivec3& offset) const;
    void move(const glm::ivec3& offset);
    void turn(const AxisMap& map);

private:
    bool continuesRun() const;
    Octree selected() const;
    bool isWholeShip(const Octree& blocks) const;
    void rearrange(const QString& name, const Load& load, const AxisMap& map, const glm::ivec3& offset);

    ToolContext context_;
    /// The state that the last step left, and the ship as it would be without the selection.
    Document::Revision revision_ = 0;
    Octree selection_;
    Section section_;
    std::shared_ptr<const Octree> beneath_;
};

} // namespace hw
