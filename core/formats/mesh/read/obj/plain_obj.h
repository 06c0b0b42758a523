#pragma once

#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// An OBJ file in the one spelling that Assimp reads right. It would skip a vertex that is indented, has a
/// colour with alpha or starts with ".5", which shifts all later ones, and it cuts names at a space.
struct PlainObj {
    /// The colour of a vertex that has none, where others have.
    static constexpr float noColor = -1;

    struct Group {
        QString object;
        QString name;
    };

    /// Throws MeshNote.
    PlainObj(std::string_view original, SceneBuilder& scene);

    /// Its groups and materials are named by their places in the lists below.
    std::string text;
    std::size_t faceCount = 0;
    std::vector<Group> groups;
    /// The first is empty, for faces that have none.
    QStringList materials;
    /// What follows each `mtllib`.
    QStringList libraries;
};

} // namespace hw
