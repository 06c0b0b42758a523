#pragma once

#include "core/analysis/report.h"

#include <QString>

// A report's findings in the user's language. They may hold a user's name for a type: show them as plain
// text.

namespace hw {

QString describeProblem(const Problem& problem, const Survey& survey);
/// A heading for several problems of one kind.
QString describeProblems(ProblemKind kind, std::size_t count);
/// Why a check of `Report::notJudged` could not judge.
QString describeNotJudged(ProblemKind check);
/// The same, with what the game's rules add.
QString describeNotJudged(ProblemKind check, const Survey& survey);
/// `body` names the grid that it is in, unless that is the main one.
QString describeRoom(const Room& room, const QString& body = {});
QString describeRoom(const Room& room, const Survey& survey);
QString describeLeak(const Leak& leak);
/// Whether the stock is enough. The bill must have one.
QString describeStock(const Bill& bill);
/// How many errors and warnings there are.
QString describeOutcome(const Report& report);

} // namespace hw
