#pragma once

#include "core/formats/format.h"
#include "core/formats/mesh/mesh_options.h"

#include <QTemporaryDir>

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace hw::test {

/// An import, in words that a test can compare and print.
struct Imported {
    Octree blocks;
    /// As "4 4 16".
    QString size;
    /// As "#0000ff:64 #ff0000:64" and "glass:2 hull:4", both sorted.
    QString colors;
    QString types;
    /// The warnings, or the cause of a refusal.
    QString said;
};

Imported imported(const QString& path, const MeshImportOptions& options);

/// A scratch folder for meshes and their companions.
class MeshFolder {
public:
    /// Also tells the importer which program reads meshes.
    MeshFolder();

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Returns its path.
    QString put(const QString& name, const QByteArray& bytes) const;
    Imported read(const QString& name, const QByteArray& bytes,
                  const MeshImportOptions& options = {.length = 8}) const;

private:
    QTemporaryDir folder_;
};

/// A PNG file of one row, from 0xAARRGGBB.
QByteArray pngRow(const std::vector<std::uint32_t>& pixels);

} // namespace hw::test
