#include "editor/viewport/viewport_input.h"

#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/tools/aim.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace hw {
namespace {

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    default:
        return Qt::NoModifier;
    }
}

/// Where the pixel shows the ground from above, if that is nearer than the target. A zoom closes in on the
/// target's depth, which is then underground.
std::optional<glm::dvec3> groundBeforeTarget(const Camera& camera, const glm::dvec2& pixel) {
    // A drafting view shows its work plane instead.
    if (camera.side() || camera.eye().y <= 0)
        return std::nullopt;
    const std::optional<glm::dvec3> ground = pointOnPlane(camera.rayAt(pixel), glm::dvec3(0), {0, 1, 0});
    return ground && glm::dot(*ground - camera.target(), camera.forward()) < 0 ? ground : std::nullopt;
}

} // namespace

ViewportInput::ViewportInput(Viewport& viewport, Document& document, ToolBox& tools)
    : QObject(&viewport), viewport_(viewport), document_(document), tools_(tools), fly_(viewport),
      bodies_(document, tools) {
    viewport.installEventFilter(this);
    connect(&viewport, &Viewport::cameraChanged, this, &ViewportInput::hoverAgain);
    connect(&viewport, &Viewport::workPlanesChanged, this, &ViewportInput::hoverAgain);
}

void ViewportInput::setFlying(bool flying) {
    if (flying == flying_)
        return;
    flying_ = flying;
    fly_.releaseAll();
    if (flying) {
        Camera camera = viewport_.camera();
        camera.setProjection(Projection::Perspective);
        viewport_.setCamera(camera);
        viewport_.setFocus();
    }
    emit flyingChanged(flying);
}

QString ViewportInput::cameraHint() const {
    return flying_ ? tr("W A S D: fly · Q E: down, up · Right-drag: look · Wheel: speed · Esc: land")
                   : describeGestures(preset_);
}

