#pragma once

#include "editor/document/transaction.h"
#include "editor/tools/tool.h"

namespace hw {

/// Drags a property of the ship, such as a mirror plane, with a gizmo. A drag is one undo step.
template <class Gizmo>
class PropertyDragTool : public Tool {
public:
    using Tool::Tool;

    void release(const ToolInput& /*input*/) override {
        if (transaction_)
            transaction_->commit(stepName());
        cancel();
    }

    QStringList numberNames() const override { return gizmo_.numberNames(); }

    bool cancel() override {
        const bool wasDragging = gizmo_.isDragging();
        gizmo_.release();
        transaction_.reset();
        return wasDragging;
    }

protected:
    virtual QString stepName() const = 0;

    Gizmo gizmo_;
    /// Open during a drag.
    std::optional<Transaction> transaction_;
};

} // namespace hw
