#pragma once

class QByteArray;

namespace hw {

// These throw MeshNote unless the file holds all the vertices and faces that its header declares.
void checkPlyCounts(const QByteArray& bytes);
void checkOffCounts(const QByteArray& bytes);

} // namespace hw
