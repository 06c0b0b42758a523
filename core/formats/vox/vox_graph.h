#pragma once

#include "core/formats/vox/vox_scene.h"
#include "core/storage/bytes.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace hw::vox {

using Dictionary = std::map<std::string_view, std::string_view>;
Dictionary readDictionary(ByteReader& in);

/// The transforms, groups, shapes and layers of a file. A node may have several parents.
class Graph {
    Q_DECLARE_TR_FUNCTIONS(Graph)

public:
    /// Returns whether the chunk is a node. Its bytes must then outlive the graph and the scene.
    bool addChunk(std::string_view id, ByteReader in);
    bool empty() const { return nodes_.empty(); }

    /// Fills the scene's instances, in the file's order.
    void placeModels(Scene& scene) const;

private:
    struct Node {
        std::string_view name;
        bool hidden = false;
        std::int32_t layer = -1;
        AxisMap rotation;
        glm::ivec3 translation{0};
        std::vector<std::int32_t> children;
        std::optional<std::size_t> model;
    };
    class Walk;

    void readTransform(ByteReader& in, Node& node);
    void readShape(ByteReader& in, Node& node);

    std::map<std::int32_t, Node> nodes_;
    std::set<std::int32_t> hiddenLayers_;
    bool isAnimated_ = false;
};

} // namespace hw::vox
