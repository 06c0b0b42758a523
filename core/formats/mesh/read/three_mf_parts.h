#pragma once

class QByteArray;

namespace hw {

/// Slicers keep each object of a 3MF project in a model file of its own, and Assimp reads only the first.
/// This gives an archive with all of them in one file, without what is no part of the print, such as a
/// modifier's volume. Throws MeshNote.
QByteArray withOne3mfModel(const QByteArray& archive);

} // namespace hw
