hullwright_library(hw_model FOLDERS base model USES glm::glm Threads::Threads hw_data USES_PRIVATELY Qt6::Core)
hullwright_library(hw_analysis FOLDERS analysis USES hw_model)
hullwright_library(hw_edit FOLDERS edit USES hw_analysis)
hullwright_library(hw_mesh FOLDERS mesh USES hw_analysis USES_PRIVATELY ${glu})
hullwright_library(hw_fit FOLDERS fit USES hw_edit hw_mesh)
hullwright_library(hw_storage FOLDERS platform storage USES hw_model hw_data Qt6::Core USES_PRIVATELY Qt6::Gui PkgConfig::zstd ZLIB::ZLIB)
hullwright_library(hw_catalog FOLDERS text catalog USES hw_storage)
hullwright_library(hw_look FOLDERS look USES hw_catalog)
hullwright_library(hw_report FOLDERS report USES hw_catalog hw_analysis hw_translations)
hullwright_library(hw_formats FOLDERS hangar formats USES hw_report hw_fit hw_look
    USES_PRIVATELY Qt6::Gui PkgConfig::mesh_readers draco::draco assimp::assimp
                   meshoptimizer::meshoptimizer PkgConfig::libzip ZLIB::ZLIB)
hullwright_library(hw_operations FOLDERS operations USES hw_formats)
