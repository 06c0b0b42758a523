#include "editor/document/document.h"

#include "core/model/octree_algebra.h"
#include "editor/document/edit_command.h"
#include "editor/document/transaction.h"

#include <QFileInfo>

#include <stdexcept>

namespace hw {

Document::Document(Ship ship, QObject* parent)
    : QObject(parent), ship_(ship), committed_(std::move(ship)), history_(new QUndoStack(this)) {}

Document::~Document() {
    if (transaction_)
        transaction_->detach();
}

void Document::reset(Ship ship, Origin origin) {
    emit aboutToReset();
    if (transaction_)
        transaction_->detach();
    ship_ = ship;
    committed_ = std::move(ship);
    selection_ = {};
    section_ = {};
    revision_ = firstRevision_ = ++lastRevision_;
    savedRevision_ = origin.unsaved ? 0 : revision_;
    origin_ = std::move(origin);
    history_->clear();
    emit wasReset();
    emit statusChanged();
}

bool Document::commit(const QString& name, const EditOutcome& outcome) {
    if (!outcome.follows(committed_))
        throw std::logic_error("an edit was worked out for another ship");
    return pushStep(name, outcome.ship(), outcome.selection);
}

bool Document::setProperties(const QString& name, const ShipProperties& properties, const QString& mergeKey) {
    Ship after = committed_;
    static_cast<ShipProperties&>(after) = properties;
    return pushStep(name, std::move(after), {}, mergeKey);
}

bool Document::pushStep(const QString& name, Ship after, std::optional<Octree> selection,
                        const QString& mergeKey) {
    after.catalog = committed_.catalog;
    ShipChange change = ShipChange::between(committed_, after);
    if (change.empty()) {
        if (transaction_)
            transaction_->cancel();
        if (selection)
            setSelection(*selection);
        return false;
    }
    Octree selected = selection ? within(*selection, after.blocks) : selection_;
    if (!selection && !selected.empty()) {
        std::vector<PlacedBrick> left;
        for (const BrickChange& brick : change.bricks)
            left.push_back({brick.coord, masked(selected.brickAt(brick.coord), maskOf(brick.after))});
        selected.setBricks(std::move(left));
    }
    const EditCommand::State from{revision_, selection_};
    const EditCommand::State to{++lastRevision_, selected};
    history_->push(new EditCommand(*this, name, std::move(change), from, to, mergeKey));
    return true;
}

void Document::apply(Ship shown) {
    const ShipChange change = ShipChange::between(ship_, shown);
    ship_ = std::move(shown);
    if (!change.empty())
        emit changed(change);
}

void Document::settle(Ship ship, const ShipChange& change, Revision revision, const Octree& selection) {
    if (transaction_)
        transaction_->detach();
    committed_ = ship;
    revision_ = revision;
    const bool reselected = !selection_.isSameTree(selection);
    selection_ = selection;
    apply(std::move(ship));
    emit committed(change);
    if (reselected)
        emit selectionChanged();
    emit statusChanged();
}

Octree Document::adopt(const Ship& other) {
    Catalog catalog = *committed_.catalog;
    Octree blocks = withTypesOf(catalog, other.blocks, *other.catalog);
    if (catalog.types().size() != committed_.catalog->types().size())
        setCatalog(std::make_shared<const Catalog>(std::move(catalog)));
    return blocks;
}

void Document::setCatalog(CatalogPtr catalog) {
    // No undo leads back to the figures that are in the file.
    const std::vector<BlockType>& known = committed_.catalog->types();
    if (!std::equal(known.begin(), known.end(), catalog->types().begin()))
        savedRevision_ = 0;
    Ship after = committed_;
    after.catalog = std::move(catalog);
    const ShipChange change = ShipChange::between(committed_, after);
    settle(std::move(after), change, revision_, selection_);
}

bool Document::markSaved(const QString& path, Revision written) {
    if (written < firstRevision_)
        return false;
    origin_ = {path, path, false};
    savedRevision_ = written;
    if (written == revision_)
        history_->setClean();
    else
        history_->resetClean();
    emit statusChanged();
    return true;
}

QString Document::displayName() const {
    const QString path = origin_.savePath.isEmpty() ? origin_.sourcePath : origin_.savePath;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).completeBaseName();
}

Octree Document::selectedBlocks() const {
    return within(committed_.blocks, selection_);
}

void Document::setSelection(const Octree& cells) {
    Octree filled = within(cells, committed_.blocks);
    if (filled == selection_)
        return;
    selection_ = std::move(filled);
    emit selectionChanged();
}

void Document::setSection(const Section& section) {
    if (section == section_)
        return;
    section_ = section;
    emit sectionChanged();
}

} // namespace hw
