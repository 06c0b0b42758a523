#include "core/report/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace hw {
namespace {

/// The first of the user's languages that there is a translation for.
QString offeredLanguage(const QStringList& wanted) {
    for (const QString& name : wanted) {
        const QLocale locale(name);
        if (locale.language() == QLocale::German)
            return "de";
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedChineseScript)
            return "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return "en";
}

} // namespace

void useLanguage(const QString& language) {
    QCoreApplication* const application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString name =
        offeredLanguage(language.isEmpty() ? QLocale::system().uiLanguages() : QStringList(language));
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name,
                                ":/translations/hullwright_" + name}) {
        auto* translator = new QTranslator(application);
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace hw
