#pragma once

#include <QDir>

#include <assimp/IOSystem.hpp>

namespace hw {

/// The regular file that a mesh in `folder` means by `reference`, which may have another system's separators
/// or drive, the wrong letter case, or percent signs. Empty where there is none.
QString findCompanion(const QDir& folder, const QString& reference);

/// What Assimp reads through: the checked bytes of the mesh, and the files that it names.
class CompanionFiles : public Assimp::IOSystem {
public:
    /// Assimp must be asked for `name`. Files that it asks for in vain are added to `missing`.
    CompanionFiles(QString name, QByteArray content, const QDir& folder, QStringList& missing);

    bool Exists(const char* file) const override;
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* file, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    bool isMesh(const QString& reference) const;

    QString name_;
    QByteArray content_;
    QDir folder_;
    QStringList& missing_;
};

} // namespace hw
