#pragma once

#include <QString>

namespace hw::test {

/// A file of the checkout.
QString sourcePath(const QString& relative);
/// A file of the corpus of real ships, which may be absent: skip the test where this is empty.
QString corpusPath(const QString& relative);
/// The `hullwright` program of this build.
QString programPath();

} // namespace hw::test
