#pragma once

#include "editor/viewport/work_planes.h"
#include "render/frame.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

class QLabel;

namespace hw {

class Document;
class Renderer;
class ToolBox;
class ViewportInput;

/// What one feature draws over the ship.
struct ViewportLayer {
    std::vector<Overlay> overlays;
    Sketch sketch;
    /// Whether it is in the cells of the active body, and so moves with that. Otherwise it is in the ship's.
    bool isInActiveBody = false;
};

/// Shows the document, in one pane or several. It draws only when something changed.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Document& document, ToolBox& tools);
    ~Viewport() override;

    const Panes& panes() const { return panes_; }
    /// One, two or four.
    void setPaneCount(int count);
    /// Makes the pane at that point the active one.
    void activatePaneAt(const QPoint& point);
    const WorkPlanes& workPlanes() const { return workPlanes_; }
    void moveWorkPlane(int axis, double position);

    /// That of the active pane.
    const Camera& camera() const { return panes_.active().camera; }
    /// `moving` says that more changes will follow at once.
    void setCamera(const Camera& camera, bool moving = false);
    /// Fits the cells into every pane, and keeps them so through resizes until the camera is moved.
    void frame(const Box& cells);
    /// Closer than their box would allow.
    void frame(const Octree& blocks, const Placement& placement = {});
    /// Its visible bodies.
    void frame(const Ship& ship);
    /// Lets quality drop for a moment, while something such as a slider is dragged.
    void markMoving();

    const ViewOptions& options() const { return options_; }
    void setOptions(const ViewOptions& options);
    /// Replaces the layer of that id; an empty one removes it. Layers are left out of saved pictures.
    void setLayer(const QString& id, ViewportLayer layer);
    void setObjects(SceneObjects objects);
    const SceneObjects& objects() const { return objects_; }
    std::optional<ObjectHit> pickObject(const Ray& ray) const;

    ViewportInput& input() const { return *input_; }
    /// The ship and the objects from the present camera, without guides.
    /// `goOn` is asked now and then, with the fraction done; false throws Cancelled.
    QImage picture(const QSize& size, bool transparent, const std::function<bool(double)>& goOn);
    /// Makes each frame wait for the GPU, so that `frameDrawn` reports the whole time.
    void setTimingFrames(bool timing);
    /// Drops the context and all that it holds, and draws with a new one.
    void renewContext();
    /// Whether the last frame is final, so that no more are coming.
    bool isAtRest() const { return atRest_; }

signals:
    /// Also when another pane became the active one.
    void cameraChanged();
    /// The objects or the options.
    void sceneChanged();
    void workPlanesChanged();
    void frameDrawn(const hw::FrameStats& stats, double seconds);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Frame bareFrame() const;
    std::vector<Frame> framesOfPanes() const;
    void keepFramed(const std::function<void(Camera&)>& framing);
    void redraw();
    /// The context must be current.
    Renderer& renderer();
    void releaseRenderer();
    void showFailure();

    Document& document_;
    Panes panes_;
    WorkPlanes workPlanes_;
    ViewOptions options_;
    std::map<QString, ViewportLayer> layers_;
    SceneObjects objects_;
    std::unique_ptr<Renderer> renderer_;
    QMetaObject::Connection contextLoss_;
    ViewportInput* input_;
    QLabel* failure_;
    QTimer moving_;
    /// What Qt takes to put a frame on the screen, which counts against the frame's time.
    QElapsedTimer composing_;
    double composeSeconds_ = 0;
    bool movedSinceFrame_ = false;
    bool atRest_ = false;
    bool timing_ = false;
};

} // namespace hw
