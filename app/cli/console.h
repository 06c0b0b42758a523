#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <functional>

namespace hw::cli {

/// To standard output. Throws FileError where that cannot be written.
void printResult(const QByteArray& text);
void printError(const QString& message);
/// `path` is the file that they are about; it may be empty where they name it themselves.
void printWarnings(const QStringList& warnings, const QString& path = {});

/// Runs `work`. On a terminal, work that takes a while shows `label` and how far it is.
void withProgress(const QString& label, const std::function<void(Progress)>& work);

} // namespace hw::cli
