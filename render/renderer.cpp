#include "render/renderer.h"

#include "render/passes/frame_budget.h"
#include "render/passes/guide_pass.h"
#include "render/passes/overlay_pass.h"
#include "render/passes/rough_picture.h"

#include <QImage>
#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>

namespace hw {
namespace {

constexpr std::chrono::milliseconds aheadTime{8};
constexpr int largestWindow = 2048;
/// A ship that gains so many bricks at once is being opened, not edited.
constexpr std::uint64_t bricksOfOpening = 2048;

Gl& currentFunctions() {
    QOpenGLContext* const context = QOpenGLContext::currentContext();
    Gl* const gl =
        context && !context->isOpenGLES() ? QOpenGLVersionFunctionsFactory::get<Gl>(context) : nullptr;
    if (!gl || !gl->initializeOpenGLFunctions())
        throw lackOfOpenGl();
    return *gl;
}

} // namespace

QSurfaceFormat rendererFormat() {
    QSurfaceFormat format;
    // Or NVIDIA's EGL would give OpenGL ES.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // Or a driver that is reset would go on with a context that draws nothing.
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

/// All that the panes share, and for each what it keeps from one frame to the next.
class Renderer::Passes {
public:
    explicit Passes(std::optional<std::size_t> mostFetched) : faces_(gl_, mostFetched) {}

    /// Brings the meshes up to date, for the panes that are then drawn in turn.
    void begin(std::span<const Frame> frames);
    FrameStats draw(std::size_t place, const Frame& frame, const PixelRect& window);
    void copyTo(const Frame& frame) {
        canvas_->copyTo(frame.framebuffer, GL_COLOR_BUFFER_BIT, frame.deviceOrigin);
    }
    void end(const Frame& frame, const FrameStats& stats) { budget_.end(frame, stats); }
    void readInto(QImage& image, const PixelRect& window);
    const ObjectIndex& objects() const { return scene_.objects(); }

private:
    struct Pane {
        explicit Pane(Passes& all)
            : still(all.gl_, all.shared_, all.flat_, all.scene_), rough(all.gl_, all.flat_, all.scene_),
              canvas(all.gl_) {}

        StillPicture still;
        RoughPicture rough;
        Target canvas;
        /// Of what the still picture holds.
        std::optional<FrameStats> stillStats;
    };

    /// The panes share a frame's time.
    Deadline after(std::chrono::milliseconds time) const {
        return Deadline::after(time / std::ssize(panes_));
    }
    void refineStill(Pane& pane, const Frame& frame, const RenderView& renderView);
    FrameStats drawStill(Pane& pane);
    FrameStats drawRough(Pane& pane, const Frame& frame, const RenderView& renderView);

    Gl& gl_ = currentFunctions();
    FacePainter faces_;
    FlatPainter flat_{gl_};
    ScenePass scene_{gl_, faces_};
    StillResources shared_{gl_, faces_, scene_};
    OverlayPass overlays_{gl_, faces_};
    GuidePass guides_{gl_, flat_, scene_};
    std::vector<std::unique_ptr<Pane>> panes_;
    /// That of the pane which was drawn last.
    Target* canvas_ = nullptr;
    BodyIndex::Changes changes_;
    /// The meshes and the shadows can follow one camera only.
    Camera lead_;
    FrameBudget budget_{gl_};
};

void Renderer::Passes::begin(std::span<const Frame> frames) {
    const Frame& lead = *std::ranges::max_element(frames, {}, [](const Frame& frame) {
        return std::pair(!frame.camera.isOrthographic(), frame.isActive && !frame.camera.isOrthographic());
    });
    lead_ = lead.camera;
    const bool opens = lead.ship.blocks.brickCount() >
                       scene_.ownShip().bodies().ship().blocks.brickCount() + bricksOfOpening;
    budget_.begin(opens);
    changes_ = scene_.update(lead);
    panes_.resize(frames.size());
    for (std::unique_ptr<Pane>& pane : panes_) {
        if (!pane)
            pane = std::make_unique<Pane>(*this);
        if (opens)
            pane->rough.beginCoarse();
    }
}

void Renderer::Passes::refineStill(Pane& pane, const Frame& frame, const RenderView& renderView) {
    StillPicture& still = pane.still;
    const bool wasComplete = still.isComplete();
    const bool isNew = still.update(frame, renderView, changes_, lead_);
    if (isNew || changes_.any())
        pane.rough.forget();
    if (still.isComplete())
        return;
    // Counting is a pass over all bodies in view, which one edit among hundreds is not worth.
    if (isNew || frame.ship.bodies().size() < 100)
        pane.stillStats.reset();
    if (frame.finish)
        still.refine({});
    else if (!isNew && wasComplete)
        still.refine(after(FrameBudget::editTime));
    else if ((still.isQuick() && !budget_.isFillingIn()) || (pane.rough.isKept() && !frame.moving))
        still.refine(after(FrameBudget::workTime));
}

FrameStats Renderer::Passes::drawStill(Pane& pane) {
    pane.rough.rest();
    pane.still.target().copyTo(pane.canvas.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    pane.canvas.bind();
    if (!pane.stillStats)
        pane.stillStats = pane.still.count();
    return *pane.stillStats;
}

FrameStats Renderer::Passes::drawRough(Pane& pane, const Frame& frame, const RenderView& renderView) {
    const FrameStats stats = pane.rough.draw(pane.canvas, frame, renderView, budget_.roughLoad(frame),
                                             after(budget_.meshingTime(changes_.any())));
    budget_.addRoughPicture(stats);
    return stats;
}

FrameStats Renderer::Passes::draw(std::size_t place, const Frame& frame, const PixelRect& window) {
    Pane& pane = *panes_[place];
    const Camera& camera = frame.camera;
    faces_.setLights(Lights::of(camera, frame.workPlane.has_value()));
    const GroundGrid ground(frame, scene_.ownShip().bodies().bounds());
    const DepthRange depths = scene_.depthsFor(camera, ground.bounds());
    const RenderView renderView{View::of(camera, frame.deviceSize, depths), depths, window};
    canvas_ = &pane.canvas;
    canvas_->resize(window.size());
    refineStill(pane, frame, renderView);

    const bool isFine = pane.still.isComplete();
    FrameStats stats = isFine ? drawStill(pane) : drawRough(pane, frame, renderView);
    if (frame.options.grid)
        guides_.drawGrid(ground, frame, renderView);
    overlays_.draw(frame, renderView.view(), {stats.coarsestPixels, frame.options.shortcuts},
                   frame.finish ? Deadline() : after(FrameBudget::editTime), stats);
    guides_.drawSketches(frame, renderView);

    stats.wantsAnotherFrame = stats.meshingProgress < 1 || (!isFine && !frame.moving);
    if (isFine && !frame.moving && !frame.finish && frame.options.shortcuts &&
        !scene_.meshAhead(after(aheadTime)))
        stats.wantsAnotherFrame = true;
    stats.bytesUploaded += scene_.takeBytesUploaded();
    return stats;
}

void Renderer::Passes::readInto(QImage& image, const PixelRect& window) {
    canvas_->bind();
    for (int row = 0; row < window.size().y; ++row)
        gl_.glReadPixels(0, row, window.size().x, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         image.scanLine(image.height() - 1 - window.min.y - row) +
                             std::size_t{4} * window.min.x);
    checkErrors(gl_);
}

Renderer::Renderer(std::optional<std::size_t> mostFetched) : passes_(std::make_unique<Passes>(mostFetched)) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(std::span<const Frame> panes) {
    FrameStats all;
    if (std::ranges::any_of(
            panes, [](const Frame& pane) { return pane.deviceSize.x <= 0 || pane.deviceSize.y <= 0; }))
        return all;
    passes_->begin(panes);
    for (std::size_t i = 0; i < panes.size(); ++i) {
        all += passes_->draw(i, panes[i], {{0, 0}, panes[i].deviceSize});
        passes_->copyTo(panes[i]);
    }
    passes_->end(panes.front(), all);
    return all;
}

QImage Renderer::picture(const Frame& frame, const std::function<void(double)>& between) {
    const glm::ivec2 size = frame.deviceSize;
    QImage image(size.x, size.y, QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    Frame whole = frame;
    whole.finish = true;
    whole.camera.setViewportSize(glm::dvec2(size) / frame.devicePixelRatio);
    for (int y = 0; y < size.y; y += largestWindow) {
        for (int x = 0; x < size.x; x += largestWindow) {
            const PixelRect window{{x, y}, glm::min(glm::ivec2(x, y) + largestWindow, size)};
            passes_->begin(std::span(&whole, 1));
            passes_->draw(0, whole, window);
            passes_->readInto(image, window);
            if (between && window.max != size)
                between((y + static_cast<double>(window.size().y) * window.max.x / size.x) / size.y);
        }
    }
    image.convertTo(frame.options.backdrop == Backdrop::Transparent ? QImage::Format_ARGB32
                                                                    : QImage::Format_RGB32);
    return image;
}

std::optional<ObjectHit> Renderer::pickObject(const Ray& ray) const {
    return passes_->objects().pick(ray);
}

} // namespace hw
