#pragma once

#include <QString>

namespace hw {

/// Makes the application speak `language`, such as "de" or "zh_CN", in its own texts and in Qt's dialogs.
/// Empty follows the system. English needs this too, for its plurals. Windows that are open do not follow.
void useLanguage(const QString& language);

} // namespace hw
