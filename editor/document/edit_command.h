#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace hw {

/// The only kind of undo step. It holds the bricks that changed, never a whole tree.
class EditCommand : public QUndoCommand {
public:
    using State = Document::State;

    EditCommand(Document& document, const QString& name, ShipChange change, State before, State after,
                QString mergeKey);

    Document::Revision revisionBefore() const { return before_.revision; }
    /// For putting a step back above the present one. The stack only takes a step by doing it, so the copy's
    /// first redo and undo change nothing.
    std::unique_ptr<EditCommand> undoneCopy() const;

    void redo() override;
    void undo() override;
    int id() const override;
    bool mergeWith(const QUndoCommand* other) override;

private:
    void play(ShipChange change, const State& state);

    Document& document_;
    ShipChange change_;
    State before_;
    State after_;
    QString mergeKey_;
    int playsToSkip_ = 0;
};

} // namespace hw