bool ViewportInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A field in a pane's caption passes on the keys that it has already acted on.
    if (dynamic_cast<QKeyEvent*>(event) && viewport_.isAncestorOf(QApplication::focusWidget()) &&
        !viewport_.hasFocus())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        onPress(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseMove:
        onMove(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseButtonRelease:
        onRelease(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::Wheel:
        onWheel(static_cast<QWheelEvent&>(*event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture)
            zoom(std::exp(pinch.value()));
        return true;
    case QEvent::ShortcutOverride: {
        // While flying or typing a number, these keys are not the tools' shortcuts.
        const auto& key = static_cast<QKeyEvent&>(*event);
        event->setAccepted((flying_ && FlyControls::wants(key)) ||
                           tools_.takesAsNumber(key.key(), key.text(), key.modifiers()));
        return event->isAccepted();
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return onKey(static_cast<QKeyEvent&>(*event));
    case QEvent::FocusOut:
        fly_.releaseAll();
        return false;
    case QEvent::WindowBlocked:
        // A dialog takes the release of the button, so a drag would never end.
        gesture_ = CameraGesture::None;
        draggedPlane_.reset();
        tools_.release(toolInput());
        return false;
    case QEvent::Leave:
        inside_ = false;
        tools_.leave();
        // On its way to a menu, the pointer may cross a pane that is not meant.
        if (QApplication::mouseButtons() == Qt::NoButton && !flying_)
            viewport_.activatePaneAt(workedAt_);
        return false;
    case QEvent::ContextMenu:
        return true;
    default:
        return false;
    }
}

glm::dvec2 ViewportInput::pixelInPane() const {
    const QPointF pixel = pointer_ - viewport_.panes().active().rect.topLeft();
    return {pixel.x(), pixel.y()};
}

ToolInput ViewportInput::toolInput() const {
    const Camera camera = viewport_.camera();
    const glm::dvec2 pixel = pixelInPane();
    const std::optional<double> plane = viewport_.workPlanes().of(camera);
    const ToolView view{[camera](const glm::dvec3& point) { return camera.project(point); },
                        [camera](const glm::dvec2& at) { return camera.rayAt(at); },
                        [camera](const glm::dvec3& point) { return camera.cellsPerPixel(point); },
                        camera.forward(),
                        camera.right(),
                        camera.up(),
                        plane ? std::optional(glm::abs(camera.forward()) * *plane) : std::nullopt};
    return {camera.rayAt(pixel), pixel, modifiers_, view};
}

std::optional<glm::dvec3> ViewportInput::pointUnderPointer() const {
    const Ray ray = viewport_.camera().rayAt(pixelInPane());
    const std::optional<BodyHit> found = pickBody(document_.ship(), ray, document_.section().shown());
    return found ? std::optional(ray.at(found->hit.distance)) : std::nullopt;
}

void ViewportInput::follow(const QMouseEvent& event) {
    // `position` is rounded to logical pixels, so the device pixel is found from the window's coordinates.
    // The picture starts on a whole device pixel, and the ray goes through the middle of one.
    const double ratio = viewport_.devicePixelRatio();
    const QPoint origin = viewport_.mapTo(viewport_.window(), QPoint()) * ratio;
    const QPointF device = event.scenePosition() * ratio - origin + QPointF(0.5, 0.5);
    const QSize deviceSize = viewport_.size() * ratio;
    pointer_ = {device.x() * viewport_.width() / deviceSize.width(),
                device.y() * viewport_.height() / deviceSize.height()};
    modifiers_ = event.modifiers();
    inside_ = true;
    // A drag stays in the pane where it began.
    if ((event.buttons() & ~event.button()) == Qt::NoButton && event.type() != QEvent::MouseButtonRelease &&
        !flying_)
        viewport_.activatePaneAt(pointer_.toPoint());
}

void ViewportInput::onPress(const QMouseEvent& event) {
    follow(event);
    workedAt_ = pointer_.toPoint();
    viewport_.setFocus();
    if (gesture_ != CameraGesture::None)
        return;
    if (event.button() == Qt::LeftButton) {
        draggedPlane_ = viewport_.workPlanes().gripAt(pixelInPane(), viewport_.panes());
        if (draggedPlane_)
            return;
        if (event.type() == QEvent::MouseButtonDblClick && bodies_.takeDoubleClick())
            return;
        emit aboutToPress();
        bodies_.notePress(toolInput().ray);
        tools_.press(toolInput());
        return;
    }
    const bool looking = flying_ && event.button() == Qt::RightButton;
    gesture_ = looking ? CameraGesture::Orbit : gestureOfDrag(preset_, event.button(), modifiers_);
    gestureButton_ = event.button();
    if (gesture_ == CameraGesture::None)
        return;
    tools_.leave();
    if (const std::optional<glm::dvec3> point = pointUnderPointer()) {
        Camera camera = viewport_.camera();
        camera.setPivot(*point);
        viewport_.setCamera(camera, true);
    }
}

void ViewportInput::onMove(const QMouseEvent& event) {
    const QPointF before = pointer_;
    follow(event);
    if (!event.buttons().testFlag(gestureButton_))
        gesture_ = CameraGesture::None;
    if (gesture_ != CameraGesture::None)
        perform(gesture_, pointer_ - before);
    else if (!draggedPlane_)
        tools_.move(toolInput());
    else if (const auto point =
                 pointOnPlane(toolInput().ray, viewport_.camera().target(), viewport_.camera().forward()))
        viewport_.moveWorkPlane(*draggedPlane_, (*point)[*draggedPlane_]);
}

void ViewportInput::onRelease(const QMouseEvent& event) {
    follow(event);
    if (event.button() == Qt::LeftButton && draggedPlane_) {
        draggedPlane_.reset();
    } else if (event.button() == Qt::LeftButton) {
        tools_.release(toolInput());
        bodies_.noteRelease();
    } else if (event.button() == gestureButton_) {
        gesture_ = CameraGesture::None;
        hoverAgain();
    }
}

void ViewportInput::onWheel(const QWheelEvent& event) {
    pointer_ = event.position();
    workedAt_ = pointer_.toPoint();
    if (event.buttons() == Qt::NoButton && !flying_)
        viewport_.activatePaneAt(pointer_.toPoint());
    const CameraGesture gesture = gestureOfScroll(preset_, event.modifiers());
    const double factor = std::pow(1.2, (event.angleDelta().y() + event.angleDelta().x()) / 120.0);
    if (flying_)
        fly_.scaleSpeed(factor);
    else if (gesture == CameraGesture::Zoom)
        zoom(factor);
    else
        perform(gesture,
                event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 4 : QPointF(event.pixelDelta()));
}

void ViewportInput::perform(CameraGesture gesture, const QPointF& pixels) {
    Camera camera = viewport_.camera();
    if (gesture == CameraGesture::Pan)
        camera.pan(pixels.x(), pixels.y());
    else if (gesture == CameraGesture::Zoom)
        camera.zoomAt(camera.viewportSize() / 2.0, std::exp(-pixels.y() / 200));
    else if (flying_)
        camera.look(pixels.x(), pixels.y());
    else
        camera.orbit(pixels.x(), pixels.y());
    viewport_.setCamera(camera, true);
}

void ViewportInput::zoom(double factor) {
    Camera camera = viewport_.camera();
    std::optional<glm::dvec3> point = pointUnderPointer();
    if (!point && factor > 1)
        point = groundBeforeTarget(camera, pixelInPane());
    camera.zoomAt(pixelInPane(), factor, point);
    viewport_.setCamera(camera, true);
}

bool ViewportInput::onKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (flying_)
        pressed ? fly_.press(event) : fly_.release(event);
    modifiers_ = event.modifiers();
    if (const Qt::KeyboardModifier modifier = modifierOfKey(event.key()); modifier != Qt::NoModifier) {
        modifiers_.setFlag(modifier, pressed);
        hoverAgain();
        return false;
    }
    if (!pressed)
        return false;
    if (event.key() == Qt::Key_Escape) {
        escape();
        return true;
    }
    return (flying_ && FlyControls::wants(event)) || tools_.key(event.key(), toolInput(), event.text());
}

void ViewportInput::escape() {
    if (tools_.cancel())
        return;
    if (tools_.currentInfo().group < 0)
        tools_.activatePrevious();
    else if (flying_)
        setFlying(false);
    else
        document_.setSelection({});
}

void ViewportInput::hoverAgain() {
    if (inside_ && gesture_ == CameraGesture::None && !draggedPlane_)
        tools_.move(toolInput());
}

} // namespace hw
