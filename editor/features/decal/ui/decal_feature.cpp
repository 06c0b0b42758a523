#include "core/storage/image_file.h"
#include "editor/features/decal/decal_tool.h"
#include "editor/features/feature.h"
#include "editor/shell/action_button.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QFileInfo>
#include <QFontComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolBar>

namespace hw {
namespace {

/// The fields of the Decal tool, in the options bar.
class DecalFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::DecalFeature)

public:
    explicit DecalFeature(Workbench& workbench)
        : workbench_(workbench), tools_(workbench.tools()), options_(decalOptionsIn(tools_)) {
        options_.source.font.setBold(true);
        workbench.actions().add({"decal.image",
                                 tr("Emblem from Image…"),
                                 Menu::Tools,
                                 80,
                                 {},
                                 "hangar-image",
                                 tr("Choose an image for the Decal tool.")},
                                [this] { chooseImage(); });
        workbench.addToOptionsBar([this](QToolBar& bar) {
            bar_ = &bar;
            end_ = bar.addSeparator();
            end_->setVisible(false);
        });
        connect(&tools_, &ToolBox::currentChanged, this, &DecalFeature::followTool);
    }

private:
    void followTool() {
        const bool isCurrent = tools_.currentInfo().id == decalToolId;
        // Not at the start, since listing the system's fonts takes a while.
        if (isCurrent && fields_.isEmpty() && bar_)
            addFields();
        for (QAction* const field : fields_)
            field->setVisible(isCurrent);
    }

    template <class Field>
    Field* addField(const char* id, const QString& name) {
        auto* field = new Field;
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setToolTip(name);
        fields_ << bar_->insertWidget(end_, field);
        return field;
    }

    void addFields() {
        text_ = addField<QLineEdit>("decalText", tr("The text of the decal"));
        text_->setPlaceholderText(tr("Text, then Return"));
        text_->setMaxLength(200);
        text_->setMaximumWidth(130);
        connect(text_, &QLineEdit::textEdited, this, [this](const QString& text) {
            options_.source.text = text;
            options_.source.image = {};
            text_->setPlaceholderText(tr("Text, then Return"));
            tools_.refresh();
        });
        auto* font = addField<QFontComboBox>("decalFont", tr("Font"));
        font->setFontFilters(QFontComboBox::ScalableFonts);
        font->setCurrentFont(options_.source.font);
        font->setMaximumWidth(150);
        connect(font, &QFontComboBox::currentFontChanged, this, [this](const QFont& chosen) {
            options_.source.font.setFamilies({chosen.family()});
            tools_.refresh();
        });
        auto* bold = addField<QToolButton>("decalBold", tr("Bold"));
        bold->setText(tr("Bold"));
        bold->setCheckable(true);
        bold->setChecked(options_.source.font.bold());
        connect(bold, &QToolButton::toggled, this, [this](bool on) {
            options_.source.font.setBold(on);
            tools_.refresh();
        });
        fields_ << bar_->insertWidget(end_, actionButton(workbench_.actions().find("decal.image")));
        addNumber("decalHeight", tr("Height in blocks"), tr("Height: "), options_.height,
                  DecalOptions::highest);
        QSpinBox* const fineness =
            addNumber("decalFineness", tr("How many blocks of a raised decal lie along one of the hull's"),
                      tr("Finer: "), options_.fineness, 16);
        connect(&tools_, &ToolBox::feedbackChanged, fineness,
                [this, fineness] { fineness->setEnabled(tools_.tool(decalToolId).isChosen(1)); });
    }

    QSpinBox* addNumber(const char* id, const QString& name, const QString& prefix, int& value, int most) {
        auto* field = addField<QSpinBox>(id, name);
        field->setPrefix(prefix);
        field->setRange(1, most);
        field->setValue(value);
        connect(field, &QSpinBox::valueChanged, this, [this, &value](int typed) {
            if (std::exchange(value, typed) != typed)
                tools_.refresh();
        });
        connect(&tools_, &ToolBox::feedbackChanged, field, [field, &value] {
            if (field->value() != value)
                field->setValue(value);
        });
        return field;
    }

    void chooseImage() {
        const FileChooser chooser{
            "emblems", tr("Choose an Emblem"), {tr("Images (%1)").arg(imagePatterns())}};
        const QString path = chooser.chooseExisting(&workbench_.window());
        if (path.isEmpty())
            return;
        options_.source = {{}, options_.source.font, readImage(path)};
        tools_.activate(decalToolId);
        text_->clear();
        text_->setPlaceholderText(QFileInfo(path).fileName());
    }

    Workbench& workbench_;
    ToolBox& tools_;
    DecalOptions& options_;
    QToolBar* bar_ = nullptr;
    /// The fields go before this.
    QAction* end_ = nullptr;
    QList<QAction*> fields_;
    QLineEdit* text_ = nullptr;
};

} // namespace

Feature decalFeature() {
    return {Workbench::install<DecalFeature>, {decalTool()}};
}

} // namespace hw
