#pragma once

#include "core/mesh/export/export_mesh.h"

#include <QString>

namespace hw {

inline constexpr float glassOpacity = 0.4F;

/// What a writer is given.
struct MeshOutput {
    const ExportMesh& mesh;
    QString path;
    bool zUp = false;
    double unitsPerCell = 1;
    Progress progress;

    /// `point` is in cells divided by `parts`.
    glm::vec3 pointOf(const glm::ivec3& point, int parts = 2) const {
        const glm::ivec3 turned = zUp ? glm::ivec3(point.x, -point.z, point.y) : point;
        return glm::dvec3(turned) * (unitsPerCell / parts);
    }
    glm::vec3 normalOf(const FaceNormal& normal) const {
        constexpr std::array inverseRoots{0.0F, 1.0F, 0.70710678F, 0.57735027F};
        const glm::ivec3 n = zUp ? glm::ivec3(normal.x, -normal.z, normal.y) : glm::ivec3(normal);
        return glm::vec3(n) * inverseRoots[n.x * n.x + n.y * n.y + n.z * n.z];
    }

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

    /// The name, with no folder, of a file that goes beside this one: its base name and `ending`.
    QString companionName(const QString& ending) const;
    QString pathBeside(const QString& name) const;
    /// Such as "paint_c8ccd0" or "glass"; safe in every format.
    std::string materialName(const MeshPart& part) const;
};

/// Six lower-case digits.
std::string hexOf(Color color);

// Each streams its file through OutputFile, and throws FileError or Cancelled.
void writeGlb(const MeshOutput& output);
void writeGltf(const MeshOutput& output);
void writeObj(const MeshOutput& output);
void writeStl(const MeshOutput& output);
void writePly(const MeshOutput& output);
void write3mf(const MeshOutput& output);
void writeCollada(const MeshOutput& output);

} // namespace hw
