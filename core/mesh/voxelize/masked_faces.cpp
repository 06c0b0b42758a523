#include "core/mesh/color/srgb.h"
#include "core/mesh/voxelize/unseen_faces.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <map>
#include <utility>

namespace hw {
namespace {

/// Tells at once how many texels of a rectangle are shown.
class TexelMask {
public:
    TexelMask(const MeshTexture& texture, float cutoff)
        : stride_(texture.width + 1), sums_(stride_ * (texture.height + 1)) {
        for (std::size_t y = 0; y < static_cast<std::size_t>(texture.height); ++y) {
            const Argb* const row = &texture.pixels[(texture.height - 1 - y) * texture.width];
            std::uint32_t shown = 0;
            for (int x = 0; x < texture.width; ++x) {
                shown += alphaOf(row[x]) >= cutoff ? 1 : 0;
                sums_[(y + 1) * stride_ + x + 1] = sums_[y * stride_ + x + 1] + shown;
            }
        }
    }

    /// Both corners belong to the rectangle.
    std::uint32_t shownIn(const glm::ivec2& low, const glm::ivec2& high) const {
        return sum(high.x + 1, high.y + 1) - sum(low.x, high.y + 1) - sum(high.x + 1, low.y) +
               sum(low.x, low.y);
    }

private:
    std::uint32_t sum(int x, int y) const { return sums_[y * stride_ + x]; }

    std::size_t stride_;
    std::vector<std::uint32_t> sums_;
};

/// A convex part of a triangle. Each of its corners is the weights of the triangle's three.
using TrianglePiece = std::vector<glm::dvec3>;

/// The part where a quantity, which has these values at the triangle's corners, is not negative.
TrianglePiece clipped(const TrianglePiece& piece, const glm::dvec3& values) {
    TrianglePiece kept;
    for (std::size_t i = 0, before = piece.size() - 1; i < piece.size(); before = i++) {
        const double from = glm::dot(piece[before], values);
        const double to = glm::dot(piece[i], values);
        if (from * to < 0)
            kept.push_back((piece[i] * from - piece[before] * to) / (from - to));
        if (to >= 0)
            kept.push_back(piece[i]);
    }
    return kept;
}

template <int Size>
glm::vec<Size, float> weighted(const std::array<glm::vec<Size, float>, 3>& corners,
                               const glm::dvec3& weights) {
    using Exact = glm::vec<Size, double>;
    // From the first corner, so that a coordinate which all three share comes out exactly.
    return Exact(corners[0]) + (Exact(corners[1]) - Exact(corners[0])) * weights[1] +
           (Exact(corners[2]) - Exact(corners[0])) * weights[2];
}

Argb weighted(const std::array<Argb, 3>& corners, const glm::dvec3& weights) {
    const std::array colors{linearOf(corners[0]), linearOf(corners[1]), linearOf(corners[2])};
    return colorOfLinear(weighted(colors, weights)) | (corners[0] & 0xFF000000);
}

double areaOf(const Triangle& triangle) {
    return glm::length(
               glm::cross(glm::dvec3(triangle[1] - triangle[0]), glm::dvec3(triangle[2] - triangle[0]))) /
           2;
}

/// Finds the parts of one triangle that a mask shows, by halving it until each part is all shown or hidden.
class TriangleCutter {
public:
    TriangleCutter(const TriangleMesh& mesh, std::size_t index, const TexelMask& mask, double finestArea)
        : triangle_(mesh.triangles[index]), mask_(mask), finestArea_(finestArea) {
        const MeshMaterial& material = mesh.materialOf(index);
        layer_ = material.layers[material.cutLayer];
        size_ = {mesh.textures[layer_.texture].width, mesh.textures[layer_.texture].height};
        for (int corner = 0; corner < 3; ++corner)
            for (int axis = 0; axis < 2; ++axis)
                texels_[axis][corner] =
                    double{mesh.textureCoordinates[material.cutLayer][index][corner][axis]} * size_[axis];
    }

    /// Appends the parts that are shown. Returns whether those are all of `piece`, which is then one part.
    bool addShown(const TrianglePiece& piece, std::vector<TrianglePiece>& shown, int depth = 0) const {
        if (piece.size() < 3)
            return true;
        const std::array spans{spanOf(piece, 0), spanOf(piece, 1)};
        const bool isFinest = depth == maxDepth || sizeOf(piece) < finestArea_;
        glm::ivec2 low;
        glm::ivec2 high;
        for (int axis = 0; axis < 2; ++axis)
            std::tie(low[axis], high[axis]) = wrapped(isFinest ? middleOf(spans[axis]) : spans[axis], axis);
        const std::uint32_t count = mask_.shownIn(low, high);
        if (count == 0)
            return false;
        if (std::cmp_not_equal(count, (high.x - low.x + 1) * (high.y - low.y + 1))) {
            const int axis = spans[1].second - spans[1].first > spans[0].second - spans[0].first ? 1 : 0;
            const double line = middleOf(spans[axis]).first + 1;
            const std::size_t before = shown.size();
            const bool firstIsWhole = addShown(clipped(piece, line - texels_[axis]), shown, depth + 1);
            if (!addShown(clipped(piece, texels_[axis] - line), shown, depth + 1) || !firstIsWhole)
                return false;
            shown.resize(before);
        }
        shown.push_back(piece);
        return true;
    }

private:
    /// The first and the last texel, before they are wrapped.
    using Span = std::pair<double, double>;
    static constexpr int maxDepth = 48;

