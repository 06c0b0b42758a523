#pragma once

#include <QWidget>

// The tabs below the Outliner's tree. Each shows the active body, and changes it.

namespace hw {

class BodyEditor;

class BodyPage : public QWidget {
public:
    /// Catches up with the document.
    virtual void refresh() = 0;
};

/// Its block size, position and turn.
BodyPage* makePlacePage(BodyEditor& editor);
/// Its joint and pivot.
BodyPage* makeJointPage(BodyEditor& editor);
BodyPage* makeSocketsPage(BodyEditor& editor, QAction* addSocket);

} // namespace hw
