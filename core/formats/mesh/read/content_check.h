#pragma once

#include <QByteArray>
#include <QString>

namespace hw {

/// A mesh file's bytes as Assimp should see them. Throws MeshNote where they are not what `extension` says,
/// or are cut short: Assimp would crash on these, or return part of the mesh as a success.
QByteArray checkedContent(QByteArray bytes, const QString& extension);

} // namespace hw
