#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

#include <QCoreApplication>

namespace hw {

struct Part {
    /// Translated for a built-in part; otherwise the file's name.
    QString name;
    QString path;
    bool builtIn = false;
};

/// The parts that come with the program, and the `.ship` files in one folder of the user's.
class PartLibrary {
    Q_DECLARE_TR_FUNCTIONS(hw::PartLibrary)

public:
    explicit PartLibrary(QString folder = defaultFolder()) : folder_(std::move(folder)) {}

    static QString defaultFolder();
    const QString& folder() const { return folder_; }

    /// The user's own by name, then the built-in ones.
    std::vector<Part> parts() const;
    /// Throws FileError.
    static Ship load(const Part& part, const CatalogPtr& catalog, Progress progress = {});

    /// Why a part cannot have this name; empty where it can.
    static QString faultInName(const QString& name);
    QString pathFor(const QString& name) const;
    /// Writes over a part of that name. Throws FileError.
    void save(const QString& name, const Ship& piece, Progress progress = {}) const;

private:
    QString folder_;
};

} // namespace hw
