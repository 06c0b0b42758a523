#pragma once

#include <QLabel>
#include <QPainter>

namespace hw {

/// One line of plain text that gives way, ending in "…", where there is no room for it.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

} // namespace hw
