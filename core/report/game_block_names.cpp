#include "core/report/game_block_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <map>

namespace hw {
namespace {

struct GameBlockText {
    Q_DECLARE_TR_FUNCTIONS(GameBlockText)
};

} // namespace

QString gameBlockName(const GameBlock& block) {
    if (!block.name.empty() || block.id.type != "Wheel")
        return QString::fromStdString(block.name);
    // The game adds a suspension's wheel by itself, and has no name for it.
    const QString subtype = QString::fromStdString(block.id.subtype);
    const QString name =
        (subtype.startsWith("Offroad") ? GameBlockText::tr("Offroad Wheel %1x%1 for a Suspension")
                                       : GameBlockText::tr("Wheel %1x%1 for a Suspension"))
            .arg(block.size.x);
    return subtype.endsWith("mirrored", Qt::CaseInsensitive) ? GameBlockText::tr("%1, Mirrored").arg(name)
                                                             : name;
}

QString gamePackName(std::string_view dlc) {
    static const QRegularExpression wordStart("(?<=[a-z])(?=[A-Z0-9])");
    return QString::fromUtf8(dlc).replace(wordStart, " ").replace(" Of The ", " of the ");
}

QString gameCategoryName(std::string_view category) {
    static const std::map<std::string_view, const char*> names{
        {"armour", QT_TRANSLATE_NOOP("GameCategories", "Armour")},
        {"armour-panel", QT_TRANSLATE_NOOP("GameCategories", "Armour panels")},
        {"automation", QT_TRANSLATE_NOOP("GameCategories", "Automation")},
        {"blast-door", QT_TRANSLATE_NOOP("GameCategories", "Blast doors")},
        {"cargo", QT_TRANSLATE_NOOP("GameCategories", "Cargo")},
        {"communication", QT_TRANSLATE_NOOP("GameCategories", "Antennas and cameras")},
        {"control", QT_TRANSLATE_NOOP("GameCategories", "Cockpits and control")},
        {"conveyor", QT_TRANSLATE_NOOP("GameCategories", "Conveyors")},
        {"display", QT_TRANSLATE_NOOP("GameCategories", "Displays")},
        {"docking", QT_TRANSLATE_NOOP("GameCategories", "Docking")},
        {"door", QT_TRANSLATE_NOOP("GameCategories", "Doors")},
        {"gas", QT_TRANSLATE_NOOP("GameCategories", "Air and gas")},
        {"gravity", QT_TRANSLATE_NOOP("GameCategories", "Gravity")},
        {"gyro", QT_TRANSLATE_NOOP("GameCategories", "Gyroscopes")},
        {"interior", QT_TRANSLATE_NOOP("GameCategories", "Interior")},
        {"joint", QT_TRANSLATE_NOOP("GameCategories", "Rotors, hinges and pistons")},
        {"jump-drive", QT_TRANSLATE_NOOP("GameCategories", "Jump drives")},
        {"lettering", QT_TRANSLATE_NOOP("GameCategories", "Lettering")},
        {"light", QT_TRANSLATE_NOOP("GameCategories", "Lights")},
        {"medical", QT_TRANSLATE_NOOP("GameCategories", "Medical")},
        {"parachute", QT_TRANSLATE_NOOP("GameCategories", "Parachutes")},
        {"power", QT_TRANSLATE_NOOP("GameCategories", "Power")},
        {"production", QT_TRANSLATE_NOOP("GameCategories", "Production")},
        {"structure", QT_TRANSLATE_NOOP("GameCategories", "Structure")},
        {"thruster", QT_TRANSLATE_NOOP("GameCategories", "Thrusters")},
        {"tool", QT_TRANSLATE_NOOP("GameCategories", "Tools")},
        {"walkway", QT_TRANSLATE_NOOP("GameCategories", "Catwalks and stairs")},
        {"weapon", QT_TRANSLATE_NOOP("GameCategories", "Weapons")},
        {"wheel", QT_TRANSLATE_NOOP("GameCategories", "Wheels")},
        {"window", QT_TRANSLATE_NOOP("GameCategories", "Windows")},
    };
    const auto found = names.find(category);
    return found == names.end() ? QCoreApplication::translate("GameCategories", "Other")
                                : QCoreApplication::translate("GameCategories", found->second);
}

} // namespace hw
