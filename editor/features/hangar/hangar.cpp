#include "editor/features/hangar/hangar.h"

#include "core/model/bodies/posed.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/features/hangar/hangar_geometry.h"

#include <QFileInfo>

#include <utility>

namespace hw {

using HangarKind = HangarObject::Kind;

Hangar::Hangar(Document& document, Jobs& jobs, CatalogPtr catalog, HangarBudget budget)
    : document_(document), files_(jobs, std::move(catalog), budget) {
    connect(&document, &Document::changed, this, &Hangar::follow);
    connect(&document, &Document::wasReset, this, &Hangar::startWithNewShip);
    connect(&files_, &HangarFiles::arrived, this, &Hangar::changed);
    startWithNewShip();
}

void Hangar::startWithNewShip() {
    files_.forgetAll();
    bytes_.reset();
    layout_ = {};
    problem_.clear();
    selected_ = 0;
    follow();
    emit changed();
}

void Hangar::follow() {
    const Ship& ship = document_.ship();
    const auto found = ship.attachments.find(HangarLayout::tag);
    const auto bytes = found == ship.attachments.end() ? nullptr : found->second;
    // Finding the size is a pass over all bodies, and an empty hangar has no use for it.
    const std::pair size(bytes ? cellsAround(boundsOf(ship)) : Box(), ship.blockSizeM);
    const bool resized = std::exchange(ownSize_, size) != size;
    if (std::exchange(bytes_, bytes) != bytes) {
        layout_ = {};
        problem_.clear();
        try {
            layout_ = HangarLayout::of(ship);
        } catch (const FileError& error) {
            problem_ = error.cause();
        }
        files_.keep(layout_.objects);
        emit changed();
    } else if (resized && !layout_.objects.empty()) {
        emit changed();
    }
}

QString Hangar::problemOf(const HangarObject& object) const {
    if (object.kind == HangarKind::Unknown)
        return tr("This kind of object needs a later release of Hullwright.");
    const HangarFiles::Entry* const file = files_.find(object);
    return file ? file->failure : QString();
}

bool Hangar::isReduced(const HangarObject& object) const {
    const HangarFiles::Entry* const file = files_.find(object);
    return file && file->model && file->model->fullPixels > file->maxPixels;
}

QString Hangar::nameOf(const HangarObject& object) {
    if (!object.name.isEmpty())
        return object.name;
    const QString file = QFileInfo(object.path).fileName();
    if (object.kind == HangarKind::Fleet)
        return file.isEmpty() ? tr("Fleet of %n ship(s)", nullptr, object.copies())
                              : tr("Fleet of %1 × %2").arg(QString::number(object.copies()), file);
    if (object.kind == HangarKind::Figure)
        return tr("Human figure");
    return file.isEmpty() ? tr("Unknown object") : file;
}

void Hangar::select(int id) {
    if (std::exchange(selected_, id) != id)
        emit changed();
}

void Hangar::add(const HangarObject& object) {
    if (!problem_.isEmpty())
        throw FileError(problem_);
    if (object.path.isEmpty()) {
        place(object, modelOf(object).value_or(placeholder_));
        return;
    }
    HangarObject located = object;
    located.path = QFileInfo(object.path).absoluteFilePath();
    files_.readNow(located, [this, located](const HangarModel& model) { place(located, model); });
}

void Hangar::place(HangarObject object, const HangarModel& model) {
    const Ship& ship = document_.committedShip();
    const Box hull = ship.hasBlocks() ? cellsAround(boundsOf(ship)) : Box::of(Cell(0));
    object.position = {hull.center().x, hull.min.y, hull.center().z};
    if (object.isReference() && ship.hasBlocks())
        object.length = std::max({hull.size().x, hull.size().y, hull.size().z, 8});
    if (object.kind == HangarKind::Image) {
        object.turn.y = 90;
        object.opacity = 0.7;
        object.position.x = hull.min.x - 1;
        object.position.y += object.length * model.size.y / std::max(model.size.x, model.size.y) / 2;
    } else if (object.kind != HangarKind::Mesh && !std::holds_alternative<OwnShip>(model.content)) {
        // To starboard of what is there, but a figure stays close to the hull.
        int edge = hull.max.x;
        for (const HangarObject& other : layout_.objects)
            if (object.kind != HangarKind::Figure || other.kind == HangarKind::Figure)
                edge = std::max(edge, cellsOf(other).max.x);
        const int gap = object.kind == HangarKind::Figure ? 2 : 5;
        object.position.x += edge + gap - cellsAround(object, model, ship.blockSizeM).min.x;
    }

    HangarLayout layout = HangarLayout::of(ship);
    object.id = layout.freeId();
    layout.objects.push_back(object);
    document_.setAttachments(tr("Add to hangar"), attachmentsWith(layout));
    select(object.id);
    emit added(model.warnings);
}

Attachments Hangar::attachmentsWith(const HangarLayout& layout) const {
    Ship ship = document_.committedShip();
    // Attachments are compared by identity, and a change that changes nothing must not become a step.
    if (layout != HangarLayout::of(ship))
        layout.attachTo(ship);
    return ship.attachments;
}

Attachments Hangar::attachmentsWith(const HangarObject& object) const {
    HangarLayout layout = HangarLayout::of(document_.committedShip());
    for (HangarObject& present : layout.objects)
        if (present.id == object.id)
            present = object;
    return attachmentsWith(layout);
}

void Hangar::change(const QString& step, const HangarObject& object, const QString& mergeKey) {
    document_.setAttachments(step, attachmentsWith(object),
                             mergeKey.isEmpty() ? mergeKey
                                                : QString("hangar %1 %2").arg(object.id).arg(mergeKey));
}

void Hangar::remove(int id) {
    HangarLayout layout = HangarLayout::of(document_.committedShip());
    std::erase_if(layout.objects, [id](const HangarObject& object) { return object.id == id; });
    document_.setAttachments(tr("Remove from hangar"), attachmentsWith(layout));
}

void Hangar::removeAll() {
    Attachments attachments = document_.committedShip().attachments;
    attachments.erase(HangarLayout::tag);
    document_.setAttachments(tr("Empty the hangar"), attachments);
}

void Hangar::reload() {
    files_.forgetAll();
    files_.keep(layout_.objects);
    emit changed();
}

std::optional<HangarModel> Hangar::modelOf(const HangarObject& object) const {
    if (object.kind == HangarKind::Figure)
        return figure_;
    if (object.kind == HangarKind::Fleet && object.path.isEmpty())
        return HangarModel::ofOwnShip(document_.ship());
    const HangarFiles::Entry* const file = files_.find(object);
    return file ? file->model : std::nullopt;
}

Box Hangar::cellsOf(const HangarObject& object) const {
    return cellsAround(object, modelOf(object).value_or(placeholder_), document_.ship().blockSizeM);
}

SceneObjects Hangar::scene(bool outlined) const {
    constexpr Color waitingColor = 0x9098A0;
    constexpr Color missingColor = 0xE8503C;
    constexpr Color figureColor = 0xF0A030;
    std::vector<SceneObject> scene;
    for (const HangarObject& object : layout_.objects) {
        if (!object.visible)
            continue;
        const std::optional<HangarModel> found = modelOf(object);
        const HangarModel& model = found ? *found : placeholder_;
        const bool isFigure = object.kind == HangarKind::Figure;
        SceneObjectId id = static_cast<SceneObjectId>(object.id) << 32;
        for (const Placement& placement : placementsOf(object, model, document_.ship().blockSizeM)) {
            SceneObject& shown = scene.emplace_back();
            shown.id = id++;
            shown.content = model.content;
            shown.placement = placement;
            shown.selected = outlined && object.id == selected_;
            shown.opacity = isFigure ? 1 : static_cast<float>(object.opacity);
            if (!found)
                shown.color = problemOf(object).isEmpty() ? waitingColor : missingColor;
            else if (isFigure)
                shown.color = figureColor;
        }
    }
    return scene.empty() ? nullptr : std::make_shared<const std::vector<SceneObject>>(std::move(scene));
}

int Hangar::objectIdOf(SceneObjectId id) {
    return static_cast<int>(id >> 32);
}

} // namespace hw
