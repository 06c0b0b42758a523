#pragma once

#include "core/storage/output_file.h"
#include "tests/core/file_checks.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

namespace hw::test {

/// Runs the program in a scratch folder, and keeps what it last printed.
class CommandSuite : public QObject {
protected:
    /// Returns the exit status.
    int run(const QString& words) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(programPath(), words.split(' '));
        process.waitForFinished();
        output_ = process.readAllStandardOutput();
        errors_ = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    QJsonValue printed(const char* key) const { return QJsonDocument::fromJson(output_)[key]; }
    void put(const QString& name, const QByteArray& bytes) const { writeFile(folder_.filePath(name), bytes); }
    QByteArray file(const QString& name) const { return contentsOf(folder_.filePath(name)); }

    QTemporaryDir folder_;
    QByteArray output_;
    QByteArray errors_;
};

} // namespace hw::test
