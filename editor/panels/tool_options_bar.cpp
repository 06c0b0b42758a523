#include "editor/panels/tool_options_bar.h"

#include "editor/panels/action_button.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QLabel>
#include <QSpinBox>

namespace hw {

ToolOptionsBar::ToolOptionsBar(Workbench& workbench) : QToolBar(tr("Tool Options")), workbench_(workbench) {
    setObjectName("toolOptions");
    auto* name = new QLabel;
    name->setStyleSheet("font-weight: bold; padding: 0 6px");
    name->setMinimumWidth(90);
    addWidget(name);
    const auto showName = [name, &workbench] { name->setText(workbench.tools().currentInfo().name); };
    connect(&workbench.tools(), &ToolBox::currentChanged, name, showName);
    showName();

    const auto offerActions = [this](int option, const QString& prefix) {
        for (const ActionRegistry::Entry& entry : workbench_.actions().entries()) {
            if (!entry.spec.id.startsWith(prefix))
                continue;
            QToolButton* const button = actionButton(entry.action, Qt::ToolButtonTextOnly);
            button->setAutoRaise(true);
            offer(option, addWidget(button));
        }
    };
    offerActions(ToolInfo::Mode, "mode.");
    offerActions(ToolInfo::SelectMethod, "selectBy.");
    offer(ToolInfo::Hollow | ToolInfo::BrushRadius, addSeparator());
    offerActions(ToolInfo::Hollow, "option.hollow");
    addBrushRadius();
}

void ToolOptionsBar::offer(int option, QAction* action) {
    const auto follow = [this, option, action] {
        action->setVisible((workbench_.tools().currentInfo().options & option) != 0);
    };
    connect(&workbench_.tools(), &ToolBox::currentChanged, action, follow);
    follow();
}

void ToolOptionsBar::addBrushRadius() {
    ToolSettings& settings = workbench_.tools().settings();
    auto* radius = new QSpinBox;
    radius->setObjectName("brushRadius");
    radius->setAccessibleName(tr("Brush radius"));
    radius->setToolTip(tr("Brush radius"));
    radius->setPrefix(tr("Radius: "));
    radius->setRange(1, maxBrushRadius);
    radius->setValue(settings.options().brushRadius);
    connect(radius, &QSpinBox::valueChanged, &settings, [&settings](int value) {
        settings.update([&](ToolOptions& options) { options.brushRadius = value; });
    });
    connect(&settings, &ToolSettings::changed, radius,
            [radius, &settings] { radius->setValue(settings.options().brushRadius); });
    offer(ToolInfo::BrushRadius, addWidget(radius));
}

} // namespace hw
