#include "core/formats/vox/vox_graph.h"

#include "core/storage/failure.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"

namespace hw::vox {
namespace {

constexpr std::size_t maxGraphDepth = 512;
constexpr std::size_t maxNodeVisits = 4 * maxInstances;
/// Far outside the world, and still no sum along a path can overflow.
constexpr int maxTranslation = 1'000'000;

int frameOf(Dictionary& dictionary) {
    return QByteArrayView(dictionary["_f"]).toInt();
}

AxisMap rotationOf(std::string_view text) {
    const int bits = parseInteger(text, 0, 255);
    const std::array columns{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
    if (columns[0] == columns[1] || columns[0] == 3 || columns[1] == 3)
        throw FileError(Graph::tr("The file is damaged: %1 is not a rotation.").arg(bits));
    AxisMap rotation;
    for (int row = 0; row < 3; ++row)
        rotation.images[columns[row]] = directionAlong(row, (bits >> (4 + row) & 1) == 0);
    return rotation;
}

glm::ivec3 translationOf(std::string_view text) {
    const QByteArrayList words = QByteArrayView(text).toByteArray().simplified().split(' ');
    glm::ivec3 translation(0);
    bool isValid = words.size() == 3;
    for (int axis = 0; axis < 3 && isValid; ++axis)
        translation[axis] = words[axis].toInt(&isValid);
    if (!isValid)
        throw FileError(Graph::tr("The file is damaged: \"%1\" is not a position.").arg(excerptOf(text)));
    if (!Box::of(Cell(0)).grown(maxTranslation).contains(translation))
        requireInWorld(Box::of(translation));
    return translation;
}

} // namespace

Dictionary readDictionary(ByteReader& in) {
    Dictionary dictionary;
    for (auto count = in.get<std::uint32_t>(); count > 0; --count) {
        const std::string_view key = viewOf(in.getSized());
        dictionary[key] = viewOf(in.getSized());
    }
    return dictionary;
}

void Graph::readTransform(ByteReader& in, Node& node) {
    node.children.push_back(in.get<std::int32_t>());
    in.take(4);
    node.layer = in.get<std::int32_t>();
    const auto frames = in.get<std::uint32_t>();
    isAnimated_ = isAnimated_ || frames > 1;
    Dictionary first;
    for (std::uint32_t frame = 0; frame < frames; ++frame)
        if (Dictionary key = readDictionary(in); frame == 0 || frameOf(key) < frameOf(first))
            first = std::move(key);
    if (first.contains("_r"))
        node.rotation = rotationOf(first["_r"]);
    if (first.contains("_t"))
        node.translation = translationOf(first["_t"]);
}

void Graph::readShape(ByteReader& in, Node& node) {
    const auto frames = in.get<std::uint32_t>();
    isAnimated_ = isAnimated_ || frames > 1;
    int firstFrame = 0;
    for (std::uint32_t frame = 0; frame < frames; ++frame) {
        const auto model = in.get<std::uint32_t>();
        if (Dictionary key = readDictionary(in); frame == 0 || frameOf(key) < firstFrame) {
            firstFrame = frameOf(key);
            node.model = model;
        }
    }
}

bool Graph::addChunk(std::string_view id, ByteReader in) {
    if (id != "nTRN" && id != "nGRP" && id != "nSHP" && id != "LAYR")
        return false;
    const auto number = in.get<std::int32_t>();
    Node node;
    Dictionary attributes = readDictionary(in);
    node.name = trimmed(attributes["_name"]).substr(0, 4 * std::size_t{limits::maxNameBytes});
    node.hidden = attributes["_hidden"] == "1";
    if (id == "LAYR") {
        if (node.hidden && number >= 0)
            hiddenLayers_.insert(number);
        return false;
    }
    if (id == "nTRN")
        readTransform(in, node);
    else if (id == "nSHP")
        readShape(in, node);
    else
        for (auto count = in.get<std::uint32_t>(); count > 0; --count)
            node.children.push_back(in.get<std::int32_t>());
    nodes_[number] = std::move(node);
    return true;
}

class Graph::Walk {
public:
    Walk(const Graph& graph, Scene& scene) : graph_(graph), scene_(scene) {}

    void visit(std::int32_t number, const Instance& parent) {
        const auto found = graph_.nodes_.find(number);
        if (found == graph_.nodes_.end())
            throw FileError(tr("The file is damaged: its scene lacks the node %1.").arg(number));
        if (std::find(path_.begin(), path_.end(), number) != path_.end())
            throw FileError(
                tr("The file is damaged: its scene has a cycle, through the node %1.").arg(number));
        if (path_.size() == maxGraphDepth)
            throw FileError(
                tr("The scene is nested more than %1 deep, which is the limit.").arg(maxGraphDepth));
        const Node& node = found->second;
        if (++visits_ > maxNodeVisits || (node.model && scene_.instances.size() == maxInstances))
            throw FileError(
                tr("The scene has more than %1 instances, which is the limit.").arg(maxInstances));
        if (node.hidden || graph_.hiddenLayers_.contains(node.layer)) {
            metHidden = true;
            return;
        }
        if (!node.name.empty())
            scene_.objects.push_back({node.name, parent.object});
        const Instance placed{node.model.value_or(0), parent.rotation * node.rotation,
                              parent.rotation(node.translation) + parent.translation,
                              node.name.empty() ? parent.object
                                                : static_cast<int>(scene_.objects.size()) - 1};
        if (node.model && placed.model >= scene_.models.size())
            throw FileError(
                tr("The file has no voxels for the model %1 of its scene. It is damaged, or keeps "
                   "them in another program's own form.")
                    .arg(placed.model));
        if (node.model)
            scene_.instances.push_back(placed);
        path_.push_back(number);
        for (const std::int32_t child : node.children)
            visit(child, placed);
        path_.pop_back();
    }

    bool metHidden = false;

private:
    const Graph& graph_;
    Scene& scene_;
    std::vector<std::int32_t> path_;
    std::size_t visits_ = 0;
};

void Graph::placeModels(Scene& scene) const {
    Walk walk(*this, scene);
    walk.visit(0, {});
    if (walk.metHidden)
        scene.warnings << tr("Hidden parts were left out.");
    if (isAnimated_)
        scene.warnings << tr("The file is an animation; its first frame was read.");
}

} // namespace hw::vox
