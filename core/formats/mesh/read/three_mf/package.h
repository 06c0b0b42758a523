#pragma once

#include "core/formats/mesh/zip_archive.h"

#include <map>

namespace hw::threemf {

/// The parts of a 3MF file, by any spelling of their paths. All of it throws MeshNote.
class Package {
public:
    /// `archive` must outlive this.
    explicit Package(const QByteArray& archive);

    /// The same for every spelling of a path.
    static QString keyOf(QStringView path);

    bool has(const QString& path) const { return places_.contains(keyOf(path)); }
    /// As the archive spells it, for messages.
    QString nameOf(const QString& path) const;
    QByteArray content(const QString& path) const;
    /// The path of the model that has the build.
    QString rootModel() const;

private:
    ZipReader zip_;
    QStringList names_;
    std::map<QString, qsizetype> places_;
};

} // namespace hw::threemf
