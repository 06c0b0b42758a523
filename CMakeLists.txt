cmake_minimum_required(VERSION 3.25)
project(Hullwright VERSION 0.1.0 DESCRIPTION "Editor for block-built spaceships" LANGUAGES C CXX)

option(HULLWRIGHT_TESTS "Build the test suites and benchmarks" OFF)
option(HULLWRIGHT_UNITY "Compile each folder as one unit: a quicker first build, and slower later ones" OFF)
option(HULLWRIGHT_WERROR "Treat warnings in the product's source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND HULLWRIGHT_TESTS)
    # Each suite is a program of its own, so linking is a large part of a test build.
    add_link_options(-fuse-ld=mold)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Every block lookup counts bits.
    add_compile_options(-mpopcnt)
endif()
add_compile_options(-fno-semantic-interposition)
if(HULLWRIGHT_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC takes each included source for a header, and warns of its file-local types.
    add_compile_options(-Wno-subobject-linkage)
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
pkg_check_modules(mesh_readers REQUIRED IMPORTED_TARGET tinygltf draco stb)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets Svg)

function(hullwright_strict_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-sign-conversion
                                             $<$<BOOL:${HULLWRIGHT_WERROR}>:-Werror>)
endfunction()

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
    hullwright_strict_warnings(${name})
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(HULLWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
