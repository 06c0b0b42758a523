cmake_minimum_required(VERSION 3.25)
project(Hullwright VERSION 0.2.0 DESCRIPTION "Editor for block-built spaceships" LANGUAGES C CXX)

option(HULLWRIGHT_TESTS "Build the test suites and benchmarks" OFF)
option(HULLWRIGHT_UNITY "Compile each folder as one unit: a quicker first build, and slower later ones" OFF)
option(HULLWRIGHT_WERROR "Treat warnings in the product's source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(packaging/compiler.cmake)

# Sources in a folder that is named after a system are built on that system alone.
if(WIN32)
    set(other_systems "/linux/[^/]+$")
else()
    set(other_systems "/windows/[^/]+$")
endif()

find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
# Draco's library exports an older tinygltf, whose structs differ. So tinygltf must be linked before it, and
# before Assimp, which brings Draco along.
pkg_check_modules(mesh_readers REQUIRED IMPORTED_TARGET tinygltf stb)
find_package(draco CONFIG REQUIRED)
if(WIN32)
    set(glu glu32)
else()
    pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
    set(glu PkgConfig::glu)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets)

# A static library of all sources below FOLDERS, so that a new tool or format needs no line here.
# ONLY and EXCEPT are regular expressions that narrow the sources down.
# With ONE_UNIT, a unity build without tests compiles all of them together: each unit reads Qt's headers
# again, and for many small folders that would be most of a first build.
# It sees the system headers of what it USES and no others, so a wrong dependency fails to build.
function(hullwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;ONE_UNIT" "ONLY;EXCEPT" "FOLDERS;USES;USES_PRIVATELY")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${found})
    endforeach()
    list(FILTER sources EXCLUDE REGEX ${other_systems})
    if(arg_ONLY)
        list(FILTER sources INCLUDE REGEX ${arg_ONLY})
    endif()
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_USES_PRIVATELY})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} UNITY_BUILD ${HULLWRIGHT_UNITY}
                                             UNITY_BUILD_MODE GROUP)
    # Or moc would miss a header that was added since the last build.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE group)
        cmake_path(GET group PARENT_PATH group)
        if(arg_ONE_UNIT AND NOT HULLWRIGHT_TESTS)
            set(group ${name})
        endif()
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_compile_options(${name} PRIVATE ${strict_warnings})
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)
if(LINUX)
    add_subdirectory(packaging/linux)
endif()

if(HULLWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
