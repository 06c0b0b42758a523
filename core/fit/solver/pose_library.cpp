#include "core/fit/solver/pose_library.h"

#include "core/base/parallel.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <map>
#include <mutex>

namespace hw::fit {
namespace {

Fill sampledFill(const Solid& solid) {
    // Points on the surface count half, by two looks to either side of it.
    constexpr int fine = 4 * subcellsAlong;
    constexpr glm::dvec3 hair(1.1e-6, 2.3e-7, 3.7e-8);
    std::array<int, subcellCount> counts{};
    Box{Cell(0), Cell(fine - 1)}.forEachCell([&](const Cell& sample) {
        const glm::dvec3 point = (glm::dvec3(sample) + 0.5) / double{fine};
        counts[indexOfSubcell(sample / 4)] +=
            (solid.contains(point + hair) ? 1 : 0) + (solid.contains(point - hair) ? 1 : 0);
    });
    Fill fill;
    for (int i = 0; i < subcellCount; ++i)
        fill[i] = static_cast<std::uint8_t>(counts[i] * fullSubcell / 128);
    return fill;
}

PoseLibrary::Face innerFaceOf(const SolidFace& face) {
    glm::dvec3 doubled(0);
    for (std::size_t i = 2; i < face.corners.size(); ++i)
        doubled += glm::cross(glm::dvec3(face.corners[i - 1] - face.corners[0]),
                              glm::dvec3(face.corners[i] - face.corners[0]));
    return {glm::normalize(doubled),
            static_cast<float>(glm::length(doubled) / (2 * latticeSteps * latticeSteps))};
}

/// From 0 to 1. Any crease at all costs something, which favours large facets.
float sharpnessOf(const glm::vec3& a, const glm::vec3& b) {
    return a == b ? 0 : std::min(1.F, (0.15F + glm::distance(a, b)) / 1.5F);
}

/// A solid blocks an axis if it touches all four edges of the cell that run along it.
unsigned blockedAxesOf(const Solid& solid) {
    unsigned axes = 0;
    for (int axis = 0; axis < 3; ++axis) {
        unsigned edges = 0;
        for (const SolidFace& face : solid.faces) {
            for (const glm::ivec3& corner : face.corners) {
                const glm::ivec2 at(corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
                if (at % latticeSteps == glm::ivec2(0))
                    edges |= 1U << (at.x + 2 * at.y) / latticeSteps;
            }
        }
        axes |= edges == 0xF ? 1U << axis : 0;
    }
    return axes;
}

PoseLibrary::Entry entryOf(Pose pose) {
    PoseLibrary::Entry entry;
    entry.pose = pose;
    entry.fill = fillOf(pose);
    entry.total = totalOf(entry.fill);
    for (const SolidFace& face : solidOf(pose).faces)
        if (!face.side)
            entry.innerFaces.push_back(innerFaceOf(face));
    for (const Direction side : allDirections)
        entry.sides[indexOf(side)].outline = &solidOf(pose).outline(side);
    entry.blockedAxes = blockedAxesOf(solidOf(pose));
    entry.rarity = pose.shape == Shape::Cube                    ? 0.F
                   : isIn(ShapeSet::Basic, pose.shape)          ? 0.005F
                   : isIn(ShapeSet::SpaceEngineers, pose.shape) ? 0.01F
                                                                : 0.015F;
    for (const PoseLibrary::Face& face : entry.innerFaces)
        entry.fold = std::max(entry.fold, sharpnessOf(face.normal, entry.innerFaces[0].normal));
    return entry;
}

/// The normal of the one inner face that has an edge across this side, or zero.
glm::ivec3 normalEndingOn(const Solid& solid, Direction side) {
    const int height = isPositive(side) ? latticeSteps : 0;
    const auto onSide = [&](const glm::ivec3& corner) { return corner[axisOf(side)] == height; };
    glm::ivec3 normal(0);
    int count = 0;
    for (const SolidFace& face : solid.faces) {
        if (!face.side && std::ranges::count_if(face.corners, onSide) == 2) {
            normal = face.normal;
            ++count;
        }
    }
    return count == 1 ? normal : glm::ivec3(0);
}

} // namespace

Fill fillOf(Pose pose) {
    static std::array<std::once_flag, maxShapes> made;
    static std::array<Fill, maxShapes> known;
    Fill& upright = known[indexOf(pose.shape)];
    std::call_once(made[indexOf(pose.shape)], [&] { upright = sampledFill(solidOf(pose.shape, {})); });
    Fill turned;
    for (int i = 0; i < subcellCount; ++i)
        turned[indexOfSubcell(pose.orientation.rotation().mapCell(subcellAt(i) - 2) + 2)] = upright[i];
    return turned;
}

Octants octantsOf(const Fill& fill) {
    std::array<int, 8> sums{};
    for (int i = 0; i < subcellCount; ++i)
        sums[(i >> 1 & 1) | (i >> 2 & 2) | (i >> 3 & 4)] += fill[i];
    Octants octants;
    for (std::size_t i = 0; i < octants.size(); ++i)
        octants[i] = static_cast<std::uint8_t>(sums[i] / 8);
    return octants;
}

const PoseLibrary& PoseLibrary::of(ShapeSet set) {
    static std::array<std::once_flag, allShapeSets.size()> made;
    static std::array<std::unique_ptr<PoseLibrary>, allShapeSets.size()> known;
    const auto index = static_cast<std::size_t>(set);
    std::call_once(made[index], [&] { known[index].reset(new PoseLibrary(set)); });
    return *known[index];
}

PoseLibrary::PoseLibrary(ShapeSet set) : set_(set), entries_(1) {
    const std::span<const Shape> shapes = shapesOf(set);
    std::vector<std::vector<Entry>> byShape(shapes.size());
    parallelFor(shapes.size(), [&](std::size_t i) {
        if (familyOf(shapes[i]) != ShapeFamily::Panel)
            for (const Pose pose : posesOf(shapes[i]))
                byShape[i].push_back(entryOf(pose));
    });
    for (const std::vector<Entry>& entries : byShape)
        entries_.insert(entries_.end(), entries.begin(), entries.end());
    std::ranges::stable_sort(entries_, {}, &Entry::total);

    std::vector<Label> labels(Pose::count);
    for (Label label = 1; label < size(); ++label)
        labels[entries_[label].pose->index()] = label;
    for (Entry& entry : entries_) {
        octants_.push_back(octantsOf(entry.fill));
        for (int axis = 0; axis < 3 && entry.pose; ++axis) {
            const Pose image = mapPose(*entry.pose, AxisMap::mirror(axis));
            entry.mirrored[axis] = labels[Pose{image.shape, solidOf(image).canonical}.index()];
        }
    }
    numberSides();
}

void PoseLibrary::numberSides() {
    std::vector<const SideOutline*> outlines;
    std::map<const SideOutline*, std::uint16_t> rows;
    std::vector<glm::vec3> normals(1);
    std::map<glm::ivec3, std::uint16_t, CellLess> numbers{{glm::ivec3(0), 0}};
    for (Entry& entry : entries_) {
        for (const Direction direction : allDirections) {
            Side& side = entry.sides[indexOf(direction)];
            if (rows.emplace(side.outline, outlines.size()).second)
                outlines.push_back(side.outline);
            side.row = rows[side.outline];
            const glm::ivec3 normal =
                entry.pose ? normalEndingOn(solidOf(*entry.pose), direction) : glm::ivec3(0);
            if (numbers.emplace(normal, normals.size()).second)
                normals.push_back(glm::normalize(glm::vec3(normal)));
            side.normal = numbers[normal];
        }
    }
    outlineCount_ = outlines.size();
    exposures_.resize(outlineCount_ * outlineCount_);
    exposuresBy_.resize(exposures_.size());
    parallelFor(outlineCount_, [&](std::size_t own) {
        for (std::size_t facing = 0; facing < outlineCount_; ++facing)
            exposuresBy_[facing * outlineCount_ + own] = exposures_[own * outlineCount_ + facing] =
                static_cast<std::uint8_t>(exposure(*outlines[own], *outlines[facing]));
    });
    normalCount_ = normals.size();
    creases_.resize(normalCount_ * normalCount_);
    for (std::size_t a = 1; a < normalCount_; ++a)
        for (std::size_t b = 1; b < normalCount_; ++b)
            creases_[a * normalCount_ + b] =
                static_cast<std::uint8_t>(255 * sharpnessOf(normals[a], normals[b]));
}

int PoseLibrary::exposure(const SideOutline& own, const SideOutline& facing) {
    // The eye sees a sliver of a step almost as well as a whole one, so small areas count for more.
    const double area = own.area - sharedArea(own, facing);
    const double sliver = 0.75;
    return area < noArea
               ? 0
               : static_cast<int>(std::lround(255 * ((1 - sliver) * area + sliver * std::pow(area, 0.12))));
}

Label PoseLibrary::firstWith(int total) const {
    return static_cast<Label>(std::ranges::lower_bound(entries_, total, {}, &Entry::total) -
                              entries_.begin());
}

Label PoseLibrary::nearestTo(const Fill& fill) const {
    const auto distance = [&](const Entry& entry) { return distanceBetween(entry.fill, fill); };
    return static_cast<Label>(std::ranges::min_element(entries_, {}, distance) - entries_.begin());
}

Block PoseLibrary::posed(Block block, Label label) const {
    const std::optional<Pose>& pose = entries_[label].pose;
    return pose ? block.withPose(*pose) : Block();
}

} // namespace hw::fit
