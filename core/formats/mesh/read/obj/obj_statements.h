#pragma once

#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// What the lines of an OBJ file say, before its materials are known.
struct ObjStatements {
    /// Places from 0, which may be beyond the lists' ends. -1 stands for none.
    struct Corner {
        int vertex;
        int coordinate;
    };
    struct Face {
        std::uint32_t firstCorner;
        std::uint32_t cornerCount;
        std::uint32_t material;
    };
    /// An object's own faces are a group with no name, which comes before its other groups.
    struct Group {
        QString object;
        QString name;
        std::vector<Face> faces;
    };

    /// Throws MeshNote.
    ObjStatements(std::string_view text, SceneBuilder& scene);

    std::vector<glm::vec3> vertices;
    /// By vertex, up to the last that has one.
    std::vector<std::optional<glm::vec3>> colors;
    std::vector<glm::vec2> coordinates;
    std::vector<Corner> corners;
    std::vector<Group> groups;
    /// The first is empty, for faces that have none.
    QStringList materials;
    /// What follows each `mtllib`.
    QStringList libraries;
};

} // namespace hw
