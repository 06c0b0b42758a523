#include "editor/features/preferences/ui/preferences_dialog.h"

#include "editor/features/preferences/ui/shortcut_editor.h"
#include "editor/shell/dialog_buttons.h"
#include "editor/shell/preferences.h"
#include "editor/viewport/camera_gestures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

namespace hw {

PreferencesDialog::PreferencesDialog(Preferences& preferences, ActionRegistry& actions, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    auto* pages = new QTabWidget;
    pages->addTab(makeGeneralPage(preferences), tr("General"));
    pages->addTab(new ShortcutEditor(actions), tr("Shortcuts"));
    auto* buttons = dialogButtons(*this, QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    resize(620, 480);
}

QWidget* PreferencesDialog::makeGeneralPage(Preferences& preferences) {
    const Preferences::Values values = preferences.values();
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({tr("Dark"), tr("Light")});
    theme->setCurrentIndex(static_cast<int>(values.theme));

    auto* camera = new QComboBox;
    camera->setObjectName("cameraPreset");
    camera->addItems({"Hullwright", "Blender", tr("Trackpad")});
    camera->setCurrentIndex(static_cast<int>(values.camera));
    auto* gestures = new QLabel(describeGestures(values.camera));

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(tr("As the system"), QString());
    language->addItem("English", "en");
    language->addItem("Deutsch", "de");
    language->addItem("简体中文", "zh_CN");
    language->setCurrentIndex(std::max(0, language->findData(values.language)));
    auto* languageNote = new QLabel(
        tr("A new language is used from the next start. German and Chinese are model-translated."));

    auto* history = new QSpinBox;
    history->setObjectName("historyMemory");
    history->setRange(Preferences::minHistoryMiB, Preferences::maxHistoryMiB);
    history->setSingleStep(128);
    history->setSuffix(" MiB");
    history->setValue(values.historyMiB);
    // Or typing 2048 would pass through 20, and drop steps.
    history->setKeyboardTracking(false);
    auto* historyNote = new QLabel(tr("For each open ship. Past it, the oldest steps are dropped."));

    auto* welcome = new QCheckBox(tr("Show the welcome page at start"));
    welcome->setChecked(values.showsWelcome);

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(tr("&Theme:"), theme);
    form->addRow(tr("&Camera:"), camera);
    form->addRow({}, gestures);
    form->addRow(tr("&Language:"), language);
    form->addRow({}, languageNote);
    form->addRow(tr("&Memory for undo:"), history);
    form->addRow({}, historyNote);
    form->addRow({}, welcome);
    for (QLabel* note : {gestures, languageNote, historyNote}) {
        note->setWordWrap(true);
        note->setForegroundRole(QPalette::PlaceholderText);
    }

    const auto store = [=, &preferences] {
        preferences.set({static_cast<Theme>(theme->currentIndex()),
                         static_cast<CameraPreset>(camera->currentIndex()),
                         language->currentData().toString(), welcome->isChecked(), history->value()});
        gestures->setText(describeGestures(preferences.values().camera));
    };
    for (QComboBox* choice : {theme, camera, language})
        connect(choice, &QComboBox::currentIndexChanged, page, store);
    connect(history, &QSpinBox::valueChanged, page, store);
    connect(welcome, &QCheckBox::toggled, page, store);
    return page;
}

} // namespace hw
