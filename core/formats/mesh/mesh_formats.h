#pragma once

#include "core/formats/format.h"

namespace hw {

/// The rows of the format table for triangle meshes.
std::vector<Format> meshFormats();

/// Meshes are read by a second copy of the program, so that no file can crash or hang the first.
/// `main` calls this before all else: in such a copy it does the work and returns the exit status.
std::optional<int> runIfMeshReader(int argc, char** argv);

/// A program that is not `hullwright` (a test, a benchmark) sets this variable to that program's path.
inline constexpr const char* meshReaderVariable = "HULLWRIGHT_MESH_READER";

} // namespace hw
