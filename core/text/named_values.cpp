#include "core/text/named_values.h"

#include "core/model/basic_solid.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct NamedValueText {
    Q_DECLARE_TR_FUNCTIONS(NamedValueText)
};

template <class Value>
Value valueNamed(std::string_view text, int count, const QString& complaint) {
    const std::string wanted = foldedName(text);
    QStringList names;
    for (int index = 0; index < count; ++index) {
        const auto value = static_cast<Value>(index);
        if (foldedName(nameOf(value)) == wanted)
            return value;
        names << QString::fromUtf8(nameOf(value));
    }
    throw FileError(complaint.arg(excerptOf(text), names.join(", ")));
}

} // namespace

Shape parseShape(std::string_view text) {
    if (const std::optional<Shape> exact = shapeNamed(text))
        return *exact;
    return valueNamed<Shape>(text, basicShapeCount,
                             NamedValueText::tr("\"%1\" is not a shape. The shapes are %2."));
}

Direction parseDirection(std::string_view text) {
    if (const std::optional<Direction> exact = directionNamed(text))
        return *exact;
    return valueNamed<Direction>(text, allDirections.size(),
                                 NamedValueText::tr("\"%1\" is not a direction. The directions are %2."));
}

BlockKind parseBlockKind(std::string_view text) {
    return valueNamed<BlockKind>(text, static_cast<int>(BlockKind::Device) + 1,
                                 NamedValueText::tr("\"%1\" is not a kind of block. The kinds are %2."));
}

} // namespace hw
