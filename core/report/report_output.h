#pragma once

#include "core/analysis/report.h"

#include <QByteArray>

namespace hw {

/// For people, in UTF-8. Long lists are cut short.
QByteArray reportAsText(const Report& report);
/// For scripts, on one line and complete. See docs/engineering.md.
QByteArray reportAsJson(const Report& report);

} // namespace hw
