#include "editor/viewport/viewport.h"

#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/viewport/pane_captions.h"
#include "editor/viewport/tool_display.h"
#include "editor/viewport/viewport_input.h"
#include "render/gl/gl.h"
#include "render/renderer.h"

#include <QCoreApplication>
#include <QLabel>
#include <QOpenGLFunctions>
#include <QScopeGuard>

namespace hw {
namespace {

std::function<void(Camera&)> framingOf(const Ship& ship) {
    return [all = visibleBlocksOf(ship), isEmpty = !ship.hasBlocks()](Camera& camera) {
        // A drafting view starts with room for a small ship.
        if (isEmpty && camera.side())
            camera.frame(Box{{-24, -8, -40}, {24, 15, 39}});
        else
            camera.frameAll(all);
    };
}

/// Points in space that lie in the corners of the picture.
std::vector<glm::dvec3> borderOf(const Camera& camera) {
    const glm::dvec2 half = camera.viewportSize() / 2.0 * camera.cellsPerPixel(camera.target());
    const glm::dvec3 right = camera.right() * half.x;
    const glm::dvec3 up = camera.up() * half.y;
    return {camera.target() - right - up, camera.target() + right - up, camera.target() + right + up,
            camera.target() - right + up};
}

} // namespace

Viewport::Viewport(Document& document, ToolBox& tools)
    : document_(document), workPlanes_(document), input_(new ViewportInput(*this, document, tools)),
      failure_(new QLabel(this)) {
    setObjectName("viewport");
    setAccessibleName(tr("Ship view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    new PaneCaptions(*this);
    new ToolDisplay(*this, document, tools);

    failure_->setTextFormat(Qt::PlainText);
    failure_->setAlignment(Qt::AlignCenter);
    failure_->setWordWrap(true);
    failure_->setAutoFillBackground(true);
    failure_->hide();

    moving_.setSingleShot(true);
    moving_.setInterval(180);
    connect(&moving_, &QTimer::timeout, this, &Viewport::redraw);

    connect(this, &QOpenGLWidget::aboutToCompose, this, [this] { composing_.start(); });
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        // It rises slowly, since some of these times hold a wait for the screen's refresh.
        composeSeconds_ = std::min(
            {static_cast<double>(composing_.nsecsElapsed()) * 1e-9, composeSeconds_ + 0.001, 1.0 / 60});
    });

    connect(&document, &Document::changed, this, &Viewport::markMoving);
    connect(&document, &Document::committed, this, &Viewport::workPlanesChanged);
    connect(&document, &Document::committed, this, [this] {
        if (panes_.firstOnlyWatches())
            panes_.frameFirst(framingOf(document_.ship()));
    });
    connect(&document, &Document::activeBodyChanged, this, &Viewport::redraw);
    connect(&document, &Document::sectionChanged, this, &Viewport::markMoving);
    connect(&document, &Document::wasReset, this, [this] {
        workPlanes_.reset();
        panes_.lookAsAtFirst();
        frame(document_.ship());
    });
    panes_.resize(size());
    frame(Box());
}

Viewport::~Viewport() {
    releaseRenderer();
}

void Viewport::setPaneCount(int count) {
    panes_.setCount(count, framingOf(document_.ship()));
    redraw();
    emit cameraChanged();
}

void Viewport::activatePaneAt(const QPoint& point) {
    if (!panes_.activateAt(point))
        return;
    redraw();
    emit cameraChanged();
}

void Viewport::moveWorkPlane(int axis, double position) {
    workPlanes_.move(axis, position);
    redraw();
    emit workPlanesChanged();
}

void Viewport::setCamera(const Camera& camera, bool moving) {
    Panes::Pane& pane = panes_.active();
    pane.framing = nullptr;
    pane.camera = camera;
    pane.camera.setViewportSize({pane.rect.width(), pane.rect.height()});
    moving ? markMoving() : redraw();
    emit cameraChanged();
}

void Viewport::frame(const Box& cells) {
    keepFramed([cells](Camera& camera) { camera.frame(cells); });
}

void Viewport::frame(const Octree& blocks, const Placement& placement) {
    keepFramed([blocks, placement](Camera& camera) { camera.frameAll({{blocks, placement}}); });
}

void Viewport::frame(const Ship& ship) {
    keepFramed(framingOf(ship));
}

void Viewport::keepFramed(const std::function<void(Camera&)>& framing) {
    panes_.keepFramed(framing);
    redraw();
    emit cameraChanged();
}

void Viewport::markMoving() {
    movedSinceFrame_ = true;
    moving_.start();
    redraw();
}

void Viewport::redraw() {
    atRest_ = false;
    update();
}

void Viewport::setOptions(const ViewOptions& options) {
    options_ = options;
    redraw();
    emit sceneChanged();
}

void Viewport::setTimingFrames(bool timing) {
    timing_ = timing;
    redraw();
}

void Viewport::setLayer(const QString& id, ViewportLayer layer) {
    if (!layer.overlays.empty() || !layer.sketch.empty())
        layers_[id] = std::move(layer);
    else if (layers_.erase(id) == 0)
        return;
    redraw();
}

void Viewport::setObjects(SceneObjects objects) {
    objects_ = std::move(objects);
    markMoving();
    emit sceneChanged();
}

std::optional<ObjectHit> Viewport::pickObject(const Ray& ray) const {
    return renderer_ ? renderer_->pickObject(ray) : std::nullopt;
}

Frame Viewport::bareFrame() const {
    Frame frame;
    frame.ship = document_.ship();
    frame.shown = document_.section().shown();
    frame.camera = camera();
    frame.workPlane = workPlanes_.of(camera());
    frame.objects = objects_;
    frame.options = options_;
    return frame;
}

QImage Viewport::picture(const QSize& size, bool transparent, const std::function<bool(double)>& goOn) {
    if (!isValid())
        throw FileError(tr("The ship view is not running, so there is no picture to save."));
    Frame frame = bareFrame();
    frame.deviceSize = {size.width(), size.height()};
    // The picture shows what the view does from top to bottom, with lines as thick in proportion.
    frame.devicePixelRatio = size.height() / camera().viewportSize().y;
    frame.camera.setViewportSize(glm::dvec2(frame.deviceSize) / frame.devicePixelRatio);
    frame.options.grid = frame.options.axisGizmo = frame.options.octreeCubes = false;
    if (transparent)
        frame.options.backdrop = Backdrop::Transparent;
    frame.finish = true;
    makeCurrent();
    // `goOn` may handle events, and a frame in between would throw away the shadows drawn so far.
    setUpdatesEnabled(false);
    const auto release = qScopeGuard([this] {
        doneCurrent();
        setUpdatesEnabled(true);
    });
    try {
        return renderer().picture(frame, [&](double fraction) {
            if (!goOn(fraction))
                throw Cancelled();
            makeCurrent();
        });
    } catch (const std::bad_alloc&) {
        renderer_.reset();
        throw;
    }
}

void Viewport::initializeGL() {
    // When the context is lost, or the widget moves to another window, this is called again with a new one.
    contextLoss_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
}

Renderer& Viewport::renderer() {
    if (!renderer_)
        renderer_ = std::make_unique<Renderer>();
    return *renderer_;
}

void Viewport::releaseRenderer() {
    disconnect(contextLoss_);
    // A lost context cannot be made current, and its names must not be deleted in another.
    if (QOpenGLContext* const other = QOpenGLContext::currentContext())
        other->doneCurrent();
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::renewContext() {
    // What Qt sends when it finds a window's own context lost. The widget then makes a new one.
    for (const QEvent::Type type : {QEvent::WindowAboutToChangeInternal, QEvent::WindowChangeInternal}) {
        QEvent event(type);
        QCoreApplication::sendEvent(this, &event);
    }
    redraw();
}

std::vector<Frame> Viewport::framesOfPanes() const {
    Frame frame = bareFrame();
    for (const auto& [id, layer] : layers_) {
        const Placement placement = layer.isInActiveBody ? document_.placement() : Placement();
        for (const Overlay& overlay : layer.overlays)
            frame.overlays.emplace_back(overlay).placement = placement * overlay.placement;
        frame.sketch.add(layer.sketch, placement);
    }
    frame.framebuffer = defaultFramebufferObject();
    frame.devicePixelRatio = devicePixelRatio();
    frame.moving = moving_.isActive();
    frame.frameSeconds -= composeSeconds_;
    std::vector<Frame> frames;
    for (const Panes::Pane& pane : panes_.all()) {
        Frame& own = frames.emplace_back(frame);
        own.camera = pane.camera;
        own.workPlane = workPlanes_.of(pane.camera);
        own.sketch.add(workPlanes_.sketchIn(pane, panes_));
        own.isActive = &pane == &panes_.active();
        if (own.isActive && panes_.all().size() > 1)
            own.sketch.addLoop(borderOf(pane.camera), {0x2F7BD0, 1, 3, true});
        const QPoint low = pane.rect.topLeft() * devicePixelRatio();
        const QPoint high = (pane.rect.bottomRight() + QPoint(1, 1)) * devicePixelRatio();
        own.deviceOrigin = {low.x(), (size() * devicePixelRatio()).height() - high.y()};
        own.deviceSize = {high.x() - low.x(), high.y() - low.y()};
    }
    return frames;
}

void Viewport::paintGL() {
    atRest_ = true;
    const std::vector<Frame> frames = framesOfPanes();

    QElapsedTimer clock;
    clock.start();
    try {
        // It shows between the panes.
        if (frames.size() > 1) {
            context()->functions()->glClearColor(0.42F, 0.45F, 0.5F, 1);
            context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        }
        const FrameStats stats = renderer().draw(frames);
        if (timing_)
            context()->functions()->glFinish();
        failure_->hide();
        atRest_ = !stats.wantsAnotherFrame && !frames.front().moving;
        if (stats.wantsAnotherFrame)
            QTimer::singleShot(0, this, &Viewport::redraw);
        // A slow frame must not use up the pause that tells a rest from the next step of a drag.
        if (std::exchange(movedSinceFrame_, false))
            moving_.start();
        // Later, as listeners change other widgets, which must not happen while this one paints.
        QTimer::singleShot(0, this,
                           [this, stats, seconds = static_cast<double>(clock.nsecsElapsed()) * 1e-9] {
                               emit frameDrawn(stats, seconds);
                           });
    } catch (const std::bad_alloc&) {
        renderer_.reset();
        showFailure();
    } catch (const ContextLost&) {
        QTimer::singleShot(0, this, &Viewport::renewContext);
    } catch (const std::exception&) {
        showFailure();
    }
}

void Viewport::showFailure() {
    failure_->setText(tr("The ship cannot be drawn. It can still be saved.") + "\n\n" +
                      describeFailure(std::current_exception()));
    failure_->show();
}

void Viewport::resizeEvent(QResizeEvent* event) {
    failure_->setGeometry(rect());
    panes_.resize(size());
    redraw();
    emit cameraChanged();
    moving_.start();
    QOpenGLWidget::resizeEvent(event);
}

} // namespace hw
