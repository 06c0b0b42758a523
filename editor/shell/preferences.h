#pragma once

#include "editor/document/history.h"
#include "editor/viewport/camera_gestures.h"
#include "render/backdrop.h"

#include <QObject>

namespace hw {

/// The choices of the Preferences dialog. They are stored by name, so that their order may change.
class Preferences : public QObject {
    Q_OBJECT

public:
    struct Values {
        Theme theme = Theme::Dark;
        CameraPreset camera = CameraPreset::Hullwright;
        /// Such as "de"; empty follows the system.
        QString language;
        bool showsWelcome = true;
        /// For each open ship.
        int historyMiB = History::defaultBudgetMiB;

        friend bool operator==(const Values&, const Values&) = default;
    };

    static constexpr int minHistoryMiB = 16;
    static constexpr int maxHistoryMiB = 65536;

    explicit Preferences(QObject* parent = nullptr);

    const Values& values() const { return values_; }
    void set(const Values& values);
    /// Takes what another window has stored.
    void reload();

signals:
    void changed();

private:
    static Values stored();

    Values values_;
};

} // namespace hw
