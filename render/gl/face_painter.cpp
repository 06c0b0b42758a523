#include "render/gl/face_painter.h"

#include "core/mesh/display/marking.h"
#include "core/mesh/display/piece_table.h"
#include "render/shading/lighting.h"
#include "render/shading/marking_pictures.h"

#include <glm/ext/matrix_transform.hpp>

namespace hw {
namespace {

constexpr double overlapPixels = 1.0 / 48;
constexpr unsigned pieceBuckets = opaquePieceBuckets | bitOf(Bucket::Glass);
constexpr unsigned markedBuckets = bitOf(Bucket::Marked) | bitOf(Bucket::SmallDevices) |
                                   bitOf(Bucket::LargeDevices) | bitOf(Bucket::SmallSlightDevices) |
                                   bitOf(Bucket::LargeSlightDevices);

bool showsEdges(const View& view, const Box& cells, const FaceStyle& style) {
    return style.edgeScale > 0 &&
           view.cellPixelsIn(Bounds::of(cells)).first > lighting::edgesFromPixels * style.edgeScale;
}

void setSeeThrough(Program& program, const glm::vec4& tint, float opacity, const DrawState& state) {
    program.set("tint", tint);
    program.set("opacity", opacity);
    program.set("absorbs", state.blend == DrawState::Blend::Darken ? 1 : 0);
}

} // namespace

FacePainter::FacePainter(Gl& gl, std::optional<std::size_t> mostFetched)
    : gl_(gl), program_(gl, "faces.vert", "faces.frag"), modelProgram_(gl, "models.vert", "faces.frag"),
      models_(gl), feed_(gl, mostFetched), quadBuffer_(gl, GlObject::Kind::Buffer),
      quadTexture_(gl, GlObject::Kind::Texture) {
    // A driver that cannot compile the shaders is found out at once.
    program_.use();
}

GLuint FacePainter::markingTexture() {
    if (markings_)
        return *markings_;
    gl_.glBindTexture(GL_TEXTURE_2D_ARRAY, markings_.emplace(gl_, GlObject::Kind::Texture));
    // Not halved by the driver: a software renderer would compile shaders to do it.
    for (int picture = 0; picture < markingPictureCount; ++picture) {
        for (int level = 0; level < markingLevels; ++level) {
            const QImage& image = markingPicture(picture, level);
            const int side = image.width();
            if (picture == 0)
                gl_.glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side, side, markingPictureCount, 0,
                                 GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
            gl_.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, picture, side, side, 1, GL_RGBA,
                                GL_UNSIGNED_BYTE, image.constBits());
        }
    }
    gl_.glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return *markings_;
}

GLuint FacePainter::pieceTexture() {
    // Glass needs a texture even if the ship has no shapes.
    if (!pieceQuads(sentQuads_).empty() || sentQuads_ == 0) {
        std::vector<PieceQuad> quads = pieceQuads();
        sentQuads_ = quads.size();
        quads.emplace_back();
        gl_.glBindBuffer(GL_COPY_WRITE_BUFFER, quadBuffer_);
        gl_.glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(quads.size() * sizeof(PieceQuad)),
                         quads.data(), GL_STATIC_DRAW);
        gl_.glBindTexture(GL_TEXTURE_BUFFER, quadTexture_);
        gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, quadBuffer_);
    }
    return quadTexture_;
}

glm::dvec3 FacePainter::setUp(Program& program, const GridDraw& grid, const FaceStyle& style,
                              std::string defines) {
    const View& view = grid.view;
    program.use(defines.append(style.shadows ? " SHADOWS" : ""));
    gl_.glFrontFace(grid.placement.isReflection() ? GL_CW : GL_CCW);

    const glm::dvec3 anchor = glm::round(Bounds::of(grid.buffers->mesh().bounds()).nearestTo(view.focus));
    program.set("toClip", glm::translate(view.toClip, anchor));
    const glm::dmat3 toGrid = glm::transpose(grid.placement.basis / grid.placement.scale());
    const glm::mat3 turn = toGrid * lights_.turn;
    const glm::mat3 axes = toGrid * lights_.viewAxes;
    program.set("keyLight", turn * lighting::keyDirection * lighting::keyStrength);
    program.set("ambientLight", glm::vec4(turn * lighting::ambientSlope, lighting::ambientBase));
    program.set("abeamLight", turn[0] * lighting::ambientAbeam);
    program.set("towardFill", axes * lighting::fillInView);
    program.set("warmLight", turn * lighting::warmDirection);
    program.set("sight", -axes[2]);
    program.set("towardKey", turn * lighting::keyDirection);
    program.set("towardSky", turn[1]);
    program.set("eye", glm::vec4(view.eye - glm::dvec4(anchor * view.eye.w, 0)));
    const Finishes& finishes = grid.finishes;
    program.set("finishFigures", glm::vec4(finishes.matteRoughness, finishes.glossRoughness,
                                           finishes.metalRoughness, finishes.glowStrength));
    if (style.shadows) {
        const View light = style.shadows->view.within(grid.placement);
        program.set("toShadow", glm::translate(light.toClip, anchor));
        program.set("shadowLift", static_cast<float>(lighting::shadowLift / light.pixelsPerCell));
        program.setTexture("shadowMap", 2, GL_TEXTURE_2D, style.shadows->depths);
    }
    return anchor;
}

