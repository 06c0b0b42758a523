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
QString describeRoom(const Room& room);
QString describeLeak(const Leak& leak);
/// Whether the stock is enough. The materials must have been counted against one.
QString describeStock(const std::vector<Material>& materials);
/// How many errors and warnings there are.
QString describeOutcome(const Report& report);

} // namespace hw
