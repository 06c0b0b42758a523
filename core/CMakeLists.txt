hullwright_library(hw_model FOLDERS base model USES glm::glm Threads::Threads)
hullwright_library(hw_analysis FOLDERS analysis USES hw_model)
hullwright_library(hw_edit FOLDERS edit USES hw_analysis)
hullwright_library(hw_mesh FOLDERS mesh USES hw_analysis)
hullwright_library(hw_io FOLDERS io
    USES hw_edit hw_mesh hw_analysis hw_data hw_translations Qt6::Core
    USES_PRIVATELY Qt6::Gui assimp::assimp PkgConfig::zstd PkgConfig::libzip ZLIB::ZLIB)