void FacePainter::setUpRecords(const GridDraw& grid, const FaceStyle& style, std::string defines, bool marked,
                               bool pieces) {
    const View& view = grid.view;
    const bool edges = showsEdges(view, grid.buffers->mesh().bounds(), style);
    defines.append(edges ? " EDGES" : "").append(marked ? " MARKINGS" : "").append(pieces ? " PIECES" : "");
    const bool fetches = feed_.fetches(*grid.buffers);
    defines.append(fetches ? " FETCH" : "");
    program_.set("anchor", glm::ivec3(setUp(program_, grid, style, defines)) - limits::minCoordinate);
    program_.set("overlap", static_cast<float>(2 * overlapPixels / view.pixelsPerCell));
    // Before the records, whose binding it may disturb.
    if (pieces)
        program_.setTexture("pieceQuads", 3, GL_TEXTURE_BUFFER, pieceTexture());
    if (fetches)
        program_.setTexture("records", 0, GL_TEXTURE_BUFFER, grid.buffers->texture());
    if (edges) {
        program_.set("edges", glm::vec4(style.edgeScale, lighting::edgeStrength, lighting::edgesFromPixels,
                                        lighting::edgesFullPixels));
        program_.set("darkPaint", lighting::darkPaint);
        program_.set("inkOnDarkPaint", lighting::inkOnDarkPaint);
    }
    if (marked)
        program_.setTexture("markingPictures", 1, GL_TEXTURE_2D_ARRAY, markingTexture());
}

void FacePainter::drawOpaque(const GridDraw& grid, const FaceStyle& style) {
    DrawState().apply(gl_);
    const char* const finishes = style.isRough ? "FLAT_FINISHES" : "FINISHES";
    const bool shines = grid.list.hasFinishes || grid.finishes.matteRoughness < Finishes().matteRoughness;
    const auto draw = [&](std::span<const DrawList::Entry> entries, unsigned buckets, const FaceStyle& own) {
        const std::vector<RecordRange> ranges = rangesOf(entries, buckets);
        if (ranges.empty())
            return;
        setUpRecords(grid, own, shines ? finishes : "", buckets == markedBuckets,
                     buckets == opaquePieceBuckets);
        feed_.draw(*grid.buffers, ranges);
    };
    // Edges cost a quarter of a frame, and often only the nearest chunks are large enough to show them.
    const std::span<const DrawList::Entry> entries = grid.list.entries;
    std::size_t edged = entries.size();
    while (edged > 0 && !showsEdges(grid.view, entries[edged - 1].chunk->cells(), style))
        --edged;
    for (const unsigned buckets : {allBuckets & ~markedBuckets & ~pieceBuckets, opaquePieceBuckets}) {
        draw(entries.first(edged), buckets, style);
        draw(entries.subspan(edged), buckets, {0, style.shadows, style.isRough});
    }
    draw(entries, markedBuckets, style);
    if (!grid.list.devices.empty())
        models_.draw(grid.list.devices, *grid.buffers->mesh().catalog(),
                     setUp(modelProgram_, grid, style, finishes), false);
}

void FacePainter::drawGlass(const std::vector<GridDraw>& grids, const FaceStyle& style) {
    for (const DrawState::Blend blend : {DrawState::Blend::Darken, DrawState::Blend::Lighten}) {
        const DrawState state{.blend = blend, .writesDepth = false};
        for (const GridDraw& grid : grids) {
            drawSeeThrough(grid, bitOf(Bucket::Glass), style, glm::vec4(0), lighting::glassOpacity, state);
            const Catalog& catalog = *grid.buffers->mesh().catalog();
            if (!models_.hasGlass(grid.list.devices, catalog))
                continue;
            state.apply(gl_);
            const glm::dvec3 anchor = setUp(modelProgram_, grid, style, "SEE_THROUGH");
            setSeeThrough(modelProgram_, glm::vec4(0), lighting::glassOpacity, state);
            models_.draw(grid.list.devices, catalog, anchor, true);
        }
    }
}

void FacePainter::drawDepth(const GridDraw& grid, unsigned buckets, const DrawState& state) {
    state.apply(gl_);
    if (!grid.list.devices.empty())
        models_.draw(grid.list.devices, *grid.buffers->mesh().catalog(),
                     setUp(modelProgram_, grid, {}, "DEPTH_ONLY"), false);
    const std::vector<RecordRange> ranges = rangesOf(grid.list.entries, buckets);
    if (ranges.empty())
        return;
    // With glass, the depths must match those of `drawSeeThrough` exactly.
    const bool pieces =
        (buckets & bitOf(Bucket::Glass)) != 0 || !rangesOf(grid.list.entries, buckets & pieceBuckets).empty();
    setUpRecords(grid, {}, "DEPTH_ONLY", false, pieces);
    feed_.draw(*grid.buffers, ranges);
}

void FacePainter::drawGhostModels(const GridDraw& grid, const DrawState& state) {
    state.apply(gl_);
    const glm::dvec3 anchor = setUp(modelProgram_, grid, {}, "SEE_THROUGH");
    for (const bool glass : {false, true}) {
        setSeeThrough(modelProgram_, glm::vec4(0), glass ? lighting::glassOpacity : 1, state);
        models_.draw(grid.list.devices, *grid.buffers->mesh().catalog(), anchor, glass);
    }
}

void FacePainter::drawSeeThrough(const GridDraw& grid, unsigned buckets, const FaceStyle& style,
                                 const glm::vec4& tint, float opacity, const DrawState& state) {
    const std::vector<RecordRange> ranges = rangesOf(grid.list.entries, buckets);
    if (ranges.empty())
        return;
    state.apply(gl_);
    setUpRecords(grid, style, "SEE_THROUGH", true, true);
    setSeeThrough(program_, tint, opacity, state);
    feed_.draw(*grid.buffers, ranges);
}

} // namespace hw
