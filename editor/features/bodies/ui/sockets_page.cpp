#include "core/formats/body_list.h"
#include "core/report/display_names.h"
#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/ui/body_pages.h"
#include "editor/shell/action_button.h"
#include "editor/shell/icons.h"
#include "editor/shell/number_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace hw {
namespace {

class SocketsPage : public BodyPage {
    Q_DECLARE_TR_FUNCTIONS(hw::SocketsPage)

public:
    SocketsPage(BodyEditor& editor, QAction* addSocket)
        : editor_(editor), list_(new QComboBox), name_(new QLineEdit), remove_(new QToolButton),
          forward_(addDirections("socketForward", tr("Where the socket points"))),
          up_(addDirections("socketUp", tr("Where the socket's top is"))) {
        list_->setObjectName("socketList");
        list_->setAccessibleName(tr("The body's sockets"));
        list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(list_, &QComboBox::currentIndexChanged, this, &SocketsPage::refresh);
        name_->setObjectName("socketName");
        connect(name_, &QLineEdit::editingFinished, this, [this] {
            if (name_->isModified())
                changeSocket({},
                             [&](Socket& socket) { socket.name = bodyNameOf(name_->text().toStdString()); });
        });
        remove_->setObjectName("removeSocket");
        remove_->setIcon(icon("remove"));
        remove_->setText(tr("Remove the socket"));
        remove_->setToolTip(remove_->text());
        connect(remove_, &QToolButton::clicked, this, [this] {
            editor_.pose(tr("Remove socket"), [&](Body& body) {
                body.sockets.erase(body.sockets.begin() + list_->currentIndex());
            });
        });
        const std::array placeNames{tr("The body's blocks to starboard"), tr("The body's blocks up"),
                                    tr("The body's blocks aft")};
        for (int axis = 0; axis < 3; ++axis) {
            place_[axis] = new NumberField(QString("socketPosition") + QChar('X' + axis), placeNames[axis],
                                           limits::maxBodyDistance);
            place_[axis]->setSingleStep(0.5);
            connect(place_[axis], &QDoubleSpinBox::valueChanged, this, [this, axis](double cells) {
                changeSocket("socket position", [&](Socket& socket) { socket.position[axis] = cells; });
            });
        }
        auto* top = new QHBoxLayout;
        top->setSpacing(2);
        top->addWidget(list_, 1);
        top->addWidget(actionButton(addSocket));
        top->addWidget(remove_);
        auto* form = new QFormLayout(this);
        form->setContentsMargins(0, 4, 0, 0);
        form->setVerticalSpacing(3);
        form->addRow(top);
        form->addRow(tr("Name"), name_);
        form->addRow(tr("Cell"), fieldRow({place_.begin(), place_.end()}));
        form->addRow(tr("Points"), fieldRow({forward_, up_}));
    }

    void refresh() override {
        const std::vector<Socket>& sockets = editor_.active().sockets;
        const std::array quiet{QSignalBlocker(list_), QSignalBlocker(forward_), QSignalBlocker(up_)};
        // One that was just added is the one to name.
        const int last = static_cast<int>(sockets.size()) - 1;
        const int current = last >= list_->count() ? last : std::min(list_->currentIndex(), last);
        list_->clear();
        for (const Socket& socket : sockets)
            list_->addItem(QString::fromStdString(socket.name));
        list_->setCurrentIndex(current);

        const Socket socket = sockets.empty() ? Socket() : sockets[current];
        name_->setText(QString::fromStdString(socket.name));
        forward_->setCurrentIndex(indexOf(socket.orientation.forward()));
        up_->setCurrentIndex(indexOf(socket.orientation.up()));
        for (int axis = 0; axis < 3; ++axis)
            place_[axis]->display(socket.position[axis]);
        for (QWidget* widget : std::initializer_list<QWidget*>{list_, name_, remove_, forward_, up_,
                                                               place_[0], place_[1], place_[2]})
            widget->setEnabled(!sockets.empty());
    }

private:
    QComboBox* addDirections(const QString& id, const QString& name) {
        auto* box = new QComboBox;
        box->setObjectName(id);
        box->setAccessibleName(name);
        box->setToolTip(name);
        for (const Direction direction : allDirections)
            box->addItem(displayName(direction));
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            const Direction forward = allDirections[forward_->currentIndex()];
            changeSocket({}, [&](Socket& socket) {
                socket.orientation = Orientation::from(forward, allDirections[up_->currentIndex()])
                                         .value_or(Orientation::facing(forward));
            });
        });
        return box;
    }

    void changeSocket(const QString& mergeKey, const std::function<void(Socket&)>& change) {
        editor_.pose(
            tr("Change socket"), [&](Body& body) { change(body.sockets.at(list_->currentIndex())); },
            mergeKey);
        refresh();
    }

    BodyEditor& editor_;
    QComboBox* list_;
    QLineEdit* name_;
    QToolButton* remove_;
    QComboBox* forward_;
    QComboBox* up_;
    std::array<NumberField*, 3> place_{};
};

} // namespace

BodyPage* makeSocketsPage(BodyEditor& editor, QAction* addSocket) {
    return new SocketsPage(editor, addSocket);
}

} // namespace hw
