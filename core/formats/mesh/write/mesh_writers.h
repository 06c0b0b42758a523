#pragma once

#include "core/formats/mesh/asset/asset_materials.h"
#include "core/formats/mesh/mesh_options.h"
#include "core/formats/mesh/write/export_scene.h"
#include "core/model/normal_map.h"

#include <QString>

namespace hw {

/// One mesh of a scene, in the file's axes and unit.
struct MeshOutput {
    const ExportMesh& mesh;
    const std::string& name;
    /// From its cells.
    Placement toFile;
    Progress progress;
    NormalMap turn{toFile};

    /// Adding zero keeps a zero from becoming -0.
    glm::vec3 pointOf(const glm::dvec3& cells) const { return toFile(cells) + 0.0; }
    glm::vec3 pointOf(const ExactPoint& point) const { return pointOf(mesh.positionOf(point)); }
    glm::vec3 normalOf(NormalNumber normal) const { return turn(mesh.normals().unit(normal)) + 0.0; }

    /// Visits some of the mesh's facets, and reports their place among all as the stage `from` to `to`.
    template <class Visitor>
    void forEach(std::span<const Facet> facets, double from, double to, Visitor&& visit) const {
        constexpr std::size_t batch = 4096;
        for (std::size_t first = 0; first < facets.size(); first += batch) {
            progress.stage(from, to).report(&facets[first] - mesh.facets().data(), mesh.facets().size());
            for (const Facet& facet : facets.subspan(first, std::min(batch, facets.size() - first)))
                visit(facet);
        }
    }
};

/// What the writer of a scene is given.
struct SceneOutput {
    /// `toFile` is from ship's cells.
    SceneOutput(const ExportScene& exported, QString filePath, const Placement& toFile, Progress whole);

    const ExportScene& scene;
    QString path;
    Progress progress;
    /// As `scene.meshes`.
    std::vector<MeshOutput> meshes;
};

// Each streams its file through OutputFile, and throws FileError or Cancelled.
void writeStl(const SceneOutput& output);
void writePly(const SceneOutput& output);
void write3mf(const SceneOutput& output, const MeshExportOptions& options);

} // namespace hw
