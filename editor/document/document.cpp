#include "editor/document/document.h"

#include "core/look/look.h"
#include "core/model/bodies/posed.h"
#include "core/model/octree_algebra.h"
#include "core/storage/failure.h"
#include "editor/document/transaction.h"

#include <QFileInfo>

#include <stdexcept>

namespace hw {

Document::Document(Ship ship, QObject* parent)
    : QObject(parent), ship_(ship), committed_(std::move(ship)), grid_(ship_), committedGrid_(ship_),
      history_(std::make_unique<History>(std::bind_front(&Document::play, this))) {}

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
    active_ = mainBody;
    grid_ = committedGrid_ = ship_.gridOf(active_);
    selection_ = {};
    section_ = {};
    outsideHistory_.clear();
    revision_ = firstRevision_ = ++lastRevision_;
    savedRevision_ = origin.unsaved ? 0 : revision_;
    origin_ = std::move(origin);
    history_->clear();
    emit wasReset();
    emit statusChanged();
}

void Document::setActiveBody(BodyId id) {
    if (id == active_ || !committed_.bodies().contains(id))
        return;
    if (transaction_)
        transaction_->cancel();
    active_ = id;
    grid_ = committedGrid_ = committed_.gridOf(id);
    selection_ = {};
    emit activeBodyChanged();
    emit selectionChanged();
}

Box Document::shown() const {
    return shownIn(committed_, active_, section_.shown());
}

void Document::requireEditable() const {
    requireBlocksUnlocked(committed_, active_);
    if (!committed_.bodies().node(active_).visible)
        throw FileError(tr("“%1” is hidden. Show it in the Outliner, or work in another body.")
                            .arg(QString::fromStdString(committed_.bodies()[active_].name)));
}

bool Document::commit(const QString& name, const EditOutcome& outcome) {
    if (!outcome.follows(committedGrid_))
        throw std::logic_error("an edit was worked out for another ship");
    requireEditable();
    Ship after = committed_;
    if (outcome.replacedPaint && outcome.grid().blocks != committedGrid_.blocks)
        after = withLiveriesFollowing(std::move(after), outcome.replacedPaint->first,
                                      outcome.replacedPaint->second);
    after.setGrid(active_, outcome.grid());
    return pushStep(name, {withGridsFollowing(committed_, std::move(after), active_, outcome.carried)},
                    outcome.selection);
}

bool Document::setProperties(const QString& name, const GridProperties& properties, const QString& mergeKey) {
    Grid grid = committedGrid_;
    static_cast<GridProperties&>(grid) = properties;
    Ship after = committed_;
    after.setGrid(active_, grid);
    return pushStep(name, {std::move(after)}, {}, mergeKey);
}

bool Document::setAttachments(const QString& name, const Attachments& attachments, const QString& mergeKey) {
    Ship after = committed_;
    after.attachments = attachments;
    return pushStep(name, {std::move(after)}, {}, mergeKey);
}

bool Document::setLook(const QString& name, const Look& look, const QString& mergeKey) {
    return setAttachments(name, withLook(committed_, look).attachments, mergeKey);
}

bool Document::restructure(const QString& name, const BodyOutcome& outcome, const QString& mergeKey) {
    return pushStep(name, outcome, {}, mergeKey);
}

Document::Bookmark Document::bookmark() const {
    return {revision_, history_->redoable()};
}

void Document::forgetStepAfter(const Bookmark& bookmark) {
    if (bookmark.revision == revision_ || !history_->canUndo() ||
        history_->step(history_->index() - 1).before.revision != bookmark.revision)
        return;
    history_->undo();
    history_->setRedoable(bookmark.redoable);
}

bool Document::pushStep(const QString& name, const BodyOutcome& outcome, std::optional<Octree> selection,
                        const QString& mergeKey) {
    Ship after = outcome.ship;
    after.catalog = committed_.catalog;
    after.requireWithinLimits();
    ShipChange change = ShipChange::between(committed_, after);
    if (change.empty()) {
        if (transaction_)
            transaction_->cancel();
        if (selection)
            setSelection(*selection);
        return false;
    }

    BodyId active = outcome.active.value_or(active_);
    while (!after.bodies().contains(active))
        active = committed_.bodies()[active].parent;
    const BodyId owner = after.bodies().node(active).owner;
    const bool staysInGrid = active == active_ && owner == committed_.bodies().node(active).owner;
    Octree selected = selection     ? within(*selection, after.blocksOf(active))
                      : staysInGrid ? selection_
                                    : Octree();
    if (const auto edited = std::ranges::find(change.blocks, owner, &ShipChange::OfBody::body);
        !selection && !selected.empty() && edited != change.blocks.end()) {
        std::vector<PlacedBrick> left;
        for (const BrickChange& brick : edited->bricks)
            left.push_back({brick.coord, masked(selected.brickAt(brick.coord), maskOf(brick.after))});
        selected.setBricks(std::move(left));
    }
    const State from{revision_, selection_, active_};
    const State to{++lastRevision_, selected, active};
    // Merging would leave no way back to the saved state.
    history_->push({name, std::move(change), from, to, mergeKey}, isModified());
    return true;
}