    static Span middleOf(const Span& span) {
        const double middle = std::floor((span.first + span.second) / 2);
        return {middle, middle};
    }

    Span spanOf(const TrianglePiece& piece, int axis) const {
        double low = glm::dot(piece[0], texels_[axis]);
        double high = low;
        for (const glm::dvec3& weights : piece) {
            low = std::min(low, glm::dot(weights, texels_[axis]));
            high = std::max(high, glm::dot(weights, texels_[axis]));
        }
        // A texel that is only touched does not count.
        const double last = std::ceil(high - 1e-3) - 1;
        const double first = std::floor(low + 1e-3);
        return {first, std::max(first, last)};
    }

    /// It may be wider than need be.
    std::pair<int, int> wrapped(const Span& span, int axis) const {
        const int size = size_[axis];
        if (layer_.wrap[axis] != MaterialLayer::Wrap::Clamp && span.first < span.second &&
            std::floor(span.first / size) != std::floor(span.second / size))
            return {0, size - 1};
        const int first = texelAlong((span.first + 0.5) / size, size, layer_.wrap[axis]);
        const int last = texelAlong((span.second + 0.5) / size, size, layer_.wrap[axis]);
        return {std::min(first, last), std::max(first, last)};
    }

    double sizeOf(const TrianglePiece& piece) const {
        double area = 0;
        for (std::size_t i = 2; i < piece.size(); ++i)
            area += std::abs(glm::dot(piece[0], glm::cross(piece[i - 1], piece[i])));
        return area * areaOf(triangle_);
    }

    const Triangle& triangle_;
    const TexelMask& mask_;
    double finestArea_;
    MaterialLayer layer_;
    glm::ivec2 size_{0};
    /// For each axis of the texture, where the three corners lie, in texels.
    std::array<glm::dvec3, 2> texels_{};
};

void appendPiece(TriangleMesh& mesh, std::size_t source, const TrianglePiece& piece) {
    for (std::size_t i = 2; i < piece.size(); ++i) {
        mesh.forEachList([&]<class Entry>(std::vector<Entry>& list) {
            const Entry whole = list[source];
            if constexpr (std::is_integral_v<Entry>)
                list.push_back(whole);
            else
                list.push_back(
                    {weighted(whole, piece[0]), weighted(whole, piece[i - 1]), weighted(whole, piece[i])});
        });
    }
}

} // namespace

void cutAwayMasked(TriangleMesh& mesh, Progress progress) {
    if (std::none_of(mesh.materials.begin(), mesh.materials.end(),
                     [](const MeshMaterial& material) { return material.cutoff > 0; }))
        return;
    const std::size_t count = mesh.triangles.size();
    double maskedArea = 0;
    for (std::size_t i = 0; i < count; ++i)
        maskedArea += mesh.materialOf(i).cutLayer >= 0 ? areaOf(mesh.triangles[i]) : 0;
    // A fine grille, tiled many times, has more holes than memory would hold.
    constexpr double mostPieces = 1 << 19;

    std::map<std::pair<int, float>, TexelMask> masks;
    std::vector<bool> removed(count);
    for (std::size_t i = 0; i < count; ++i) {
        const MeshMaterial& material = mesh.materialOf(i);
        if (material.cutoff <= 0)
            continue;
        progress.report(i, count);
        TrianglePiece piece{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        if (!mesh.cornerColors.empty()) {
            const std::array<Argb, 3>& colors = mesh.cornerColors[i];
            const glm::dvec3 spare =
                glm::vec3(alphaOf(colors[0]), alphaOf(colors[1]), alphaOf(colors[2])) - material.cutoff;
            removed[i] = std::min({spare[0], spare[1], spare[2]}) < 0;
            piece = clipped(piece, spare);
        }
        std::vector<TrianglePiece> shown;
        if (material.cutLayer < 0 || mesh.textureCoordinates[material.cutLayer].empty()) {
            shown.push_back(piece);
        } else {
            const int texture = material.layers[material.cutLayer].texture;
            const TexelMask& mask =
                masks.try_emplace({texture, material.cutoff}, mesh.textures[texture], material.cutoff)
                    .first->second;
            if (!TriangleCutter(mesh, i, mask, maskedArea / mostPieces).addShown(piece, shown))
                removed[i] = true;
        }
        if (removed[i])
            for (const TrianglePiece& each : shown)
                appendPiece(mesh, i, each);
    }
    removed.resize(mesh.triangles.size());
    mesh.remove(removed);
}

} // namespace hw
