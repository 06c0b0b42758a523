#pragma once

#include "editor/document/transaction.h"
#include "editor/features/drawing/drawing_tool.h"

namespace hw {

/// A tool that makes a small edit on each face that a drag passes over, shown live, as one undo step.
class StrokeTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void drag(const ToolInput& input) override;
    void release(const ToolInput& input) override;
    bool cancel() override;

protected:
    /// Its cells are empty where the tool has nothing to do.
    virtual Edit editAt(const Aim& aim, const ToolInput& input) const = 0;
    virtual QString stepName() const = 0;
    /// Why a stroke changed nothing, where that is not plain to see.
    virtual QString excuse() const { return {}; }
    /// How many cells a drag may pass before the next edit. A large brush need not stop at each.
    virtual int spacing() const { return 0; }

    void preview(const Aim& aim, const ToolInput& input) override;
    void begin(const Aim& aim, const ToolInput& input) override;

private:
    std::optional<Transaction> stroke_;
    bool beganOnShip_ = false;
    Aim lastAim_;
    glm::dvec2 lastPixel_{0};
};

} // namespace hw
