#include "editor/tools/tool_box.h"

#include "core/model/shapes/nearest_pose.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/document/jobs.h"
#include "editor/tools/paste_tool.h"
#include "editor/tools/place_body_tool.h"

#include <QScopedValueRollback>

#include <stdexcept>

namespace hw {

ToolBox::ToolBox(Document& document, Jobs& jobs, QObject* parent)
    : QObject(parent), document_(document), jobs_(jobs) {
    add(pasteTool());
    add(placeBodyTool());
    startWithNewShip();
    connect(&document, &Document::aboutToReset, this, &ToolBox::startWithNewShip);
    connect(&document, &Document::wasReset, this, &ToolBox::startWithNewShip);
    // Before any other listener, so that none sees a shape that the ship may not hold.
    connect(&document, &Document::committed, this, &ToolBox::keepChoiceInShapeSet);
    connect(&settings_, &ToolSettings::changed, this, &ToolBox::keepChoiceInShapeSet);
    connect(&document, &Document::committed, this, &ToolBox::refresh);
    connect(&document, &Document::activeBodyChanged, this, &ToolBox::enterActiveBody);
    connect(&document, &Document::selectionChanged, this, &ToolBox::refresh);
    connect(&document, &Document::sectionChanged, this, &ToolBox::refresh);
    connect(&settings_, &ToolSettings::changed, this, &ToolBox::refresh);
}

ToolBox::~ToolBox() = default;

void ToolBox::add(ToolInfo info) {
    std::unique_ptr<Tool> tool = info.create({document_, jobs_, settings_, *this});
    entries_.push_back({std::move(info), std::move(tool)});
    if (entries_[previous_].info.group == UnlistedTools && entries_.back().info.group != UnlistedTools) {
        current_ = previous_ = entries_.size() - 1;
        refresh();
    }
}

std::vector<ToolInfo> ToolBox::infos() const {
    std::vector<ToolInfo> infos;
    infos.reserve(entries_.size());
    for (const Entry& entry : entries_)
        infos.push_back(entry.info);
    return infos;
}

const ToolInfo& ToolBox::currentInfo() const {
    return entries_.at(current_).info;
}

std::size_t ToolBox::indexOf(const QString& id) const {
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (entries_[index].info.id == id)
            return index;
    throw std::out_of_range("no tool " + id.toStdString());
}

Tool& ToolBox::tool(const QString& id) const {
    return *entries_[indexOf(id)].tool;
}

void ToolBox::activate(const QString& id) {
    const std::size_t next = indexOf(id);
    if (next != current_) {
        pressed_ = false;
        typed_.clear();
        // The tool is switched first, so that one which hands back control as it cancels does not recurse.
        const std::size_t old = std::exchange(current_, next);
        if (entries_[old].info.group != UnlistedTools)
            previous_ = old;
        entries_[old].tool->cancel();
        entries_[old].tool->leave();
        current_ = next;
        emit currentChanged();
    }
    refresh();
}

void ToolBox::activatePrevious() {
    if (currentInfo().group == UnlistedTools)
        activate(entries_[previous_].info.id);
}

void ToolBox::activateSelecting() {
    const auto selects = [](const Entry& entry) {
        return (entry.info.options & ToolInfo::SelectMethod) != 0;
    };
    const auto found = std::ranges::find_if(entries_, selects);
    found == entries_.end() ? activatePrevious() : activate(found->info.id);
}

void ToolBox::startWithNewShip() {
    // TypeIds belong to one ship, so nothing that was chosen for the last one may be used on this one.
    const Block hull = document_.ship().catalog->block("hull");
    pointer_.reset();
    for (const Entry& entry : entries_) {
        entry.tool->cancel();
        entry.tool->leave();
        entry.tool->resetChoices();
    }
    settings_.update([&](ToolOptions& options) {
        options.block = hull;
        options.mode = DrawMode::Add;
    });
    cancel();
}

void ToolBox::keepChoiceInShapeSet() {
    settings_.update([&](ToolOptions& options) {
        options.block = options.block.withPose(nearestPose(options.block.pose(), document_.ship().shapeSet));
    });
}

void ToolBox::enterActiveBody() {
    // What a tool has marked or begun is in the cells of the last body.
    if (!currentInfo().worksInShip) {
        entries_[current_].tool->leave();
        interrupt();
    }
    refresh();
}

Placement ToolBox::placement() const {
    return currentInfo().worksInShip ? Placement() : document_.placement();
}

ToolInput ToolBox::inputForTool(const ToolInput& input) const {
    ToolInput local = input.within(placement());
    local.typed = typed_.values((currentInfo().worksInShip ? document_.ship() : document_.grid()).blockSizeM);
    return local;
}

void ToolBox::showFeedback(const Tool& tool) {
    feedback_ = tool.feedback();
    const QStringList names = tool.numberNames();
    if (names.isEmpty())
        typed_.clear();
    else if (typed_.empty())
        feedback_.hint = tr("Or type: %1").arg(names.join(", ")) + " · " + feedback_.hint;
    else
        feedback_.hint =
            tr("Tab: next number · M: in metres · Backspace: correct · Return: done · Esc: cancel");
    if (!typed_.empty())
        feedback_.label += (feedback_.label.isEmpty() ? "" : "\n") + typed_.text(names);
}

void ToolBox::dispatch(const std::function<void(Tool&)>& call) {
    const QScopedValueRollback guard(dispatching_, true);
    try {
        call(*entries_[current_].tool);
        if (pointer_ && !pressed_)
            entries_[current_].tool->hover(inputForTool(*pointer_));
        showFeedback(*entries_[current_].tool);
    } catch (const std::exception&) {
        pressed_ = false;
        typed_.clear();
        entries_[current_].tool->cancel();
        feedback_ = {};
        emit notice(describeFailure(std::current_exception()));
    }
    emit feedbackChanged();
}

void ToolBox::move(const ToolInput& input) {
    pointer_ = input;
    dispatch([&](Tool& tool) {
        if (pressed_)
            tool.drag(inputForTool(input));
    });
}

void ToolBox::press(const ToolInput& input) {
    if (jobs_.isEditingBlocked() || pressed_)
        return;
    pointer_ = input;
    dispatch([&](Tool& tool) {
        tool.hover(inputForTool(input));
        pressed_ = true;
        tool.press(inputForTool(input));
        typed_.clear();
    });
}

void ToolBox::release(const ToolInput& input) {
    pointer_ = input;
    if (std::exchange(pressed_, false))
        dispatch([&](Tool& tool) {
            tool.release(inputForTool(input));
            typed_.clear();
        });
}

void ToolBox::leave() {
    if (pressed_)
        return;
    pointer_.reset();
    dispatch([](Tool& tool) { tool.leave(); });
}

bool ToolBox::takesAsNumber(int key, const QString& text, Qt::KeyboardModifiers modifiers) const {
    // During a drag, Ctrl may be held for the tool's sake.
    const bool isShortcut = modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier) ||
                            (modifiers.testFlag(Qt::ControlModifier) && !pressed_);
    return !isShortcut && typed_.wants(key, text) && !entries_[current_].tool->numberNames().isEmpty();
}

