#pragma once

class QByteArray;
struct aiScene;

namespace hw {

/// Assimp gives a whole 3MF object one colour, and knows no colour groups. This reads each triangle's colours
/// from the archive, and puts them into the scene's meshes as vertex colours.
void restore3mfColors(const aiScene& scene, const QByteArray& archive);

} // namespace hw
