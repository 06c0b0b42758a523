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

/// Shows `action` while the current tool passes the test.
void offerWhile(ToolBox& tools, QAction* action, const std::function<bool(const ToolInfo&)>& test) {
    const auto follow = [&tools, test, action] { action->setVisible(test(tools.currentInfo())); };
    QObject::connect(&tools, &ToolBox::currentChanged, action, follow);
    follow();
}

void offerWith(ToolBox& tools, int option, QAction* action) {
    offerWhile(tools, action, [option](const ToolInfo& current) { return (current.options & option) != 0; });
}

QAction* addFlatButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* const button = actionButton(action, style);
    button->setAutoRaise(true);
    return bar.addWidget(button);
}

/// Tools that share a button of the toolbar are all in sight while one of them is in use.
void addSiblings(QToolBar& bar, Workbench& workbench) {
    ToolBox& tools = workbench.tools();
    const std::vector<ToolInfo> infos = tools.infos();
    for (const ToolInfo& head : infos) {
        if (std::ranges::count(infos, head.id, &ToolInfo::sharesButtonWith) == 0)
            continue;
        const auto isOfButton = [id = head.id](const ToolInfo& info) {
            return info.id == id || info.sharesButtonWith == id;
        };
        for (const ToolInfo& info : infos)
            if (isOfButton(info))
                offerWhile(
                    tools,
                    addFlatButton(bar, workbench.actions().find("tool." + info.id), Qt::ToolButtonIconOnly),
                    isOfButton);
        offerWhile(tools, bar.addSeparator(), isOfButton);
    }
}

void addOwnChoices(QToolBar& bar, Workbench& workbench) {
    ToolBox& tools = workbench.tools();
    offerWhile(tools, bar.addSeparator(),
               [](const ToolInfo& current) { return current.options != 0 && !current.choices.empty(); });
    for (const ToolInfo& info : tools.infos())
        for (const ToolChoice& choice : info.choices)
            offerWhile(tools,
                       addFlatButton(bar, workbench.actions().find(info.id + '.' + choice.id),
                                     Qt::ToolButtonTextOnly),
                       [id = info.id](const ToolInfo& current) { return current.id == id; });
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
        for (const ActionRegistry::Entry& entry : workbench.actions().entries())
            if (entry.spec.id.startsWith(prefix))
                offerWith(workbench.tools(), option,
                          addFlatButton(bar, entry.action, Qt::ToolButtonTextOnly));
    };
    addSiblings(bar, workbench);
    offerActions(ToolInfo::Mode, "mode.");
    offerActions(ToolInfo::SelectMethod, "selectBy.");
    offerWith(workbench.tools(), ToolInfo::Hollow | ToolInfo::BrushRadius, bar.addSeparator());
    offerActions(ToolInfo::Hollow, "option.hollow");
    offerActions(ToolInfo::PlainCubes, "option.plainCubes");
    addBrushRadius(bar, workbench.tools());
    addOwnChoices(bar, workbench);
}

} // namespace hw
