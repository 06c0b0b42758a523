find_package(Qt6 REQUIRED COMPONENTS Test)

set(HULLWRIGHT_PROGRAM ${PROJECT_BINARY_DIR}/hullwright${CMAKE_EXECUTABLE_SUFFIX} CACHE FILEPATH
    "The program that suites run, and that reads meshes for them")
option(HULLWRIGHT_FUZZER "Build the libFuzzer program; needs clang" OFF)

hullwright_library(hw_test_support FOLDERS support USES hw_operations Qt6::Test)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Where Wine shows this system's files.
    set(drive Z:)
endif()
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "HULLWRIGHT_SOURCE_DIR=\"${drive}${PROJECT_SOURCE_DIR}\";HULLWRIGHT_PROGRAM=\"${drive}${HULLWRIGHT_PROGRAM}\"")

# Two headers that give one name two meanings link without a word, and the linker picks either one's code.
# In one unit they fail to compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../app/*.h ../core/*.h ../editor/*.h ../render/*.h)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}" @ONLY)
add_library(hw_all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(hw_all_headers PRIVATE hw_cli hw_window)

# Each NAME_test.cpp below FOLDER is a suite; the folder's other sources are helpers that its suites share.
function(hullwright_suites folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LABELS")
    string(MAKE_C_IDENTIFIER "${folder}_helpers" helpers)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    file(GLOB_RECURSE shared CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER suites EXCLUDE REGEX ${other_systems})
    list(FILTER shared EXCLUDE REGEX "_test\\.cpp$")
    set(libraries hw_test_support ${arg_USES})
    if(shared)
        add_library(${helpers} STATIC ${shared})
        target_link_libraries(${helpers} PUBLIC ${libraries})
        set(libraries ${helpers})
    endif()
    add_custom_target(${folder}_suites)
    foreach(source IN LISTS suites)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        # Moc is run on this one file: AUTOMOC would add a compile step to each suite.
        qt_generate_moc(${source} ${name}.moc TARGET ${name})
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${libraries} hw_program_resources)
        target_compile_options(${name} PRIVATE ${suite_options})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}")
        if("display" IN_LIST arg_LABELS)
            # Windows on one display would take each other's focus.
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
        endif()
        add_dependencies(${folder}_suites ${name})
    endforeach()
endfunction()

hullwright_suites(core USES Qt6::Gui LABELS core)
# It packs its own samples.
target_link_libraries(gltf_import_test PRIVATE meshoptimizer::meshoptimizer PkgConfig::mesh_readers draco::draco)
hullwright_suites(fuzz LABELS core)
add_dependencies(core_suites fuzz_suites)
hullwright_suites(editor USES hw_features LABELS editor)
hullwright_suites(render USES hw_render LABELS display)
hullwright_suites(cli USES Qt6::Gui LABELS cli)
hullwright_suites(window USES hw_window LABELS display)

if(HULLWRIGHT_FUZZER)
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_helpers)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(LINUX)
    add_subdirectory(bench)
endif()
