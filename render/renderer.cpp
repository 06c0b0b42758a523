#include "render/renderer.h"

#include "render/passes/guide_pass.h"
#include "render/passes/overlay_pass.h"
#include "render/passes/rough_picture.h"
#include "render/scene/frame_pace.h"

#include <QElapsedTimer>
#include <QImage>
#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>

#include <numeric>

namespace hw {
namespace {

using namespace std::chrono_literals;

/// How long one frame may spend on meshing and refining, which keeps the window answering.
constexpr auto workTime = 24ms;
/// The same for an edit, which is worth more, since a rough or ragged frame in between would flicker.
constexpr auto editTime = 80ms;
constexpr auto aheadTime = 8ms;
constexpr int largestWindow = 2048;
/// A ship that gains so many bricks at once is being opened, not edited.
constexpr std::uint64_t bricksOfOpening = 2048;

Gl& currentFunctions() {
    QOpenGLContext* const context = QOpenGLContext::currentContext();
    Gl* const gl =
        context && !context->isOpenGLES() ? QOpenGLVersionFunctionsFactory::get<Gl>(context) : nullptr;
    if (!gl || !gl->initializeOpenGLFunctions())
        throw std::runtime_error(
            QCoreApplication::translate("Renderer", "The graphics driver does not offer OpenGL 3.3.")
                .toStdString());
    return *gl;
}

} // namespace

QSurfaceFormat rendererFormat() {
    QSurfaceFormat format;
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
    /// Checks for errors, and learns how long the frame took.
    void end(const Frame& frame, const FrameStats& stats);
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

    FramePace pace_{isSoftware(gl_) ? 2e6 : 60e6};
    QElapsedTimer sinceBegin_;
    /// Of the rough pictures in this frame, and how many the last frame had.
    std::vector<std::uint64_t> roughLoads_;
    std::size_t roughPanes_ = 1;
    /// Set while parts of the picture are missing anyway, so that no frame is worth waiting for.
    bool isFillingIn_ = false;
    std::chrono::milliseconds meshingTime_{0};
};

void Renderer::Passes::begin(std::span<const Frame> frames) {
    sinceBegin_.start();
    roughPanes_ = std::max<std::size_t>(std::exchange(roughLoads_, {}).size(), 1);
    const Frame& lead = *std::ranges::max_element(frames, {}, [](const Frame& frame) {
        return std::pair(!frame.camera.isOrthographic(), frame.isActive && !frame.camera.isOrthographic());
    });
    lead_ = lead.camera;
    const bool opens = lead.ship.blocks.brickCount() >
                       scene_.ownShip().bodies().ship().blocks.brickCount() + bricksOfOpening;
    isFillingIn_ = isFillingIn_ || opens;
    changes_ = scene_.update(lead);
    // The window has much else to draw while a ship opens.
    meshingTime_ = opens ? 0ms : isFillingIn_ ? workTime / 2 : changes_.any() ? editTime : workTime;
    panes_.resize(frames.size());
    for (std::unique_ptr<Pane>& pane : panes_) {
        if (!pane)
            pane = std::make_unique<Pane>(*this);
        if (opens)
            pane->rough.beginCoarse();
    }
}

void Renderer::Passes::end(const Frame& frame, const FrameStats& stats) {
    isFillingIn_ = stats.meshingProgress < 1;
    if (!frame.moving || roughLoads_.empty() || isFillingIn_) {
        checkErrors(gl_);
        if (!frame.moving)
            pace_.rest();
        return;
    }
    finishAndCheck(gl_);
    pace_.addFrame(std::accumulate(roughLoads_.begin(), roughLoads_.end(), 0.0),
                   static_cast<double>(sinceBegin_.nsecsElapsed()) * 1e-9, frame.frameSeconds);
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
        still.refine(after(editTime));
    else if ((still.isQuick() && !isFillingIn_) || (pane.rough.isKept() && !frame.moving))
        still.refine(after(workTime));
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
    const FrameStats stats = pane.rough.draw(
        pane.canvas, frame, renderView,
        pace_.loadWithin(frame.frameSeconds) / static_cast<double>(roughPanes_), after(meshingTime_));
    roughLoads_.push_back(stats.load());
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
                   frame.finish ? Deadline() : after(editTime), stats);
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
