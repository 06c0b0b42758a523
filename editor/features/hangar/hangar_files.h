#pragma once

#include "editor/document/jobs.h"
#include "editor/features/hangar/hangar_model.h"

namespace hw {

/// The models of the files that a hangar refers to. Each is read once, in a job, and one at a time.
class HangarFiles : public QObject {
    Q_OBJECT

public:
    /// With neither, it is still being read.
    struct Entry {
        std::optional<HangarModel> model;
        QString failure;
    };

    HangarFiles(Jobs& jobs, CatalogPtr catalog) : jobs_(jobs), catalog_(std::move(catalog)) {}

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
    static std::optional<Key> keyOf(const HangarObject& object);
    Jobs::Id read(Jobs::Kind kind, const Key& key, std::function<void(HangarModel)> done,
                  Jobs::OnFailure onFailure);
    void readNext();

    Jobs& jobs_;
    CatalogPtr catalog_;
    std::map<Key, Entry> entries_;
    /// The job under way, and its file unless that is no longer wanted.
    Jobs::Id job_ = 0;
    std::optional<Key> reading_;
};

} // namespace hw
