#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

namespace hw {

class Jobs;
class ToolBox;

/// Changes a document's bodies for the Outliner and the menu. Each change is one undo step. One that is
/// refused does nothing, and becomes a notice that says why.
class BodyEditor {
    Q_DECLARE_TR_FUNCTIONS(hw::BodyEditor)

public:
    BodyEditor(Document& document, Jobs& jobs, ToolBox& tools)
        : document_(document), jobs_(jobs), tools_(tools) {}

    Document& document() const { return document_; }
    /// As it is shown.
    const Body& active() const { return document_.ship().bodies()[document_.activeBody()]; }
    void activate(BodyId id);

    /// Steps in a row with the same non-empty `mergeKey` become one. Returns whether the ship changed.
    bool run(const QString& step, const std::function<BodyOutcome(const Ship&)>& operation,
             const QString& mergeKey = {});
    /// Changes the pose, pivot, joint or sockets of the active body, and so those of its twins.
    bool pose(const QString& step, const std::function<void(Body&)>& change, const QString& mergeKey = {});

    void add();
    void addFromSelection();
    /// The copy floats until it is put down.
    void duplicate(Link link);
    void addMirroredCopy();
    void unlink();
    void merge();
    void remove();
    void rename(BodyId id, const QString& name);
    void setHidden(BodyId id, bool hidden);
    void setLocked(BodyId id, bool locked);
    void setIsolated(bool isolated);
    void reparent(BodyId id, BodyId parent, std::optional<BodyId> next);
    /// One place earlier or later among its siblings.
    void reorder(bool later);
    /// Nothing makes it fixed. A body that has no pivot yet gets one in its middle.
    void setJointKind(std::optional<Joint::Kind> kind);

private:
    void changeOne(const QString& step, BodyId id, const std::function<void(Body&)>& change);

    Document& document_;
    Jobs& jobs_;
    ToolBox& tools_;
};

} // namespace hw
