#include "core/edit/bodies/body_names.h"
#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/bodies/body_tools.h"
#include "editor/tools/ghosts.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

class SocketTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::SocketTool)

public:
    using Tool::Tool;

    void hover(const ToolInput& input) override {
        const Ship& ship = document().committedShip();
        spot_.reset();
        const std::optional<BodyHit> found = pickBody(ship, input.ray, document().section().shown());
        if (!found)
            return;
        const Hit& hit = found->hit;
        const Box cells = ship.catalog->cellsOf(hit.cell, hit.block);
        const glm::dvec3 face = cells.center() + glm::dvec3(vectorOf(hit.side) * cells.size()) / 2.0;
        const AxisMap toOwn = mirrorMap(ship.bodies().node(found->body).mirror);
        spot_ = {found->body,
                 ship.bodies().ownCells(found->body),
                 {{}, toOwn(face) + 0.0, Orientation::facing(toOwn(hit.side))}};
    }

    void leave() override { spot_.reset(); }

    void press(const ToolInput& /*input*/) override {
        if (!spot_)
            return;
        const Ship& ship = document().committedShip();
        Body body = ship.bodies()[spot_->body];
        BodyNames names;
        for (const Socket& other : body.sockets)
            names.take(other.name);
        body.sockets.push_back(spot_->socket);
        body.sockets.back().name = names.take(tr("Socket").toStdString());
        document().restructure(tr("Add socket"), {poseBody(ship, body).ship, body.id});
        toolBox().activatePrevious();
    }

    ToolFeedback feedback() const override {
        ToolFeedback shown;
        shown.hint = tr("Click the face that the socket is to point out of · Esc: done");
        if (spot_) {
            const Socket& socket = spot_->socket;
            Sketch arrow;
            arrow.addArrow(socket.position,
                           socket.position + 2.5 * glm::dvec3(vectorOf(socket.orientation.forward())), 0.9,
                           outlineInk);
            shown.sketch.add(arrow, spot_->ownCells);
        }
        return shown;
    }

private:
    struct Spot {
        BodyId body = mainBody;
        Placement ownCells;
        Socket socket;
    };

    std::optional<Spot> spot_;
};

} // namespace

ToolInfo socketTool() {
    return {.id = socketToolId,
            .name = SocketTool::tr("Add Socket"),
            .description =
                SocketTool::tr("Mark a point and a direction on a body, such as a muzzle or an exhaust."),
            .shortcut = {},
            .group = UnlistedTools,
            .create = makeTool<SocketTool>,
            .worksInShip = true};
}

} // namespace hw
