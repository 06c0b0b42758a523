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

    /// From the ship's axes to the file's. Subtracting keeps a zero from becoming -0.
    glm::dvec3 turned(const glm::dvec3& vector) const {
        return zUp ? glm::dvec3(vector.x, 0 - vector.z, vector.y) : vector;
    }
    glm::vec3 pointOf(const glm::dvec3& cells) const { return turned(cells) * unitsPerCell; }
    glm::vec3 pointOf(const ExactPoint& point) const { return pointOf(mesh.positionOf(point)); }
    glm::vec3 normalOf(NormalNumber normal) const { return turned(mesh.normals().unit(normal)); }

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
