#include "editor/shell/preferences.h"

#include <QSettings>

namespace hw {
namespace {

QStringList storedThemeNames() {
    return {"dark", "light"};
}

QStringList storedCameraNames() {
    return {"hullwright", "blender", "trackpad"};
}

template <class Choice>
Choice storedChoice(const QString& key, const QStringList& names) {
    return static_cast<Choice>(std::max<qsizetype>(0, names.indexOf(QSettings().value(key).toString())));
}

} // namespace

Preferences::Values Preferences::stored() {
    const QSettings settings;
    Values values;
    values.theme = storedChoice<Theme>("preferences/theme", storedThemeNames());
    values.camera = storedChoice<CameraPreset>("preferences/camera", storedCameraNames());
    values.language = settings.value("preferences/language").toString();
    values.showsWelcome = settings.value("preferences/welcome", true).toBool();
    if (const int stored = settings.value("preferences/historyMiB").toInt(); stored > 0)
        values.historyMiB = std::clamp(stored, minHistoryMiB, maxHistoryMiB);
    return values;
}

Preferences::Preferences(QObject* parent) : QObject(parent), values_(stored()) {}

void Preferences::reload() {
    if (const Values now = stored(); std::exchange(values_, now) != now)
        emit changed();
}

void Preferences::set(const Values& values) {
    if (values == values_)
        return;
    values_ = values;
    QSettings settings;
    settings.setValue("preferences/theme", storedThemeNames().at(static_cast<int>(values.theme)));
    settings.setValue("preferences/camera", storedCameraNames().at(static_cast<int>(values.camera)));
    settings.setValue("preferences/language", values.language);
    settings.setValue("preferences/welcome", values.showsWelcome);
    settings.setValue("preferences/historyMiB", values.historyMiB);
    emit changed();
}

} // namespace hw
