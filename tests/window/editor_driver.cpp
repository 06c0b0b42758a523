#include "tests/window/editor_driver.h"

#include "app/window/editor_app.h"
#include "app/window/guarded_application.h"
#include "core/report/language.h"
#include "editor/document/jobs.h"
#include "editor/shell/ship_files.h"
#include "editor/viewport/viewport.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTest>

namespace hw::test {
namespace {

void expect(bool condition, const QString& failure) {
    if (!condition)
        throw std::runtime_error(failure.toStdString());
}

} // namespace

int runWindowSuite(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeSuite) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    prepareOpenGL();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const GuardedApplication application(argc, argv);
    prepareApplication();
    // Dialogs offer the working folder, so one that is accepted as it stands writes there.
    QDir::setCurrent(home.path());
    useLanguage("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    return QTest::qExec(makeSuite().get(), argc, argv);
}

EditorDriver::EditorDriver(Settings settings, Page page) {
    if (settings == Settings::Fresh)
        QSettings().clear();
    window_ = std::make_unique<MainWindow>();
    auto* watch = new QTimer(window_.get());
    // Each answer gets a call of its own, as one may still be under way when the next dialog opens.
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch] {
        if (!answers_.empty())
            QTimer::singleShot(0, watch, [this] { answerDialog(); });
        failIfNobodyAnswers();
    });
    watch->start(10);
    window_->resize(1280, 720);
    {
        const QSignalBlocker untilTheEnd(workbench());
        window_->start();
    }
    window_->activateWindow();
    expect(QTest::qWaitForWindowActive(window_.get(), 20'000), "the window did not become active");
    if (page == Page::Editor)
        workbench().files().newShip();
    QCoreApplication::processEvents();
    // The start may offer lost ships. That dialog must not open before the test has queued its answer.
    emit workbench().started();
}

EditorDriver::~EditorDriver() {
    emit workbench().closing();
}

QObject* EditorDriver::required(QObject* object, const QString& name) {
    expect(object != nullptr, "not found: " + name);
    return object;
}

void EditorDriver::load(Ship ship) const {
    document().reset(std::move(ship), {});
}

QPointF EditorDriver::pixelOf(const glm::dvec3& point, std::size_t pane) const {
    const auto& [camera, rect, framing] = workbench().viewport().panes().all().at(pane);
    const std::optional<glm::dvec2> pixel = camera.project(point);
    expect(pixel && QRectF({}, rect.size()).contains(pixel->x, pixel->y), "the point is out of view");
    return QPointF(pixel->x, pixel->y) + rect.topLeft();
}

QPointF EditorDriver::pixelOf(const Cell& cell, Direction side) const {
    return pixelOf(Box::of(cell).center() + glm::dvec3(vectorOf(side)) / 2.0);
}

QPointF EditorDriver::pixelOfGround(int x, int z) const {
    return pixelOf(Cell(x, 0, z), Direction::Down);
}

QPoint EditorDriver::deviceOrigin() const {
    return workbench().viewport().mapTo(window_.get(), QPoint()) * window_->devicePixelRatio();
}

void EditorDriver::sendMouse(QEvent::Type type, const QPointF& pixel, Qt::MouseButton button,
                             Qt::KeyboardModifiers modifiers) {
    // Through the window system's entry, at a whole device pixel, as a real mouse reports.
    const double ratio = window_->devicePixelRatio();
    const QPointF device = deviceOrigin() + pixel * ratio;
    const QPointF local = QPointF(std::floor(device.x()), std::floor(device.y())) / ratio;
    static int timestamp = 0;
    timestamp += pauseMs_;
    qt_handleMouseEvent(window_->windowHandle(), local, window_->mapToGlobal(local), held_, button, type,
                        modifiers, timestamp);
    if (workbench().jobs().isEditingBlocked())
        workbench().jobs().finishAll();
}

void EditorDriver::moveTo(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, pixel, Qt::NoButton, modifiers);
}

void EditorDriver::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    moveTo(pixel, modifiers);
    held_ |= button;
    sendMouse(QEvent::MouseButtonPress, pixel, button, modifiers);
}

void EditorDriver::release(const QPointF& pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    moveTo(pixel, modifiers);
    held_ &= ~button;
    sendMouse(QEvent::MouseButtonRelease, pixel, button, modifiers);
}

void EditorDriver::click(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    press(pixel, modifiers);
    release(pixel, modifiers);
}

void EditorDriver::doubleClick(const QPointF& pixel) {
    moveTo(pixel);
    const QScopedValueRollback quickly(pauseMs_, 10);
    click(pixel);
    click(pixel);
}

