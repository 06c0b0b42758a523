#pragma once

#include "core/operations/body_operations.h"
#include "core/operations/edit_outcome.h"
#include "editor/document/history.h"
#include "editor/document/section.h"

#include <QObject>

namespace hw {

struct Look;
class Transaction;

/// The open ship with its history, selection and section view. It lives on the GUI thread; work on other
/// threads takes a copy of `ship()`.
class Document : public QObject {
    Q_OBJECT

public:
    /// Names one state in the history: undoing back to that state gives the same value again.
    using Revision = std::uint64_t;

    /// Where a ship came from.
    struct Origin {
        /// The `.ship` file that Save writes. Empty for a new or imported ship, so that Save asks.
        QString savePath;
        /// The file that it was opened or imported from, if any.
        QString sourcePath;
        /// Whether it is on no disk in this form, as a recovered ship or a voxelized mesh is.
        bool unsaved = false;
    };

    explicit Document(Ship ship, QObject* parent = nullptr);
    ~Document() override;

    /// As it is shown, with the open transaction's preview.
    const Ship& ship() const { return ship_; }
    /// Without that preview: what is saved, and what a stroke picks against.
    const Ship& committedShip() const { return committed_; }

    /// Starts again with another ship and an empty history.
    void reset(Ship ship, Origin origin);

    /// The body that tools, operations and the selection work in. Choosing one is no undo step, but undoing a
    /// step goes back to the body that it was made in.
    BodyId activeBody() const { return active_; }
    /// It drops the selection, and ends an open transaction.
    void setActiveBody(BodyId id);
    /// Those of the active body.
    const Grid& grid() const { return grid_; }
    const Grid& committedGrid() const { return committedGrid_; }
    /// From its cells to the ship's.
    const Placement& placement() const { return ship_.bodies().node(active_).placement; }
    /// Its cells that the section view shows.
    Box shown() const;
    /// Throws a FileError that says why, where it is locked or hidden.
    void requireEditable() const;

    /// What an operation would work on now.
    EditTarget target() const { return {committedGrid_, shown(), selection_}; }
    // Each makes one undo step. A step that changes nothing is not recorded, and gives false.
    // One that runs out of memory is taken back, also where that happens to a listener.

    /// Throws for an outcome that does not follow from the present ship.
    bool commit(const QString& name, const EditOutcome& outcome);
    /// Of the active body. Steps in a row with the same non-empty `mergeKey` become one.
    bool setProperties(const QString& name, const GridProperties& properties, const QString& mergeKey = {});
    /// Its blocks would be dropped without a word.
    bool setProperties(const QString&, const Grid&, const QString& = {}) = delete;
    bool setAttachments(const QString& name, const Attachments& attachments, const QString& mergeKey = {});
    bool setLook(const QString& name, const Look& look, const QString& mergeKey = {});
    /// For a change to the tree of bodies, or to several of them. It must follow from the present ship.
    bool restructure(const QString& name, const BodyOutcome& outcome, const QString& mergeKey = {});

    /// A state in the history, with the steps that could be redone from it.
    struct Bookmark {
        Revision revision = 0;
        std::vector<History::Entry> redoable;
    };
    Bookmark bookmark() const;
    /// Takes back the one step that was made since, if there is one, as if it had never been made.
    void forgetStepAfter(const Bookmark& bookmark);

    EditRules rules() const { return {committedGrid_.symmetry, shown(), committed_.shapeSet}; }

    /// Another ship, with its blocks in this ship's TypeIds. The catalogue only ever grows, outside the
    /// history, so a TypeId that a tool holds stays valid until `wasReset`.
    Ship adopt(Ship other);
    /// `catalog` must have been made by adding to the present one, changing no type's cells or shapes.
    /// Changing a type's figures leaves the ship unsaved.
    void setCatalog(CatalogPtr catalog);
    /// For choices that travel with the ship but are no edit: undo and redo leave them alone. It leaves the
    /// ship unsaved.
    void attachOutsideHistory(const std::string& tag, const std::string& bytes);

    History& history() const { return *history_; }
    Revision revision() const { return revision_; }
    bool isModified() const { return revision_ != savedRevision_; }
    /// Edits made since `written` stay unsaved. Does nothing, and gives false, for a ship that has since been
    /// replaced.
    bool markSaved(const QString& path, Revision written);
    const Origin& origin() const { return origin_; }
    /// The file's name without its extension, or "Untitled".
    QString displayName() const;

    /// Filled cells of the active body. Its blocks do not matter: `selectedBlocks` has the body's.
    const Octree& selection() const { return selection_; }
    Octree selectedBlocks() const;
    /// Not an undo step, but undoing an edit brings back the selection that it had.
    void setSelection(const Octree& cells);

    const Section& section() const { return section_; }
    void setSection(const Section& section);

signals:
    /// `ship()` changed: by a preview, an edit, an undo or a redo.
    void changed(const hw::ShipChange& change);
    /// `committedShip()` changed: by an edit, an undo, a redo or new types. Follows `changed`.
    void committed(const hw::ShipChange& change);
    /// The last moment at which TypeIds of the present ship may be used.
    void aboutToReset();
    /// Everything changed. No other signal but `statusChanged` reports a reset.
    void wasReset();
    /// The name, the path or `isModified` may have changed.
    void statusChanged();
    /// Another body is the active one. It follows `changed` and `committed`.
    void activeBodyChanged();
    void selectionChanged();
    void sectionChanged();

private:
    friend class Transaction;

    using State = HistoryStep::State;
    struct Settled {
        Ship committed;
        Ship shown;
        State state;
    };

    /// Without a selection, what is left of the present one stays.
    bool pushStep(const QString& name, const BodyOutcome& outcome, std::optional<Octree> selection = {},
                  const QString& mergeKey = {});
    /// Every change of `ship()` goes through here.
    void apply(Ship shown);
    void announceShown(const Ship& former);
    void play(ShipChange change, const State& state);
    /// Makes `ship` the committed state, which ends an open transaction.
    void settle(Ship ship, const ShipChange& change, const State& state);
    /// It allocates nothing, and returns what it replaced.
    Settled exchange(Settled next);
    void announce(const Settled& former, const ShipChange& change);

    Ship ship_;
    Ship committed_;
    BodyId active_ = mainBody;
    Grid grid_;
    Grid committedGrid_;
    Octree selection_;
    Section section_;
    Origin origin_;
    Attachments outsideHistory_;
    std::unique_ptr<History> history_;
    Transaction* transaction_ = nullptr;
    Revision revision_ = 1;
    Revision firstRevision_ = 1;
    Revision lastRevision_ = 1;
    Revision savedRevision_ = 1;
};

} // namespace hw
