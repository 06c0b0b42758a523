#include "app/cli/command_line.h"
#include "app/window/editor_app.h"
#include "core/formats/mesh/mesh_formats.h"

int main(int argc, char** argv) {
    if (const std::optional<int> status = hw::runIfMeshReader(argc, argv))
        return *status;
    if (const std::optional<QString> file = hw::cli::fileForEditor(argc, argv))
        return hw::runEditor(argc, argv, *file);
    return hw::cli::run(argc, argv);
}
