#pragma once

#include <QTreeWidget>

namespace hw {

/// A few named rows of figures, each of which may have a bar behind it. It is as high as its rows.
class BarTable : public QTreeWidget {
public:
    enum class Tone { Plain, Trouble };

    /// `columns` counts the names too. Without `headers`, none are shown.
    BarTable(const QString& name, const QStringList& rows, int columns, const QStringList& headers = {});

    /// `share` is the bar's length, from 0 to 1.
    void setFigure(int row, int column, const QString& text, double share, Tone tone = Tone::Plain);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

} // namespace hw
