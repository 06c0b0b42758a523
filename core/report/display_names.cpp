#include "core/report/display_names.h"

#include "core/catalog/game_types.h"
#include "core/report/game_block_names.h"

#include <QCoreApplication>
#include <QStringList>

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

struct ShapeWords {
    const char* inFiles;
    const char* shown;
};

/// A shape's name in files starts with one of these.
constexpr std::array shapeStems{
    ShapeWords{"cube", QT_TRANSLATE_NOOP("Shape", "Cube")},
    ShapeWords{"slope", QT_TRANSLATE_NOOP("Shape", "Slope")},
    ShapeWords{"corner", QT_TRANSLATE_NOOP("Shape", "Corner")},
    ShapeWords{"inverse-corner", QT_TRANSLATE_NOOP("Shape", "Inverse corner")},
    ShapeWords{"half-block", QT_TRANSLATE_NOOP("Shape", "Half block")},
    ShapeWords{"quarter-block", QT_TRANSLATE_NOOP("Shape", "Quarter block")},
    ShapeWords{"three-quarter-block", QT_TRANSLATE_NOOP("Shape", "Three-quarter block")},
    ShapeWords{"beam", QT_TRANSLATE_NOOP("Shape", "Beam")},
    ShapeWords{"quarter-slope", QT_TRANSLATE_NOOP("Shape", "Quarter slope")},
    ShapeWords{"three-quarter-slope", QT_TRANSLATE_NOOP("Shape", "Three-quarter slope")},
    ShapeWords{"bevelled-corner", QT_TRANSLATE_NOOP("Shape", "Bevelled corner")},
    ShapeWords{"half-slope", QT_TRANSLATE_NOOP("Shape", "Half slope")},
    ShapeWords{"half-corner", QT_TRANSLATE_NOOP("Shape", "Half corner")},
    ShapeWords{"middle-corner", QT_TRANSLATE_NOOP("Shape", "Middle corner")},
    ShapeWords{"corner-square", QT_TRANSLATE_NOOP("Shape", "Square corner")},
    ShapeWords{"square-corner", QT_TRANSLATE_NOOP("Shape", "Square corner")},
    ShapeWords{"inverse-square-corner", QT_TRANSLATE_NOOP("Shape", "Inverse square corner")},
    ShapeWords{"half-slope-corner", QT_TRANSLATE_NOOP("Shape", "Half-slope corner")},
    ShapeWords{"half-sloped-corner", QT_TRANSLATE_NOOP("Shape", "Sloped half corner")},
    ShapeWords{"sloped-corner", QT_TRANSLATE_NOOP("Shape", "Sloped corner")},
    ShapeWords{"raised-sloped-corner", QT_TRANSLATE_NOOP("Shape", "Raised sloped corner")},
    ShapeWords{"square-sloped-corner", QT_TRANSLATE_NOOP("Shape", "Square sloped corner")},
    ShapeWords{"slope-transition", QT_TRANSLATE_NOOP("Shape", "Slope transition")},
    ShapeWords{"transition", QT_TRANSLATE_NOOP("Shape", "Transition")},
    ShapeWords{"round-slope", QT_TRANSLATE_NOOP("Shape", "Round slope")},
    ShapeWords{"round-corner", QT_TRANSLATE_NOOP("Shape", "Round corner")},
    ShapeWords{"round-inverse-corner", QT_TRANSLATE_NOOP("Shape", "Round inverse corner")},
    ShapeWords{"panel", QT_TRANSLATE_NOOP("Shape", "Panel")},
    ShapeWords{"panel-center", QT_TRANSLATE_NOOP("Shape", "Centre panel")},
    ShapeWords{"panel-half", QT_TRANSLATE_NOOP("Shape", "Half panel")},
    ShapeWords{"panel-half-center", QT_TRANSLATE_NOOP("Shape", "Half centre panel")},
    ShapeWords{"panel-quarter", QT_TRANSLATE_NOOP("Shape", "Quarter panel")},
    ShapeWords{"panel-side", QT_TRANSLATE_NOOP("Shape", "Side panel")},
    ShapeWords{"panel-slope", QT_TRANSLATE_NOOP("Shape", "Sloped panel")},
    ShapeWords{"panel-half-slope", QT_TRANSLATE_NOOP("Shape", "Half sloped panel")},
    ShapeWords{"panel-round", QT_TRANSLATE_NOOP("Shape", "Round panel")},
    ShapeWords{"panel-round-corner", QT_TRANSLATE_NOOP("Shape", "Round corner panel")},
    ShapeWords{"panel-round-face", QT_TRANSLATE_NOOP("Shape", "Round side panel")},
    ShapeWords{"panel-round-inverted-corner", QT_TRANSLATE_NOOP("Shape", "Round inverse corner panel")},
};

