#pragma once

#include "core/formats/format_options.h"

class QWidget;

namespace hw {

/// Asks for the options of a format that has no dialog of its own, and returns at once. `proceed` is called
/// on OK, or straight away where there is nothing to ask.
void askFormatOptions(QWidget& parent, const QString& title, const std::vector<FormatOption>& options,
                      const std::function<void(const FormatOptions&)>& proceed);

} // namespace hw
