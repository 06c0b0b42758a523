#include "editor/features/parts/part_library.h"

#include "core/formats/ship/stored_ship.h"
#include "core/model/transform.h"
#include "core/operations/import_export.h"
#include "core/platform/disk.h"
#include "core/platform/folders.h"
#include "core/storage/failure.h"

#include <QDir>
#include <QRegularExpression>

namespace hw {

QString PartLibrary::defaultFolder() {
    return platform::userDataFolder() + "/parts";
}

std::vector<Part> PartLibrary::parts() const {
    std::vector<Part> parts;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.ship"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        parts.push_back({file.completeBaseName(), file.filePath()});
    const std::vector<std::pair<QString, QString>> builtIn{
        {"engine-pod", tr("Engine pod")},
        {"main-drive", tr("Main drive")},
        {"steering-cluster", tr("Steering cluster")},
        {"canopy", tr("Canopy")},
        {"bridge", tr("Bridge")},
        {"swept-wing", tr("Swept wing")},
        {"tail-fin", tr("Tail fin")},
        {"twin-cannon", tr("Twin cannon")},
        {"gun-turret", tr("Gun turret")},
        {"airlock", tr("Airlock")},
        {"cargo-rack", tr("Cargo rack")},
        {"landing-skid", tr("Landing skid")},
        {"sensor-mast", tr("Sensor mast")},
    };
    for (const auto& [file, name] : builtIn)
        parts.push_back({name, ":/data/parts/" + file + ".ship", true});
    return parts;
}

Ship PartLibrary::load(const Part& part, const CatalogPtr& catalog, Progress progress) {
    if (!part.builtIn)
        return readShip(part.path, {catalog, {}}, progress).ship;
    QFile file(part.path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.errorString(), part.path);
    return restoreShip(file.readAll(), catalog, progress);
}

QString PartLibrary::faultInName(const QString& name) {
    constexpr int maxBytes = 200;
    if (name.trimmed().isEmpty())
        return tr("A part needs a name.");
    if (name.startsWith('.') || name.contains(QRegularExpression(R"([/\\\x00-\x1f])")))
        return tr("A part's name cannot hold a slash or begin with a full stop.");
    if (!platform::isAllowedFileName(name + ".ship"))
        return tr("This system does not allow that name for a file.");
    if (name.toUtf8().size() > maxBytes)
        return tr("That name is too long.");
    return {};
}

QString PartLibrary::pathFor(const QString& name) const {
    return folder_ + '/' + name + ".ship";
}

void PartLibrary::save(const QString& name, const Ship& piece, Progress progress) const {
    if (const QString fault = faultInName(name); !fault.isEmpty())
        throw FileError(fault, name);
    if (!QDir().mkpath(folder_))
        throw FileError(tr("The folder for parts cannot be made."), folder_);
    Ship part = piece;
    const Box bounds = piece.blocks.bounds();
    const Cell foot(bounds.min.x + bounds.size().x / 2, bounds.min.y, bounds.min.z + bounds.size().z / 2);
    if (!piece.hasBodies())
        part.blocks = translated(piece.blocks, -foot, progress.stage(0, 0.3));
    writeShip(part, pathFor(name), {}, progress.stage(0.3, 1));
}

} // namespace hw
