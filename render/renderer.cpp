#include "render/renderer.h"

#include "render/passes/guide_pass.h"
#include "render/passes/overlay_pass.h"

#include <QImage>
#include <QOpenGLContext>
#include <QOpenGLVersionFunctionsFactory>

#include <stdexcept>

namespace hw {
namespace {

using namespace std::chrono_literals;

/// How long one frame may spend on meshing what it shows, on refining, and on keeping the picture fine
/// through an edit, which is worth a little more since a rough frame in between would flicker.
constexpr auto meshingTime = 80ms;
constexpr auto refiningTime = 40ms;
constexpr auto editTime = 80ms;
constexpr auto aheadTime = 8ms;
constexpr int largestWindow = 2048;

/// How rough a moving picture may be: the pixels of a coarse cell, doubled if there are more records.
struct Roughness {
    double pixels;
    std::uint64_t records;
};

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

Roughness roughnessFor(Gl& gl) {
    const QByteArray name = QByteArray(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER))).toLower();
    for (const char* const software : {"llvmpipe", "softpipe", "swiftshader", "software"})
        if (name.contains(software))
            return {3, 45'000};
    return {1, 2'000'000};
}

} // namespace

class Renderer::Passes {
public:
    FrameStats draw(const Frame& frame, const PixelRect& window);
    void copyTo(GLuint framebuffer) { canvas_.copyTo(framebuffer, GL_COLOR_BUFFER_BIT); }
    void readInto(QImage& image, const PixelRect& window);
    const ObjectIndex& objects() const { return scene_.objects(); }

private:
    void refineStill(const Frame& frame, const RenderView& renderView, const BodyIndex::Changes& changes);
    FrameStats drawStill(const View& view);
    Detail roughDetail(const Frame& frame) const;
    FrameStats drawRough(const Frame& frame, const RenderView& renderView);

    Gl& gl_ = currentFunctions();
    Roughness roughness_ = roughnessFor(gl_);
    FacePainter faces_{gl_};
    FlatPainter flat_{gl_};
    ScenePass scene_{gl_, faces_};
    StillPicture still_{gl_, faces_, flat_, scene_};
    OverlayPass overlays_{gl_, faces_};
    GuidePass guides_{gl_, flat_, scene_};
    Target canvas_{gl_};
    /// Whether rough frames have too many records at the usual level.
    bool isCrowded_ = false;
    /// Of what the still picture holds.
    std::optional<FrameStats> stillStats_;
};

void Renderer::Passes::refineStill(const Frame& frame, const RenderView& renderView,
                                   const BodyIndex::Changes& changes) {
    const bool wasComplete = still_.isComplete();
    const bool isNew = still_.update(frame, renderView, changes);
    if (still_.isComplete())
        return;
    // Counting is a pass over all bodies in view, which one edit among hundreds is not worth.
    if (isNew || frame.ship.bodies().size() < 100)
        stillStats_.reset();
    isCrowded_ = isCrowded_ && !wasComplete;
    if (frame.finish)
        still_.refine({});
    else if (!isNew && wasComplete)
        still_.refine(Deadline::after(editTime));
    else if (still_.isQuick() || (!isNew && !frame.moving))
        still_.refine(Deadline::after(refiningTime));
}

FrameStats Renderer::Passes::drawStill(const View& view) {
    still_.target().copyTo(canvas_.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    canvas_.bind();
    if (!stillStats_)
        stillStats_ = scene_.plan(view, still_.detail(), {}).stats;
    return *stillStats_;
}

Detail Renderer::Passes::roughDetail(const Frame& frame) const {
    if (!frame.options.shortcuts)
        return still_.detail();
    return {roughness_.pixels * frame.devicePixelRatio * (isCrowded_ ? 2 : 1)};
}

FrameStats Renderer::Passes::drawRough(const Frame& frame, const RenderView& renderView) {
    const Deadline deadline = Deadline::after(meshingTime);
    ScenePass::Plan plan = scene_.plan(renderView.view(), roughDetail(frame), deadline);
    if (plan.stats.recordsDrawn > roughness_.records && !std::exchange(isCrowded_, true))
        plan = scene_.plan(renderView.view(), roughDetail(frame), deadline);
    // Well below the limit, or the picture would flicker between two levels.
    else if (plan.stats.recordsDrawn < roughness_.records / 6)
        isCrowded_ = false;
    canvas_.bind();
    canvas_.clear();
    flat_.drawBackdrop(frame, renderView.window);
    scene_.draw(plan, {frame.options.blockEdges ? static_cast<float>(frame.devicePixelRatio) : 0});
    return plan.stats;
}

FrameStats Renderer::Passes::draw(const Frame& frame, const PixelRect& window) {
    const BodyIndex::Changes changes = scene_.update(frame);
    const GroundGrid ground(frame, scene_.ownShip().bodies().bounds());
    const DepthRange depths = scene_.depthsFor(frame.camera, ground.bounds());
    const RenderView renderView{View::of(frame.camera, frame.deviceSize, depths), depths, window};
    refineStill(frame, renderView, changes);

    canvas_.resize(window.size());
    const bool isFine = still_.isComplete();
    FrameStats stats = isFine ? drawStill(renderView.view()) : drawRough(frame, renderView);
    const Detail rough = roughDetail(frame);
    if (frame.options.grid)
        guides_.drawGrid(ground, frame, renderView);
    overlays_.draw(frame, renderView.view(), isFine ? still_.detail() : rough, rough,
                   frame.finish ? Deadline() : Deadline::after(meshingTime), stats);
    guides_.drawSketches(frame, renderView);

    stats.wantsAnotherFrame = stats.meshingProgress < 1 || (!isFine && !frame.moving);
    if (isFine && !frame.moving && !frame.finish && frame.options.shortcuts &&
        !scene_.meshAhead(Deadline::after(aheadTime)))
        stats.wantsAnotherFrame = true;
    stats.bytesUploaded += scene_.takeBytesUploaded();
    return stats;
}

void Renderer::Passes::readInto(QImage& image, const PixelRect& window) {
    canvas_.bind();
    for (int row = 0; row < window.size().y; ++row)
        gl_.glReadPixels(0, row, window.size().x, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         image.scanLine(image.height() - 1 - window.min.y - row) +
                             std::size_t{4} * window.min.x);
}

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(const Frame& frame) {
    if (frame.deviceSize.x <= 0 || frame.deviceSize.y <= 0)
        return {};
    const FrameStats stats = passes_->draw(frame, {{0, 0}, frame.deviceSize});
    passes_->copyTo(frame.framebuffer);
    return stats;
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
            passes_->draw(whole, window);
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
