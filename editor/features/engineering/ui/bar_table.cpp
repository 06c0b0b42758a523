#include "editor/features/engineering/ui/bar_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hw {
namespace {

enum BarRole { ShareRole = Qt::UserRole, TroubleRole };

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem plain = option;
        if (index.column() > 0) {
            // The name alone shows which row is chosen, so that the bars stay readable.
            plain.state.setFlag(QStyle::State_Selected, false);
            plain.state.setFlag(QStyle::State_HasFocus, false);
            painter->fillRect(option.rect, option.palette.base());
            QRectF bar = QRectF(option.rect).adjusted(1, 2, -1, -2);
            bar.setWidth(bar.width() * index.data(ShareRole).toDouble());
            painter->fillRect(bar, index.data(TroubleRole).toBool() ? QColor(0xF0, 0x50, 0x40, 130)
                                                                    : QColor(0x4A, 0x9D, 0xF0, 100));
        }
        QStyledItemDelegate::paint(painter, plain, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
    }
};

} // namespace

BarTable::BarTable(const QString& name, const QStringList& rows, int columns, const QStringList& headers) {
    setAccessibleName(name);
    setColumnCount(columns);
    setHeaderLabels(headers);
    setHeaderHidden(headers.empty());
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setItemDelegate(new BarDelegate(this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const QString& row : rows)
        addTopLevelItem(new QTreeWidgetItem({row}));
    for (int column = 1; column < columns; ++column) {
        headerItem()->setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
        for (int row = 0; row < rows.size(); ++row)
            topLevelItem(row)->setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
    }
}

void BarTable::setFigure(int row, int column, const QString& text, double share, Tone tone) {
    QTreeWidgetItem& item = *topLevelItem(row);
    item.setText(column, text);
    item.setData(column, ShareRole, share > 0 ? std::min(share, 1.0) : 0.0);
    item.setData(column, TroubleRole, tone == Tone::Trouble);
}

QSize BarTable::sizeHint() const {
    const int headerHeight = isHeaderHidden() ? 0 : header()->sizeHint().height();
    return {240, headerHeight + topLevelItemCount() * sizeHintForRow(0) + 2 * frameWidth()};
}

} // namespace hw
