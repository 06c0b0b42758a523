#include "core/report/quantities.h"

#include <QLocale>
#include <QStringList>

#include <cmath>

namespace hw {
namespace {

/// What three digits round up to 1000.
constexpr double nextPrefix = 999.5;

QString withUnit(const QString& number, const QString& unit) {
    return number + ' ' + unit;
}

/// With the user's decimal sign in the editor; the command line's locale is always C.
QString localText(double value, char format, int precision) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, format, precision);
}

QString hundredthsText(double value) {
    return localText(std::round(value * 100) / 100 + 0.0, 'g', 10);
}

} // namespace

QString numberText(double value) {
    const bool whole = std::abs(value) >= nextPrefix && std::abs(value) < 1e9;
    return whole ? localText(value, 'f', 0) : localText(value + 0.0, 'g', 3);
}

QString prefixedText(double value, const QString& unit) {
    QString prefix;
    for (const char* larger : {"k", "M", "G", "T", "P", "E"}) {
        if (std::abs(value) < nextPrefix)
            break;
        value /= 1000;
        prefix = larger;
    }
    return withUnit(numberText(value), prefix + unit);
}

QString massText(double kilograms) {
    return std::abs(kilograms) < nextPrefix ? withUnit(numberText(kilograms), "kg")
                                            : prefixedText(kilograms / 1000, "t");
}

QString lengthText(double metres) {
    if (metres != 0 && std::abs(metres) < 0.1)
        return withUnit(numberText(metres * 1000), "mm");
    return prefixedText(metres, "m");
}

QString volumeText(double cubicMetres) {
    return withUnit(numberText(cubicMetres), "m³");
}

QString forceText(double newtons) {
    return prefixedText(newtons, "N");
}

QString powerText(double watts) {
    return prefixedText(watts, "W");
}

QString torqueText(double newtonMetres) {
    return prefixedText(newtonMetres, "N·m");
}

QString accelerationText(double metresPerSecondSquared) {
    return withUnit(numberText(metresPerSecondSquared), "m/s²");
}

QString inertiaText(double kilogramSquareMetres) {
    return massText(kilogramSquareMetres) + "·m²";
}

QString durationText(double seconds) {
    if (seconds < 120)
        return withUnit(numberText(seconds), "s");
    return seconds < 7200 ? withUnit(numberText(seconds / 60), "min")
                          : withUnit(numberText(seconds / 3600), "h");
}

QString dimensionsText(const glm::dvec3& metres) {
    return withUnit(
        QStringList{hundredthsText(metres.x), hundredthsText(metres.y), hundredthsText(metres.z)}.join(" × "),
        "m");
}

QString positionText(const glm::dvec3& metres) {
    const QString separator = QLocale().decimalPoint() == "," ? "; " : ", ";
    return withUnit(
        QStringList{hundredthsText(metres.x), hundredthsText(metres.y), hundredthsText(metres.z)}.join(
            separator),
        "m");
}

QString cellText(const Cell& cell) {
    return QString("(%1, %2, %3)").arg(cell.x).arg(cell.y).arg(cell.z);
}

} // namespace hw
