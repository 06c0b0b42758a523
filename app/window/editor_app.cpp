#include "app/window/editor_app.h"

#include "app/window/guarded_application.h"
#include "app/window/main_window.h"
#include "core/platform/display.h"
#include "core/platform/folders.h"
#include "core/platform/memory.h"
#include "core/platform/terminal.h"
#include "core/report/language.h"
#include "editor/shell/preferences.h"
#include "render/renderer.h"

#include <QMessageBox>
#include <QOpenGLContext>

namespace hw {
namespace {

bool hasOpenGL33() {
    QOpenGLContext context;
    return context.create() && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3);
}

} // namespace

void prepareOpenGL() {
    platform::keepFreedMemory();
    QSurfaceFormat::setDefaultFormat(rendererFormat());
}

void prepareApplication() {
    platform::useNeutralLocale();
    platform::keepSettingsInFile();
    QApplication::setApplicationName("hullwright");
    QApplication::setOrganizationName("hullwright");
    QApplication::setApplicationVersion(HULLWRIGHT_VERSION);
    QApplication::setDesktopFileName("invalid.hullwright.Hullwright");
    useLanguage(Preferences().values().language);
}

int runEditor(int& argc, char** argv, const QString& file) {
    if (!platform::hasDisplay(argc, argv)) {
        platform::print(
            platform::Stream::Error,
            "hullwright: There is no display to open the editor on. For the commands that need none, see "
            "'hullwright --help'.\n");
        return 1;
    }
    platform::shareHeapUnderLimit();
    prepareOpenGL();
    const GuardedApplication application(argc, argv);
    prepareApplication();

    if (!hasOpenGL33()) {
        const QString message =
            MainWindow::tr("The editor needs OpenGL 3.3, which this display does not offer. Update "
                           "the graphics driver, or install Mesa's software renderer. The commands "
                           "info, convert, render and check work without it.");
        platform::print(platform::Stream::Error, "hullwright: " + message.toUtf8() + '\n');
        QMessageBox::critical(nullptr, "Hullwright", message);
        return 1;
    }

    // It goes when it is closed, with its journal, while other ships stay open.
    auto* const window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->start(file);
    return QApplication::exec();
}

} // namespace hw
