#include "editor/document/edit_command.h"

namespace hw {

EditCommand::EditCommand(Document& document, const QString& name, ShipChange change, State before,
                         State after, QString mergeKey)
    : QUndoCommand(name), document_(document), change_(std::move(change)), before_(std::move(before)),
      after_(std::move(after)), mergeKey_(std::move(mergeKey)) {}

void EditCommand::redo() {
    play(change_, after_);
}

void EditCommand::undo() {
    play(change_.reversed(), before_);
}

int EditCommand::id() const {
    return mergeKey_.isEmpty() || !change_.bricks.empty() ? -1 : 0;
}

bool EditCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const EditCommand&>(*other);
    if (next.mergeKey_ != mergeKey_)
        return false;
    change_.after = next.change_.after;
    after_ = next.after_;
    return true;
}

void EditCommand::play(ShipChange change, const State& state) {
    Ship ship = document_.committedShip();
    // Types may have been added since this step was made; they stay.
    change.before.catalog = change.after.catalog = ship.catalog;
    static_cast<ShipProperties&>(ship) = change.after;

    std::vector<PlacedBrick> bricks;
    bricks.reserve(change.bricks.size());
    for (const BrickChange& brick : change.bricks)
        bricks.push_back({brick.coord, brick.after});
    ship.blocks.setBricks(std::move(bricks));
    document_.settle(std::move(ship), change, state.revision, state.selection);
}

} // namespace hw
