#include "editor/viewport/body_picker.h"

#include "core/model/bodies/posed.h"
#include "editor/tools/tool_box.h"

namespace hw {

void BodyPicker::notePress(const Ray& ray) {
    const Ship& ship = document_.committedShip();
    // Tools that work on the whole ship choose bodies in their own way, and a floating paste is put down.
    const bool mayChoose = ship.hasBodies() && tools_.currentInfo().group != UnlistedTools;
    const std::optional<BodyHit> hit =
        mayChoose ? pickBody(ship, ray, document_.section().shown()) : std::nullopt;
    clicked_ = hit && hit->body != document_.activeBody() ? std::optional(hit->body) : std::nullopt;
    before_ = clicked_ ? document_.bookmark() : Document::Bookmark();
    const BodyTree& bodies = ship.bodies();
    if (clicked_ && document_.selection().empty() && tools_.currentInfo().group != SolidTools &&
        bodies.areLinked(*clicked_, document_.activeBody()))
        document_.setActiveBody(*clicked_);
}

void BodyPicker::noteRelease() {
    const BodyTree& bodies = document_.ship().bodies();
    // A solid is not drawn before its second click.
    if (clicked_ && clicked_ != document_.activeBody() && bodies.contains(*clicked_) &&
        before_.revision == document_.revision() && tools_.currentInfo().group != SolidTools)
        emit tools_.notice(
            tr("Double-click “%1” to work in it.").arg(QString::fromStdString(bodies[*clicked_].name)));
}

bool BodyPicker::takeDoubleClick() {
    const std::optional<BodyId> body = std::exchange(clicked_, std::nullopt);
    if (!body)
        return false;
    tools_.cancelWork();
    document_.forgetStepAfter(std::exchange(before_, {}));
    document_.setActiveBody(*body);
    return true;
}

} // namespace hw
