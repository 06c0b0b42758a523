#pragma once

#include "core/model/box.h"

#include <QString>

// Figures for people: three or four digits and an SI prefix.

namespace hw {

/// "12.5", "1250", "0.0125" or "1.25e+09".
QString numberText(double value);
/// "350 kN".
QString prefixedText(double value, const QString& unit);
/// "500 kg", "12.5 t" or "3.3 kt".
QString massText(double kilograms);
QString lengthText(double metres);
QString volumeText(double cubicMetres);
QString forceText(double newtons);
QString powerText(double watts);
QString torqueText(double newtonMetres);
QString accelerationText(double metresPerSecondSquared);
QString inertiaText(double kilogramSquareMetres);
/// "45 s", "12.5 min" or "3 h".
QString durationText(double seconds);

/// "21 × 9 × 41 m".
QString dimensionsText(const glm::dvec3& metres);
/// "0.5, 1.25, -3 m", to the centimetre.
QString positionText(const glm::dvec3& metres);
/// "(3, 0, -2)".
QString cellText(const Cell& cell);

} // namespace hw