void Document::apply(Ship shown) {
    std::swap(ship_, shown);
    grid_ = ship_.gridOf(active_);
    announceShown(shown);
}

void Document::announceShown(const Ship& former) {
    if (const ShipChange change = ShipChange::between(former, ship_); !change.empty())
        emit changed(change);
}

void Document::play(ShipChange change, const State& state) {
    // Types may have been added since this step was made; they stay.
    change.before.catalog = change.after.catalog = committed_.catalog;
    for (const auto& [tag, bytes] : outsideHistory_)
        change.before.attachments[tag] = change.after.attachments[tag] = bytes;
    settle(change.appliedTo(committed_), change, state);
}

void Document::settle(Ship ship, const ShipChange& change, const State& state) {
    Settled fallback{committed_, committed_, {revision_, selection_, active_}};
    Ship shown = ship;
    const Settled former = exchange({std::move(ship), std::move(shown), state});
    try {
        announce(former, change);
    } catch (...) {
        const Settled cancelled = exchange(std::move(fallback));
        announce(cancelled, ShipChange::between(cancelled.committed, committed_));
        throw;
    }
}

Document::Settled Document::exchange(Settled next) {
    if (transaction_)
        transaction_->detach();
    std::swap(committed_, next.committed);
    std::swap(ship_, next.shown);
    std::swap(revision_, next.state.revision);
    std::swap(selection_, next.state.selection);
    std::swap(active_, next.state.active);
    grid_ = committedGrid_ = committed_.gridOf(active_);
    return next;
}

void Document::announce(const Settled& former, const ShipChange& change) {
    const bool movedOn = former.state.active != active_;
    const bool reselected = !former.state.selection.isSameTree(selection_);
    announceShown(former.shown);
    emit committed(change);
    if (movedOn)
        emit activeBodyChanged();
    if (reselected)
        emit selectionChanged();
    emit statusChanged();
}

Ship Document::adopt(Ship other) {
    Catalog catalog = *committed_.catalog;
    const std::shared_ptr<const Lofts> lofts = other.lofts();
    for (const BodyId owner : other.bodies().owners())
        other.setBlocks(owner, withTypesOf(catalog, other.blocksOf(owner), *other.catalog));
    other.setLofts(lofts);
    if (catalog != *committed_.catalog)
        setCatalog(std::make_shared<const Catalog>(std::move(catalog)));
    other.catalog = committed_.catalog;
    return other;
}

void Document::setCatalog(CatalogPtr catalog) {
    // No undo leads back to the figures that are in the file.
    const std::vector<BlockType>& known = committed_.catalog->types();
    if (!std::equal(known.begin(), known.end(), catalog->types().begin()))
        savedRevision_ = 0;
    Ship after = committed_;
    after.catalog = std::move(catalog);
    const ShipChange change = ShipChange::between(committed_, after);
    settle(std::move(after), change, {revision_, selection_, active_});
}

void Document::attachOutsideHistory(const std::string& tag, const std::string& bytes) {
    savedRevision_ = 0;
    Ship after = committed_;
    after.attachments[tag] = outsideHistory_[tag] = std::make_shared<const std::string>(bytes);
    const ShipChange change = ShipChange::between(committed_, after);
    settle(std::move(after), change, {revision_, selection_, active_});
}

bool Document::markSaved(const QString& path, Revision written) {
    if (written < firstRevision_)
        return false;
    origin_ = {path, path, false};
    savedRevision_ = written;
    emit statusChanged();
    return true;
}

QString Document::displayName() const {
    const QString path = origin_.savePath.isEmpty() ? origin_.sourcePath : origin_.savePath;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).completeBaseName();
}

Octree Document::selectedBlocks() const {
    return within(committedGrid_.blocks, selection_);
}

void Document::setSelection(const Octree& cells) {
    Octree filled = within(cells, committedGrid_.blocks);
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
