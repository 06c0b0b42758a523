#pragma once

#include <QObject>
#include <QStringList>

namespace hw {

/// How the editor speaks to the user. All text is shown as plain text.
class Messages : public QObject {
    Q_OBJECT

public:
    /// A warning about the ship goes when another is opened; one about the program stays.
    enum class About { Ship, Program };

    explicit Messages(QWidget& window) : window_(window) {}

    /// A dialog, for something that was asked for and did not happen. It returns at once.
    void error(const QString& title, const QString& message);
    /// A banner above the ship, for work that was done with reservations. Nothing for an empty list.
    void warn(const QString& title, const QStringList& warnings, About about = About::Ship);
    /// Takes the banner of that title down, if it is still shown.
    void withdraw(const QString& title) { emit warningWithdrawn(title); }
    /// Stays in the status bar until an empty text takes its place.
    void caution(const QString& text, const QString& explanation = {}) {
        emit cautionPosted(text, explanation);
    }
    /// A few seconds in the status bar.
    void status(const QString& text) { emit statusPosted(text); }
    /// Waits for the answer: whether the user chose `proceed` rather than Cancel.
    bool confirm(const QString& title, const QString& question, const QString& proceed);

signals:
    void warningPosted(const QString& title, const QStringList& warnings, hw::Messages::About about);
    void warningWithdrawn(const QString& title);
    void cautionPosted(const QString& text, const QString& explanation);
    void statusPosted(const QString& text);

private:
    QWidget& window_;
};

} // namespace hw
