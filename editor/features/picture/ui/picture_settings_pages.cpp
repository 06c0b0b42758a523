#include "editor/features/picture/ui/picture_settings_pages.h"

#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/features/picture/light_presets.h"
#include "editor/shell/action_button.h"
#include "editor/shell/figure_slider.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/messages.h"
#include "editor/shell/paint_editor.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"
#include "editor/viewport/viewport.h"
#include "render/picture.h"

#include <QCheckBox>
#include <QFormLayout>

namespace hw {

PictureSettingsPages::PictureSettingsPages(Workbench& workbench) : workbench_(workbench) {
    setObjectName("pictureSettings");
    setAccessibleName(tr("Picture settings"));
    for (QToolButton* const arrow : findChildren<QToolButton*>())
        arrow->setToolTip(tr("Scroll the tabs"));
    addLightPage();
    addSkyPage();
    addCameraPage();
    connect(&workbench.document(), &Document::committed, this, [this](const ShipChange& change) {
        if (change.before.attachments != change.after.attachments)
            showLook();
    });
    connect(&workbench.document(), &Document::wasReset, this, &PictureSettingsPages::showLook);
    showLook();
}

void PictureSettingsPages::showLook() {
    const Look look = lookOf(workbench_.document().committedShip());
    for (const auto& display : displays_)
        display(look);
}

void PictureSettingsPages::changeLook(const QString& step, const std::function<void(Look&)>& change,
                                      const QString& mergeKey) {
    Look look = lookOf(workbench_.document().committedShip());
    change(look);
    try {
        workbench_.document().setLook(step, look, mergeKey);
    } catch (const FileError& error) {
        workbench_.messages().error(step, error.cause());
    }
}

void PictureSettingsPages::changeSettings(const QString& key,
                                          const std::function<void(PictureSettings&)>& change) {
    changeLook(
        tr("Picture settings"), [&](Look& look) { change(look.picture); }, "picture " + key);
}

void PictureSettingsPages::setFocusPoint(const std::optional<glm::dvec3>& point) {
    changeSettings("focus", [&](PictureSettings& settings) { settings.focus = point; });
}

QFormLayout& PictureSettingsPages::addPage(const QString& title) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setVerticalSpacing(3);
    addTab(page, title);
    return *form;
}

void PictureSettingsPages::addFigure(QFormLayout& form, const QString& label, double PictureSettings::*field,
                                     double low, double high) {
    const PictureFigure& figure = *std::ranges::find(pictureFigures, field, &PictureFigure::field);
    auto* slider = new FigureSlider;
    slider->setObjectName(figure.key);
    slider->setRanges({low, high}, {figure.low, figure.high});
    form.addRow(label, slider);
    connect(slider, &FigureSlider::edited, this, [this, &figure](double value) {
        changeSettings(figure.key, [&](PictureSettings& settings) { settings.*figure.field = value; });
    });
    displays_.emplace_back([slider, field](const Look& look) { slider->display(look.picture.*field); });
}

void PictureSettingsPages::addLightPage() {
    QFormLayout& form = addPage(tr("Light"));
    auto* preset = new QComboBox;
    preset->setObjectName("lightPreset");
    preset->setPlaceholderText(tr("The ship's own"));
    for (const LightPreset& each : lightPresets())
        preset->addItem(each.name);
    form.addRow(tr("Light:"), preset);
    connect(preset, &QComboBox::activated, this, [this](int row) {
        changeSettings("preset", [chosen = lightPresets()[row]](PictureSettings& settings) {
            static_cast<Environment&>(settings) = chosen.environment;
            settings.background = chosen.background;
            settings.floor = chosen.floor;
        });
    });
    displays_.emplace_back([preset](const Look& look) {
        const std::vector<LightPreset> all = lightPresets();
        const auto found =
            std::ranges::find(all, static_cast<const Environment&>(look.picture), &LightPreset::environment);
        preset->setCurrentIndex(found == all.end() ? -1 : static_cast<int>(found - all.begin()));
    });
    addFigure(form, tr("Sun direction:"), &PictureSettings::sunAzimuth, -180, 180);
    addFigure(form, tr("Sun height:"), &PictureSettings::sunElevation, -30, 90);
    addFigure(form, tr("Sun strength:"), &PictureSettings::sunStrength, 0, 8);
    addFigure(form, tr("Shadow softness:"), &PictureSettings::sunSoftness, 0.1, 30);
    addFigure(form, tr("Sky strength:"), &PictureSettings::skyStrength, 0, 2);
}

