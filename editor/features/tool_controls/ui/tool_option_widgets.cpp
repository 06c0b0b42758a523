#include "editor/features/tool_controls/ui/tool_option_widgets.h"

#include "editor/shell/action_button.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace hw {
namespace {

struct ToolOptionsText {
    Q_DECLARE_TR_FUNCTIONS(ToolOptionsText)
};

/// Shows `action` while the current tool has that option.
void offerWith(ToolBox& tools, int option, QAction* action) {
    const auto follow = [&tools, option, action] {
        action->setVisible((tools.currentInfo().options & option) != 0);
    };
    QObject::connect(&tools, &ToolBox::currentChanged, action, follow);
    follow();
}

void addBrushRadius(QToolBar& bar, ToolBox& tools) {
    ToolSettings& settings = tools.settings();
    auto* radius = new QSpinBox;
    radius->setObjectName("brushRadius");
    radius->setAccessibleName(ToolOptionsText::tr("Brush radius"));
    radius->setToolTip(ToolOptionsText::tr("Brush radius"));
    radius->setPrefix(ToolOptionsText::tr("Radius: "));
    radius->setRange(1, maxBrushRadius);
    radius->setValue(settings.options().brushRadius);
    QObject::connect(radius, &QSpinBox::valueChanged, &settings, [&settings](int value) {
        settings.update([&](ToolOptions& options) { options.brushRadius = value; });
    });
    QObject::connect(&settings, &ToolSettings::changed, radius,
                     [radius, &settings] { radius->setValue(settings.options().brushRadius); });
    offerWith(tools, ToolInfo::BrushRadius, bar.addWidget(radius));
}

} // namespace

void addToolOptionWidgets(QToolBar& bar, Workbench& workbench) {
    auto* name = new QLabel;
    name->setStyleSheet("font-weight: bold; padding: 0 6px");
    name->setMinimumWidth(90);
    bar.addWidget(name);
    const auto showName = [name, &workbench] { name->setText(workbench.tools().currentInfo().name); };
    QObject::connect(&workbench.tools(), &ToolBox::currentChanged, name, showName);
    showName();

    const auto offerActions = [&](int option, const QString& prefix) {
        for (const ActionRegistry::Entry& entry : workbench.actions().entries()) {
            if (!entry.spec.id.startsWith(prefix))
                continue;
            QToolButton* const button = actionButton(entry.action, Qt::ToolButtonTextOnly);
            button->setAutoRaise(true);
            offerWith(workbench.tools(), option, bar.addWidget(button));
        }
    };
    offerActions(ToolInfo::Mode, "mode.");
    offerActions(ToolInfo::SelectMethod, "selectBy.");
    offerWith(workbench.tools(), ToolInfo::Hollow | ToolInfo::BrushRadius, bar.addSeparator());
    offerActions(ToolInfo::Hollow, "option.hollow");
    offerActions(ToolInfo::PlainCubes, "option.plainCubes");
    addBrushRadius(bar, workbench.tools());
}

} // namespace hw
