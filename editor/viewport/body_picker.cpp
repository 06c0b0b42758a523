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
    revision_ = document_.revision();
}

bool BodyPicker::takeDoubleClick() {
    const std::optional<BodyId> body = std::exchange(clicked_, std::nullopt);
    if (!body)
        return false;
    tools_.cancelWork();
    document_.forgetStepAfter(revision_);
    document_.setActiveBody(*body);
    return true;
}

} // namespace hw
