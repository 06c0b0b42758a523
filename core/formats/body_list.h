#pragma once

#include "core/model/ship.h"

#include <QJsonArray>
#include <QStringList>

// A ship's bodies as JSON: what `info` prints and `--bodies` reads. See docs/bodies.md.

namespace hw {

QJsonArray bodiesAsJson(const Ship& ship);

/// The ship with the bodies that the JSON describes. They are matched to its own by name, and keep their
/// blocks. Those that it leaves out stay as they are. Throws FileError, BodyError or LimitExceeded.
Ship withBodyList(Ship ship, const QByteArray& json, QStringList& warnings);

/// A name as it is stored: without blanks at its ends, with accents in one form, and with plain spaces.
std::string bodyNameOf(std::string_view text);

} // namespace hw
