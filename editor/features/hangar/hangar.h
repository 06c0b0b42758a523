#pragma once

#include "core/hangar/hangar_layout.h"
#include "editor/features/hangar/hangar_files.h"

namespace hw {

class Document;

/// The objects around a document's ship. The document holds them, so each change here is an undo step.
/// Changes throw FileError, and do nothing, where the hangar is full or has a `problem`.
class Hangar : public QObject {
    Q_OBJECT

public:
    /// Other ships start with the types of `catalog`.
    Hangar(Document& document, Jobs& jobs, CatalogPtr catalog, HangarBudget budget = {});

    /// As they are shown, with absolute paths.
    const std::vector<HangarObject>& objects() const { return layout_.objects; }
    /// Why the ship's hangar cannot be read, if so. It is then saved as it came.
    const QString& problem() const { return problem_; }
    /// Why the object is shown as a placeholder. Empty if it is not, or its file is still being read.
    QString problemOf(const HangarObject& object) const;
    /// Whether it is an image that is shown with fewer pixels, to fit the budget.
    bool isReduced(const HangarObject& object) const;
    static QString nameOf(const HangarObject& object);

    /// Null for none. Selecting is not an undo step.
    const HangarObject* selected() const { return layout_.find(selected_); }
    void select(int id);

    /// Gives it an id, and a size and a place that suit the ship. Its file is read first, in a job; one that
    /// cannot be read adds nothing.
    void add(const HangarObject& object);
    /// Replaces the object of that id. Changes in a row with the same `mergeKey` are one step.
    void change(const QString& step, const HangarObject& object, const QString& mergeKey = {});
    /// The ship's attachments after such a change, for a preview.
    Attachments attachmentsWith(const HangarObject& object) const;
    void remove(int id);
    /// Also drops a hangar that cannot be read.
    void removeAll();
    /// Reads the files again.
    void reload();

    /// The visible objects; with `outlined`, the selected one has a box around it.
    SceneObjects scene(bool outlined) const;
    static int objectIdOf(SceneObjectId id);
    Box cellsOf(const HangarObject& object) const;

signals:
    /// The objects, their looks or the selection changed.
    void changed();
    void added(const QStringList& warnings);

private:
    void follow();
    void startWithNewShip();
    Attachments attachmentsWith(const HangarLayout& layout) const;
    /// Nothing for a placeholder.
    std::optional<HangarModel> modelOf(const HangarObject& object) const;
    void place(HangarObject object, const HangarModel& model);

    Document& document_;
    HangarFiles files_;
    HangarModel figure_ = HangarModel::figure();
    HangarModel placeholder_ = HangarModel::placeholder();
    /// What `layout_` and the last scene were made from.
    std::shared_ptr<const std::string> bytes_;
    std::pair<Box, double> ownSize_;
    HangarLayout layout_;
    QString problem_;
    int selected_ = 0;
};

} // namespace hw
