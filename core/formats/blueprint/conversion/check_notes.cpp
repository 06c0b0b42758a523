#include "core/formats/blueprint/conversion/check_notes.h"

#include "core/report/sentences.h"

#include <QCoreApplication>

namespace hw::blueprint {
namespace {

struct CheckNoteText {
    Q_DECLARE_TR_FUNCTIONS(CheckNoteText)
};

/// A bare hull is a fair thing to export, and lacked these before it was converted.
bool isAboutFittingOut(ProblemKind kind) {
    return kind == ProblemKind::NoCockpit || kind == ProblemKind::NoThrust;
}

} // namespace

QStringList notesOfChecks(const Ship& ship, bool onlyErrors, Progress progress) {
    const Report report = checkShip(ship, {.byGameRules = true}, progress);
    QStringList notes;
    for (auto first = report.problems.begin(); first != report.problems.end();) {
        const ProblemKind kind = first->kind;
        const auto end = std::find_if(first, report.problems.end(),
                                      [&](const Problem& each) { return each.kind != kind; });
        if (severityOf(kind) == Severity::Error || (!onlyErrors && !isAboutFittingOut(kind))) {
            const QString sentence = describeProblem(*first, report);
            notes << (end - first == 1 ? CheckNoteText::tr("In the game: %1").arg(sentence)
                                       : CheckNoteText::tr("In the game: %1 More of this kind: %2.")
                                             .arg(sentence, QString::number(end - first - 1)));
        }
        first = end;
    }
    return notes;
}

} // namespace hw::blueprint