/// These may follow, as may a size such as "4x1" and the number of a piece.
constexpr std::array shapeQualifiers{
    ShapeWords{"base", QT_TRANSLATE_NOOP("Shape", "%1, base")},
    ShapeWords{"tip", QT_TRANSLATE_NOOP("Shape", "%1, tip")},
    ShapeWords{"middle", QT_TRANSLATE_NOOP("Shape", "%1, middle")},
    ShapeWords{"narrow", QT_TRANSLATE_NOOP("Shape", "%1, narrow")},
    ShapeWords{"side", QT_TRANSLATE_NOOP("Shape", "%1, side")},
    ShapeWords{"half", QT_TRANSLATE_NOOP("Shape", "%1, half")},
    ShapeWords{"inverted", QT_TRANSLATE_NOOP("Shape", "%1, inverted")},
    ShapeWords{"mirrored", QT_TRANSLATE_NOOP("Shape", "%1, mirrored")},
    ShapeWords{"left", QT_TRANSLATE_NOOP("Shape", "%1, left")},
    ShapeWords{"right", QT_TRANSLATE_NOOP("Shape", "%1, right")},
};

/// Empty where the table lacks the words.
QString shownWords(std::span<const ShapeWords> table, const QString& words) {
    for (const ShapeWords& row : table)
        if (words == QLatin1String(row.inFiles))
            return QCoreApplication::translate("Shape", row.shown);
    return {};
}

QString qualifiedName(const QString& name, QString word) {
    if (const QString pattern = shownWords(shapeQualifiers, word); !pattern.isEmpty())
        return pattern.arg(name);
    if (word.toInt() > 0)
        return QCoreApplication::translate("Shape", "%1, piece %2").arg(name, word);
    return name + ' ' + (word[0].isDigit() ? word.replace('x', QChar(u'×')) : word);
}

} // namespace

QString displayName(const BlockType& type) {
    if (type.name.empty())
        return QString::fromStdString(type.id);
    if (const GameBlock* const block = blueprint::gameBlockNaming(type);
        block && !gameBlockName(*block).isEmpty())
        return gameBlockName(*block);
    return QCoreApplication::translate("BlockType", type.name.c_str());
}

QString displayName(Shape shape) {
    const QStringList words = QString::fromUtf8(nameOf(shape)).split('-');
    // A word that no table has is shown as it is.
    QString name = words[0].left(1).toUpper() + words[0].mid(1);
    qsizetype stemLength = 1;
    for (qsizetype length = 1; length <= words.size(); ++length) {
        if (const QString stem = shownWords(shapeStems, words.first(length).join('-')); !stem.isEmpty()) {
            name = stem;
            stemLength = length;
        }
    }
    for (const QString& word : words.sliced(stemLength))
        name = qualifiedName(name, word);
    return name;
}

QString displayName(ShapeFamily family) {
    const auto slopes = [](int run) { return QCoreApplication::translate("Shape", "Slopes %1×1").arg(run); };
    const auto corners = [](int run) {
        return QCoreApplication::translate("Shape", "Corners %1×1").arg(run);
    };
    switch (family) {
    case ShapeFamily::Block:
        return QCoreApplication::translate("Shape", "Blocks");
    case ShapeFamily::Slope:
        return QCoreApplication::translate("Shape", "Slopes");
    case ShapeFamily::Corner:
        return QCoreApplication::translate("Shape", "Corners");
    case ShapeFamily::Slope2x1:
        return slopes(2);
    case ShapeFamily::Corner2x1:
        return corners(2);
    case ShapeFamily::Slope3x1:
        return slopes(3);
    case ShapeFamily::Corner3x1:
        return corners(3);
    case ShapeFamily::Slope4x1:
        return slopes(4);
    case ShapeFamily::Corner4x1:
        return corners(4);
    case ShapeFamily::Transition:
        return QCoreApplication::translate("Shape", "Transitions");
    case ShapeFamily::Round:
        return QCoreApplication::translate("Shape", "Round shapes");
    case ShapeFamily::Panel:
        return QCoreApplication::translate("Shape", "Panels");
    }
    return {};
}

QString displayName(Finish finish) {
    constexpr std::array names{QT_TRANSLATE_NOOP("Finish", "Matte"), QT_TRANSLATE_NOOP("Finish", "Gloss"),
                               QT_TRANSLATE_NOOP("Finish", "Metal"), QT_TRANSLATE_NOOP("Finish", "Glow")};
    return QCoreApplication::translate("Finish", names[indexOf(finish)]);
}

QString displayName(Direction direction) {
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Direction", "Starboard"), QT_TRANSLATE_NOOP("Direction", "Port"),
        QT_TRANSLATE_NOOP("Direction", "Up"),        QT_TRANSLATE_NOOP("Direction", "Down"),
        QT_TRANSLATE_NOOP("Direction", "Aft"),       QT_TRANSLATE_NOOP("Direction", "Fore")};
    return QCoreApplication::translate("Direction", names[indexOf(direction)]);
}

} // namespace hw
