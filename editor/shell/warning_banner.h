#pragma once

#include "editor/shell/messages.h"

#include <QFrame>

namespace hw {

class Workbench;

/// Shows the latest warnings about one thing, until they are dismissed or no longer hold.
class WarningBanner : public QFrame {
    Q_OBJECT

public:
    WarningBanner(Workbench& workbench, Messages::About about);

private:
    QString title_;
};

} // namespace hw
