#pragma once

#include <QByteArrayList>

#include <vector>

namespace hw::test {

/// One of the project's own parsers, as the fuzzer and `parsers_test` drive it.
struct FuzzedParser {
    const char* name;
    /// Throws FileError or LimitExceeded to refuse its input. Anything else that it throws is a fault, as is
    /// an accepted ship that does not survive a save.
    void (*parse)(const QByteArray& input);
    /// Inputs that it accepts.
    QByteArrayList (*seeds)();

    /// False where the input is refused.
    bool accepts(const QByteArray& input) const;
};

std::vector<FuzzedParser> fuzzedParsers();
/// Those of them that read meshes.
std::vector<FuzzedParser> fuzzedMeshParsers();

} // namespace hw::test
