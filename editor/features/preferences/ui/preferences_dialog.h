#pragma once

#include <QDialog>

namespace hw {

class ActionRegistry;
class Preferences;

/// Changes take effect as they are made, but for the language.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Preferences& preferences, ActionRegistry& actions, QWidget* parent);

private:
    static QWidget* makeGeneralPage(Preferences& preferences);
};

} // namespace hw
