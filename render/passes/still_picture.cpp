#include "render/passes/still_picture.h"

#include "render/passes/tile_refining.h"
#include "render/shading/lighting.h"
#include "render/shading/sample_shader.h"

#include <glm/ext/matrix_transform.hpp>

namespace hw {
namespace {

constexpr int longestTile = 256;
/// The farthest that ambient occlusion looks.
constexpr int occlusionPixels = 17;
constexpr int occlusionPairs = 8;
constexpr std::chrono::milliseconds quickPicture{14};

/// Leaves out the options that only guides heed.
ViewOptions withoutGuides(ViewOptions options) {
    options.grid = options.axisGizmo = options.octreeCubes = false;
    return options;
}

} // namespace

StillResources::StillResources(Gl& gl, FacePainter& faces, ScenePass& scene)
    : shadows(gl, faces, scene), resolve(gl, "square.vert", "resolve.frag"),
      noVertices(gl, GlObject::Kind::VertexArray), tile(gl) {}

StillPicture::StillPicture(Gl& gl, StillResources& shared, FlatPainter& flat, ScenePass& scene)
    : gl_(gl), flat_(flat), scene_(scene), shared_(shared), target_(gl) {}

float StillPicture::leastOcclusion() const {
    return std::min(7 * static_cast<float>(last_.devicePixelRatio), 12.F);
}

int StillPicture::margin() const {
    const double twoCells = 2 * renderView_.whole.cellPixelsIn(scene_.bounds()).first;
    return 1 + static_cast<int>(std::ceil(std::fmin(std::fmax(twoCells, leastOcclusion()), occlusionPixels)));
}

void StillPicture::markWithShadow(const Bounds& changed) {
    const View view = renderView_.view();
    const auto mark = [&, around = margin()](const Bounds& bounds) {
        if (const PixelRect rect = view.rectAround(bounds); !rect.empty())
            stale_.mark(rect.grown(around));
    };
    mark(changed);
    if (!hasShadows())
        return;
    // The shadow runs from the change to where it leaves the ships' box. Short steps hug it on the screen.
    const Bounds ships = scene_.shipBounds();
    const glm::dvec3 blur(3 / shared_.shadows.source().view.pixelsPerCell);
    const glm::dvec3 reach = changed.halfSize() + blur;
    const Ray ray{changed.center(), -lighting::keyDirection};
    const RaySpan span =
        ships.empty() ? RaySpan{1, 0} : clipToBox(ray, ships.low - reach, ships.high + reach);
    constexpr int steps = 24;
    for (int step = 0; step < steps && !span.empty(); ++step) {
        Bounds swept;
        swept.add(ray.at(glm::mix(span.enter, span.exit, static_cast<double>(step) / steps)));
        swept.add(ray.at(glm::mix(span.enter, span.exit, static_cast<double>(step + 1) / steps)));
        mark({glm::max(swept.low - reach, ships.low), glm::min(swept.high + reach, ships.high)});
    }
}

/// Returns false where the ship changed too much for that.
bool StillPicture::markEdits(const BodyIndex::Changes& changes) {
    if (changes.isEverywhere || (!changes.regions.empty() && scene_.objects().showsOwnShip()))
        return false;
    for (const Bounds& changed : changes.regions) {
        shared_.shadows.markChanged(changed);
        if (!allStale_)
            markWithShadow(changed);
    }
    return true;
}

bool StillPicture::update(const Frame& frame, const RenderView& renderView, const BodyIndex::Changes& changes,
                          const Camera& lead) {
    const bool sameView = renderView == renderView_ && frame.objects == last_.objects &&
                          frame.devicePixelRatio == last_.devicePixelRatio &&
                          frame.workPlane.has_value() == last_.workPlane.has_value() &&
                          withoutGuides(frame.options) == withoutGuides(last_.options);
    const bool sameShip = markEdits(changes);
    if (!sameShip || frame.objects != last_.objects || frame.options.shortcuts != last_.options.shortcuts ||
        frame.options.deviceModels != last_.options.deviceModels)
        shared_.shadows.markAllChanged();
    shared_.shadows.fit(lead);
    renderView_ = renderView;
    last_ = frame;
    allStale_ = allStale_ || !sameView || !sameShip;
    return !sameView || !sameShip;
}

void StillPicture::begin() {
    const View view = renderView_.view();
    target_.resize(view.size);
    shared_.tile.resize(glm::ivec2(2 * (longestTile + 2 * (occlusionPixels + 1))));
    target_.bind();
    target_.clear();
    flat_.drawBackdrop(last_, renderView_.window);
    stale_.reset(view.size);
    stale_.mark(last_.options.shortcuts ? view.rectAround(scene_.bounds()).grown(1)
                                        : PixelRect{{0, 0}, view.size});
    cast_ = {};
    tileStats_ = {};
    allStale_ = false;
}

void StillPicture::refine(const Deadline& deadline) {
    const Deadline quick = Deadline::after(quickPicture);
    const bool isWhole = allStale_;
    if (isWhole) {
        isQuick_ = false;
        begin();
    }
    // The shadow map outlasts the camera, and a model must never lie in the shadow of its own box.
    Detail inShadow = detailIn(last_);
    if (last_.options.deviceModels)
        inShadow.modelPixels = 1.5;
    if (hasShadows() && !shared_.shadows.isFresh() &&
        (!shared_.shadows.refine(inShadow, deadline) || deadline.passed()))
        return;
    Detail detail = detailIn(last_);
    detail.modelPixels *= samples();
    const auto viewOf = [&](const PixelRect& rect) {
        return renderView_.view().cropped(rect.grown(margin()), samples());
    };
    const auto draw = [&](const PixelRect& rect, const ScenePass::Plan& plan, bool isCast) {
        if (isCast && !castTile(plan.view, deadline))
            return false;
        drawTile(rect, plan, isCast);
        tileStats_ += plan.stats;
        tileStats_.raysCast += std::exchange(cast_, {}).depths.size();
        return true;
    };
    refineTiles(
        gl_, scene_, stale_,
        {longestTile, renderView_.whole.size * samples(), samples() * last_.devicePixelRatio, viewOf, draw},
        detail, deadline);
    if (isWhole)
        isQuick_ = isComplete() && !quick.passed();
}

FrameStats StillPicture::count() {
    // A plan would mesh what the rays have spared.
    return tileStats_.raysCast > 0 ? tileStats_ : scene_.plan(renderView_.view(), detailIn(last_), {}).stats;
}

bool StillPicture::castTile(const View& view, const Deadline& deadline) {
    SampleShader shader{view, Lights::of(last_.camera, last_.workPlane.has_value())};
    if (hasShadows()) {
        shader.shadowView = shared_.shadows.source().view;
        shader.shadowDepths = shared_.shadows.depths();
    }
    return scene_.distantShip().cast(cast_, view, std::bind_front(&SampleShader::colorOf, &shader), deadline);
}

void StillPicture::drawTile(const PixelRect& rect, const ScenePass::Plan& plan, bool isCast) {
    const ViewOptions& options = last_.options;
    const auto ratio = static_cast<float>(last_.devicePixelRatio);
    target_.bind(rect);
    flat_.drawBackdrop(last_, {renderView_.window.min + rect.min, renderView_.window.min + rect.max});
    if (!isCast && plan.stats.load() == 0 && plan.references.empty()) {
        DrawState().apply(gl_);
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        return;
    }
    const PixelRect used{{0, 0}, plan.view.size};
    shared_.tile.bind(used);
    isCast ? shared_.tile.write(used, cast_.colors, cast_.depths) : shared_.tile.clear();
    scene_.draw(plan, {options.blockEdges ? ratio * static_cast<float>(samples()) : 0,
                       hasShadows() ? &shared_.shadows.source() : nullptr});

    target_.bind(rect);
    DrawState{DrawState::Blend::Over, GL_ALWAYS}.apply(gl_);
    shared_.resolve.use(options.ambientOcclusion ? "OCCLUSION" : "");
    shared_.resolve.set("toClip",
                        glm::scale(glm::translate(glm::dmat4(1), glm::dvec3(-1, -1, 0)), glm::dvec3(2)));
    shared_.resolve.set("tile", glm::ivec3(rect.min - margin(), samples()));
    const auto [nearest, farthest] = renderView_.depths;
    shared_.resolve.set("depthToCells", renderView_.whole.isOrthographic()
                                            ? glm::vec3(0, farthest - nearest, 0)
                                            : glm::vec3(1 / nearest, 1 / farthest - 1 / nearest, 1));
    shared_.resolve.set("reach",
                        glm::vec3(renderView_.whole.pixelsPerCell, leastOcclusion(), occlusionPixels));
    shared_.resolve.set("pairs", occlusionPairs);
    shared_.resolve.setTexture("colors", 0, GL_TEXTURE_2D, shared_.tile.colors());
    shared_.resolve.setTexture("depths", 1, GL_TEXTURE_2D, shared_.tile.depths());
    gl_.glBindVertexArray(shared_.noVertices);
    gl_.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace hw