bool ToolBox::key(int key, const ToolInput& input, const QString& text) {
    if (jobs_.isEditingBlocked())
        return false;
    if (takesAsNumber(key, text, input.modifiers)) {
        typed_.type(key, text, entries_[current_].tool->numberNames());
        move(input);
        return true;
    }
    const bool confirms = isReturnKey(key);
    if (confirms && pressed_ && !entries_[current_].tool->numberNames().isEmpty()) {
        release(input);
        return true;
    }
    bool used = false;
    dispatch([&](Tool& tool) {
        used = tool.key(key, inputForTool(input));
        if (used)
            typed_.clear();
    });
    return used;
}

void ToolBox::choose(int choice) {
    dispatch([&](Tool& tool) { tool.choose(choice); });
}

void ToolBox::turn(const AxisMap& map) {
    dispatch([&](Tool& tool) {
        if (tool.turn(map))
            return;
        settings_.update([&](ToolOptions& options) {
            const Block block = options.block;
            options.block = block.withPose(mapPose(block.pose(), map));
            options.fitsNeighbors = false;
        });
    });
}

bool ToolBox::stopWith(bool (Tool::*stop)()) {
    bool wasBusy = false;
    pressed_ = false;
    typed_.clear();
    dispatch([&](Tool& tool) { wasBusy = (tool.*stop)(); });
    return wasBusy;
}

bool ToolBox::cancel() {
    return stopWith(&Tool::cancel);
}

void ToolBox::cancelWork() {
    jobs_.cancelAll(Jobs::Kind::Exclusive);
    cancel();
}

bool ToolBox::interrupt() {
    return stopWith(&Tool::interrupt);
}

void ToolBox::run(const QString& name, Operation operation, const QString& excuse) {
    try {
        commitInJob(document_, jobs_, name, std::move(operation), [this, excuse](bool changed) {
            if (!changed && !excuse.isEmpty())
                emit notice(excuse);
        });
    } catch (const FileError& refusal) {
        emit notice(refusal.cause());
    }
}

void ToolBox::refresh() {
    if (!dispatching_)
        dispatch([](Tool&) {});
}

} // namespace hw
