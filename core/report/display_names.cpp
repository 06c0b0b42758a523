#include "core/report/display_names.h"

#include "core/model/basic_solid.h"

#include <QCoreApplication>

namespace hw {
namespace {

/// The names in `resources/data/catalog.json`, where lupdate can find them.
[[maybe_unused]] constexpr std::array builtInTypeNames{QT_TRANSLATE_NOOP("BlockType", "Hull"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Armour"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Glass"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Light"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Door"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Cockpit"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Reactor"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Thruster"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Gun"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Cargo"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Large thruster"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Large reactor"),
                                                       QT_TRANSLATE_NOOP("BlockType", "Turret")};

} // namespace

QString displayName(const BlockType& type) {
    if (type.name.empty())
        return QString::fromStdString(type.id);
    return QCoreApplication::translate("BlockType", type.name.c_str());
}

QString displayName(Shape shape) {
    constexpr std::array<const char*, basicShapeCount> names{
        QT_TRANSLATE_NOOP("Shape", "Cube"), QT_TRANSLATE_NOOP("Shape", "Slope"),
        QT_TRANSLATE_NOOP("Shape", "Corner"), QT_TRANSLATE_NOOP("Shape", "Inverse corner")};
    return QCoreApplication::translate("Shape", names[indexOf(shape)]);
}

QString displayName(Direction direction) {
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Direction", "Starboard"), QT_TRANSLATE_NOOP("Direction", "Port"),
        QT_TRANSLATE_NOOP("Direction", "Up"),        QT_TRANSLATE_NOOP("Direction", "Down"),
        QT_TRANSLATE_NOOP("Direction", "Aft"),       QT_TRANSLATE_NOOP("Direction", "Fore")};
    return QCoreApplication::translate("Direction", names[indexOf(direction)]);
}

} // namespace hw