void EditorDriver::drag(const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers,
                        Qt::MouseButton button) {
    constexpr int steps = 6;
    press(from, modifiers, button);
    for (int step = 1; step < steps; ++step)
        moveTo(from + (to - from) * step / steps, modifiers);
    release(to, modifiers, button);
}

void EditorDriver::scroll(const QPointF& pixel, int notches, Qt::KeyboardModifiers modifiers) const {
    Viewport& viewport = workbench().viewport();
    QWheelEvent event(pixel, viewport.mapToGlobal(pixel), {}, {0, 120 * notches}, held_, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&viewport, &event);
}

void EditorDriver::keys(const QString& sequence) const {
    // With no window manager, nothing hands the focus back after a dialog.
    if (!window_->isActiveWindow() && !QApplication::activeModalWidget()) {
        window_->activateWindow();
        expect(QTest::qWaitForWindowActive(window_.get()), "the window did not become active");
    }
    const QKeyCombination key = QKeySequence(sequence)[0];
    const char ascii = QTest::keyToAscii(key.key());
    const QString text = ascii != 0 ? QString(QChar::fromLatin1(ascii)) : QString();
    // Not keyClick: it handles events after each modifier, and a late one may take the focus away.
    QTest::simulateEvent(window_->windowHandle(), true, key.key(), key.keyboardModifiers(), text, false);
    QTest::simulateEvent(window_->windowHandle(), false, key.key(), Qt::NoModifier, text, false);
    workbench().jobs().finishAll();
}

void EditorDriver::type(const QString& text) const {
    for (const QChar letter : text) {
        const Qt::Key key = letter == '\n' ? Qt::Key_Return : QTest::asciiToKey(letter.toLatin1());
        for (const bool pressed : {true, false})
            QTest::simulateEvent(window_->windowHandle(), pressed, key, Qt::NoModifier, letter, false);
    }
    workbench().jobs().finishAll();
    QCoreApplication::processEvents();
}

void EditorDriver::trigger(const QString& actionId) const {
    auto& action = *static_cast<QAction*>(required(workbench().actions().find(actionId), actionId));
    expect(action.isEnabled(), actionId + " is disabled");
    action.trigger();
    workbench().jobs().finishAll();
}

void EditorDriver::clickItem(const QString& panelId, const QString& listName, const QString& text) const {
    widget<QDockWidget>(panelId).show();
    widget<QDockWidget>(panelId).raise();
    QCoreApplication::processEvents();
    auto& list = widget<QAbstractItemView>(listName);
    const QModelIndex first = list.model()->index(0, 0);
    const QModelIndexList found = list.model()->match(first, Qt::DisplayRole, text, 1, Qt::MatchExactly) +
                                  list.model()->match(first, Qt::ToolTipRole, text, 1, Qt::MatchExactly);
    expect(!found.isEmpty(), "no item " + text);
    list.scrollTo(found.first());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(found.first()).center());
}

void EditorDriver::onNextDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void EditorDriver::answerDialog() {
    auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog") || answers_.empty() ||
        dialog->property("beingAnswered").toBool())
        return;
    const auto answer = answers_.front();
    answers_.erase(answers_.begin());
    dialog->setProperty("beingAnswered", true);
    answer(*dialog);
}

void EditorDriver::failIfNobodyAnswers() {
    const QWidget* const dialog = QApplication::activeModalWidget();
    if (!dialog || dialog->inherits("QProgressDialog") || dialog->property("beingAnswered").toBool())
        patience_.setRemainingTime(120'000);
    else if (patience_.hasExpired())
        qFatal("nothing answers the dialog \"%s\"", qPrintable(dialog->windowTitle()));
}

void EditorDriver::answerWithPath(const QString& path) {
    onNextDialog([path](QDialog& dialog) {
        auto* const name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (!name)
            qFatal("expected a file dialog, got \"%s\"", qPrintable(dialog.windowTitle()));
        name->setText(path);
        dialog.accept();
    });
}

void EditorDriver::answerWithButton(const QString& text) {
    onNextDialog([this, text](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
            lastMessage_ = box->text();
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->text().remove('&') == text)
                return button->click();
        qFatal("no button \"%s\" in \"%s\"", qPrintable(text), qPrintable(dialog.windowTitle()));
    });
}

void EditorDriver::settle() const {
    workbench().jobs().finishAll();
    QCoreApplication::processEvents();
    const Viewport& viewport = workbench().viewport();
    expect(QTest::qWaitFor([&] { return viewport.isAtRest() || !viewport.isVisible(); }, 60'000),
           "the picture did not come to rest");
}

QImage EditorDriver::picture() const {
    settle();
    return workbench().viewport().grabFramebuffer();
}

QColor EditorDriver::colorAt(const QPointF& pixel) const {
    return picture().pixelColor((pixel * window_->devicePixelRatio()).toPoint());
}

} // namespace hw::test
