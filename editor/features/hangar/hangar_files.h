#pragma once

#include "editor/document/jobs.h"
#include "editor/features/hangar/hangar_budget.h"

namespace hw {

/// The models of the files that a hangar refers to, within its budget. They are read in one job at a time.
class HangarFiles : public QObject {
    Q_OBJECT

public:
    /// With neither a model nor a failure, it is still being read.
    struct Entry {
        std::optional<HangarModel> model;
        QString failure;
        /// Of the budget. Without a model, what it would have taken.
        std::size_t bytes = 0;
        /// The limit that it was read with.
        qint64 maxPixels = 0;
    };

    HangarFiles(Jobs& jobs, CatalogPtr catalog, HangarBudget budget)
        : jobs_(jobs), catalog_(std::move(catalog)), budget_(budget) {}

    /// Starts reading the files of these objects, and forgets all others.
    void keep(const std::vector<HangarObject>& objects);
    void forgetAll();
    /// Null for an object without a file.
    const Entry* find(const HangarObject& object) const;

    /// Reads a file that the user has just chosen. Editing waits for it, and a failure is shown.
    void readNow(const HangarObject& object, std::function<void(const HangarModel&)> done);

signals:
    void arrived();

private:
    using Key = std::pair<HangarObject::Kind, QString>;
    using Batch = std::vector<std::pair<Key, Entry>>;
    static std::optional<Key> keyOf(const HangarObject& object);
    static Entry read(const Key& key, const CatalogPtr& catalog, qint64 maxPixels, Progress progress);
    /// The first of the files, and as many more as take a moment.
    static Batch readBatch(const std::vector<Key>& keys, const CatalogPtr& catalog, qint64 maxPixels,
                           Progress progress);

    std::size_t imageCount() const;
    /// Ships and meshes past it lose their models. Returns the bytes that are left for another.
    std::size_t keepWithinBudget();
    std::vector<Key> keysToRead(std::size_t bytesLeft) const;
    void readNext();
    void stopReading(const QString& cause);

    Jobs& jobs_;
    CatalogPtr catalog_;
    HangarBudget budget_;
    std::map<Key, Entry> entries_;
    /// The job under way, and its first file unless that is no longer wanted.
    Jobs::Id job_ = 0;
    std::optional<Key> reading_;
};

} // namespace hw