void PictureSettingsPages::addSkyPage() {
    QFormLayout& form = addPage(tr("Sky"));
    auto* background = new QComboBox;
    background->setObjectName("background");
    background->setAccessibleName(tr("Background"));
    background->addItems({tr("Studio"), tr("Stars"), tr("The sky"), tr("Transparent")});
    auto* floor = new QCheckBox(tr("Shadow on a floor"));
    floor->setObjectName("floor");
    floor->setToolTip(tr("The floor itself stays unseen."));
    auto* row = new QHBoxLayout;
    row->addWidget(background, 1);
    row->addWidget(floor);
    form.addRow(tr("Background:"), row);
    connect(background, &QComboBox::activated, this, [this](int chosen) {
        changeSettings("background", [&](PictureSettings& settings) {
            settings.background = static_cast<Background>(chosen);
        });
    });
    connect(floor, &QCheckBox::clicked, this, [this](bool on) {
        changeSettings("floor", [&](PictureSettings& settings) { settings.floor = on; });
    });

    static constexpr std::array colors{&Environment::sunColor, &Environment::skyTop, &Environment::skyHorizon,
                                       &Environment::skyBottom};
    auto* part = new QComboBox;
    part->setAccessibleName(tr("Colour of"));
    part->addItems({tr("Sun"), tr("Zenith"), tr("Horizon"), tr("Ground")});
    auto* editor = new PaintEditor;
    editor->hideFinish();
    form.addRow(part, editor);
    connect(part, &QComboBox::activated, this, &PictureSettingsPages::showLook);
    connect(editor, &PaintEditor::edited, this, [this, part](Paint paint) {
        changeSettings(part->currentText(), [&](PictureSettings& settings) {
            settings.*colors[part->currentIndex()] = paint.color;
        });
    });
    displays_.emplace_back([=](const Look& look) {
        background->setCurrentIndex(static_cast<int>(look.picture.background));
        floor->setChecked(look.picture.floor);
        editor->display({look.picture.*colors[part->currentIndex()]});
    });
}

QWidget* PictureSettingsPages::makeCameraRow() {
    auto* choice = new QComboBox;
    choice->setObjectName("savedCameras");
    choice->setAccessibleName(tr("Saved cameras"));
    choice->setPlaceholderText(tr("Choose a saved camera"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(choice, &QComboBox::activated, this, [this](int row) {
        workbench_.viewport().setCamera(cameraOf(lookOf(workbench_.document().committedShip()).cameras[row]));
        workbench_.actions().updateEnabled();
    });
    displays_.emplace_back([choice](const Look& look) {
        const QString chosen = choice->currentText();
        choice->clear();
        choice->addItems(namesOf(look.cameras));
        choice->setCurrentIndex(choice->findText(chosen));
    });

    const auto save = [this, choice](const QString& name) {
        changeLook(tr("Save camera"), [&](Look& look) {
            const SavedCamera saved = savedCameraOf(workbench_.viewport().camera(), name.toStdString());
            const SavedCamera* const old = findNamed(look.cameras, saved.name);
            (old ? look.cameras[old - look.cameras.data()] : look.cameras.emplace_back()) = saved;
        });
        choice->setCurrentText(name);
        workbench_.actions().updateEnabled();
    };
    const auto askForName = [this, save] {
        auto* prompt = new FormPrompt(
            workbench_.window(), tr("Save Camera"),
            tr("The view is saved with the ship. It replaces a camera of the same name."), tr("Save"));
        auto* name = prompt->addField<QLineEdit>(tr("&Name:"), "name");
        name->setText(QString::fromStdString(
            freeNameAmong(lookOf(workbench_.document().committedShip()).cameras, tr("Camera %1"))));
        prompt->ask([save, name] { save(name->text().simplified()); });
    };
    const auto remove = [this, choice] {
        changeLook(tr("Delete camera"),
                   [&](Look& look) { look.cameras.erase(look.cameras.begin() + choice->currentIndex()); });
    };
    ActionRegistry& actions = workbench_.actions();
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(choice, 1);
    layout->addWidget(actionButton(
        actions.add({.id = "picture.saveCamera", .text = tr("Save Camera…"), .icon = "save"}, askForName)));
    layout->addWidget(
        actionButton(actions.add({.id = "picture.deleteCamera",
                                  .text = tr("Delete Camera"),
                                  .icon = "remove",
                                  .enabledWhen = [choice] { return choice->currentIndex() >= 0; }},
                                 remove)));
    return row;
}

void PictureSettingsPages::addCameraPage() {
    QFormLayout& form = addPage(tr("Camera"));
    form.addRow(tr("Camera:"), makeCameraRow());
    addFigure(form, tr("Exposure:"), &PictureSettings::exposure, -3, 3);
    addFigure(form, tr("Bloom:"), &PictureSettings::bloom, 0, 1);
    addFigure(form, tr("Depth of field:"), &PictureSettings::blur, 0, 1);
    form.addRow(
        plainLabel("focusHint", tr("With depth of field, click the picture where it should be sharp.")));
}

} // namespace hw
