#include "core/formats/mesh/read/three_mf/three_mf_reader.h"

#include "core/formats/mesh/read/three_mf/painter.h"
#include "core/formats/mesh/read/three_mf/slicer_volumes.h"

#include <glm/matrix.hpp>

namespace hw {
namespace threemf {
namespace {

class BuildReader {
public:
    BuildReader(const QByteArray& archive, SceneBuilder& scene)
        : package_(archive), scene_(scene), painter_(package_, scene), root_(modelAt(package_.rootModel())),
          slicerObjects_(slicerObjectsIn(package_, scene)) {}

    void run() {
        for (const Reference& item : root_.build)
            add(root_, item, glm::dmat4(1), -1, {});
    }

private:
    const Model& modelAt(const QString& path) {
        const QString key = Package::keyOf(path);
        const auto known = models_.find(key);
        return known != models_.end()
                   ? known->second
                   : models_.try_emplace(key, package_.nameOf(path), package_.content(path), scene_)
                         .first->second;
    }

    bool isPrinted(const Volume& volume) {
        if (volume.role == Volume::Role::Negative)
            scene_.warn(MeshNote::Kind::NegativeVolume, volume.name);
        return volume.role == Volume::Role::Printed;
    }

    void add(const Model& owner, const Reference& reference, const glm::dmat4& around, int parent,
             const QString& givenName) {
        const Model& model = reference.path.isEmpty() ? owner : modelAt(reference.path);
        const Object& object = resourceOf(model.objects, reference.object, "object");
        if (!object.isPrinted)
            return scene_.noteHiddenFaces();
        constexpr std::size_t maxDepth = 256;
        if (open_.size() == maxDepth || !open_.insert(&object).second)
            throw MeshNote(MeshNote::Kind::Invalid, "component " + QString::number(reference.object));

        const SlicerObject none;
        const auto listed = &model == &root_ ? slicerObjects_.find(reference.object) : slicerObjects_.end();
        const SlicerObject& slicer = listed == slicerObjects_.end() ? none : listed->second;
        const glm::dmat4 place = around * reference.transform;
        const int self =
            scene_.beginObject(givenName.isEmpty() ? slicer.name : givenName, parent, object.name);
        addVolumes(model, object, slicer.volumes, place, self);
        for (std::size_t i = 0; i < object.components.size(); ++i) {
            const Volume* const volume = volumeOf(slicer, i, object.components[i].object);
            if (!volume || isPrinted(*volume))
                add(model, object.components[i], place, self, volume ? volume->name : QString());
        }
        open_.erase(&object);
    }

    /// Two components may share one mesh, so the order counts where it fits.
    static const Volume* volumeOf(const SlicerObject& slicer, std::size_t place, int id) {
        if (place < slicer.volumes.size() && slicer.volumes[place].component == id)
            return &slicer.volumes[place];
        const auto found = std::find_if(slicer.volumes.begin(), slicer.volumes.end(),
                                        [&](const Volume& volume) { return volume.component == id; });
        return found == slicer.volumes.end() ? nullptr : &*found;
    }

    void addVolumes(const Model& model, const Object& object, const std::vector<Volume>& volumes,
                    const glm::dmat4& place, int self) {
        const bool hasRuns = std::any_of(volumes.begin(), volumes.end(),
                                         [](const Volume& volume) { return volume.component < 0; });
        if (!hasRuns || object.faces.empty())
            return addFaces(model, object, object.faces, place);
        for (const Volume& volume : volumes) {
            if (volume.firstFace < 0 || volume.lastFace + 1 < volume.firstFace ||
                volume.lastFace >= std::ssize(object.faces))
                throw MeshNote(MeshNote::Kind::Invalid, "volume " + volume.name);
            if (!isPrinted(volume))
                continue;
            if (volumes.size() > 1)
                scene_.beginObject(volume.name, self);
            addFaces(
                model, object,
                std::span(object.faces).subspan(volume.firstFace, volume.lastFace + 1 - volume.firstFace),
                place);
        }
    }

    void addFaces(const Model& model, const Object& object, std::span<const Face> faces,
                  const glm::dmat4& place) {
        // A mirrored object turns its triangles inside out.
        const bool isMirrored = glm::determinant(glm::dmat3(place)) < 0;
        std::array<FaceCorner, 3> corners;
        for (const Face& face : faces) {
            for (int i = 0; i < 3; ++i) {
                if (face.vertices[i] < 0 || face.vertices[i] >= std::ssize(object.vertices))
                    throw MeshNote(MeshNote::Kind::MissingVertex);
                corners[i].position = place * glm::dvec4(object.vertices[face.vertices[i]], 1);
            }
            const std::uint32_t material = painter_.paint(model, face, corners);
            if (isMirrored)
                std::swap(corners[1], corners[2]);
            scene_.addFace(corners, material);
        }
    }

    Package package_;
    SceneBuilder& scene_;
    Painter painter_;
    std::map<QString, Model> models_;
    const Model& root_;
    std::map<int, SlicerObject> slicerObjects_;
    /// The objects that the one being added lies within.
    std::set<const Object*> open_;
};

} // namespace
} // namespace threemf

void readThreeMf(MeshFile& file, SceneBuilder& scene) {
    scene.content().up = UpAxis::Z;
    threemf::BuildReader(file.bytes, scene).run();
}

} // namespace hw
