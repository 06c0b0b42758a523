#pragma once

#include <QDir>

namespace hw {

struct MeshFile {
    QString path;
    /// Without its folder and its extension.
    QString name;
    /// In lower case.
    QString extension;
    QDir folder;
    /// Without a byte-order mark. A reader may change them.
    QByteArray bytes;
    /// Then there are no `bytes`: its reader goes through the file itself.
    bool isBinaryStl = false;
};

/// The regular file that a mesh in `folder` means by `reference`, which may have another system's separators
/// or drive, the wrong letter case, or percent signs. Empty where there is none.
QString findCompanion(const QDir& folder, const QString& reference);

} // namespace hw
