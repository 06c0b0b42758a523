#include "editor/features/bodies/body_editor.h"

#include "core/formats/body_list.h"
#include "core/storage/failure.h"
#include "editor/document/edit_job.h"
#include "editor/document/jobs.h"
#include "editor/tools/place_body_tool.h"
#include "editor/tools/tool_box.h"

namespace hw {

void BodyEditor::activate(BodyId id) {
    if (!jobs_.isEditingBlocked())
        document_.setActiveBody(id);
}

bool BodyEditor::run(const QString& step, const std::function<BodyOutcome(const Ship&)>& operation,
                     const QString& mergeKey) {
    try {
        return !jobs_.isEditingBlocked() &&
               document_.restructure(step, operation(document_.committedShip()), mergeKey);
    } catch (const std::exception&) {
        emit tools_.notice(describeFailure(std::current_exception()));
        return false;
    }
}

bool BodyEditor::pose(const QString& step, const std::function<void(Body&)>& change,
                      const QString& mergeKey) {
    const auto operation = [&](const Ship& ship) {
        Body body = ship.bodies()[document_.activeBody()];
        change(body);
        return poseBody(ship, body);
    };
    return run(step, operation, mergeKey);
}

void BodyEditor::changeOne(const QString& step, BodyId id, const std::function<void(Body&)>& change) {
    run(step, [&](Ship ship) {
        Body body = ship.bodies()[id];
        change(body);
        ship.setBody(body);
        return BodyOutcome{std::move(ship)};
    });
}

void BodyEditor::add() {
    run(tr("New body"),
        [&](const Ship& ship) { return newBody(ship, document_.activeBody(), tr("Body").toStdString()); });
}

void BodyEditor::addFromSelection() {
    restructureInJob(document_, jobs_, tr("Body from selection"),
                     [parent = document_.activeBody(),
                      cells = within(document_.selection(), document_.shown()),
                      name = tr("Body").toStdString()](const Ship& ship, Progress progress) {
                         return bodyFromSelection(ship, parent, cells, name, progress);
                     });
}

void BodyEditor::duplicate(Link link) {
    const bool isLinked = link == Link::ToOriginals;
    floatBody(tools_, {isLinked ? Ship() : document_.committedShip(), document_.activeBody(), link,
                       isLinked ? tr("Place linked copy") : tr("Duplicate body"), isLinked});
}

void BodyEditor::addMirroredCopy() {
    run(tr("Mirrored linked copy"),
        [&](const Ship& ship) { return mirroredCopy(ship, document_.activeBody()); });
}

void BodyEditor::unlink() {
    run(tr("Unlink body"), [&](Ship ship) {
        unlinkBody(ship, document_.activeBody());
        return BodyOutcome{std::move(ship)};
    });
}

void BodyEditor::merge() {
    restructureInJob(document_, jobs_, tr("Merge into parent"),
                     [id = document_.activeBody()](const Ship& ship, Progress progress) {
                         return mergeIntoParent(ship, id, progress);
                     });
}

void BodyEditor::remove() {
    run(tr("Delete body"), [&](const Ship& ship) { return deleteBody(ship, document_.activeBody()); });
}

void BodyEditor::rename(BodyId id, const QString& name) {
    run(tr("Rename body"),
        [&](const Ship& ship) { return renameBody(ship, id, bodyNameOf(name.toStdString())); });
}

void BodyEditor::setHidden(BodyId id, bool hidden) {
    changeOne(hidden ? tr("Hide body") : tr("Show body"), id, [&](Body& body) { body.hidden = hidden; });
}

void BodyEditor::setLocked(BodyId id, bool locked) {
    changeOne(locked ? tr("Lock body") : tr("Unlock body"), id, [&](Body& body) { body.locked = locked; });
}

void BodyEditor::setIsolated(bool isolated) {
    run(isolated ? tr("Isolate body") : tr("End isolation"), [&](const Ship& ship) {
        return isolateBody(ship, isolated ? std::optional(document_.activeBody()) : std::nullopt);
    });
}

void BodyEditor::reparent(BodyId id, BodyId parent, std::optional<BodyId> next) {
    const BodyTree& bodies = document_.committedShip().bodies();
    if (!bodies.contains(id) || !bodies.contains(parent) || bodies.isInBranch(parent, id))
        return;
    run(parent == bodies[id].parent ? tr("Reorder bodies") : tr("Change parent"),
        [&](const Ship& ship) { return reparentBody(ship, id, parent, next); });
}

void BodyEditor::reorder(bool later) {
    const Body body = active();
    std::vector<BodyId> siblings;
    for (const Body& other : document_.ship().bodies().branch(body.parent).subspan(1))
        if (other.parent == body.parent)
            siblings.push_back(other.id);
    const std::ptrdiff_t next = std::ranges::find(siblings, body.id) - siblings.begin() + (later ? 2 : -1);
    if (next >= 0)
        reparent(body.id, body.parent,
                 next < std::ssize(siblings) ? std::optional(siblings[next]) : std::nullopt);
}

void BodyEditor::setJointKind(std::optional<Joint::Kind> kind) {
    run(tr("Change joint"), [&](const Ship& before) {
        const Ship ship =
            kind && !active().joint ? withHalvesAsTwins(before, document_.activeBody()) : before;
        Body body = ship.bodies()[document_.activeBody()];
        const Direction axis = body.joint ? body.joint->axis : Direction::Up;
        const double length = std::max(1, ship.blocksOf(body.id).bounds().size()[axisOf(axis)]) * body.scale;
        body.joint.reset();
        if (kind) {
            body.pivot = handleOfBody(ship, body.id);
            body.joint = kind == Joint::Kind::Hinge ? Joint{*kind, axis} : Joint{*kind, axis, 0, length};
        }
        return poseBody(ship, body);
    });
}

} // namespace hw
