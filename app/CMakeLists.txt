hullwright_library(hw_cli FOLDERS cli USES hw_operations hw_render)
hullwright_library(hw_window MOC FOLDERS window USES hw_feature_ui)
foreach(library hw_cli hw_window)
    target_compile_definitions(${library} PRIVATE HULLWRIGHT_VERSION="${PROJECT_VERSION}")
endforeach()

function(hullwright_program name)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE hw_cli hw_window hw_program_resources)
    target_compile_options(${name} PRIVATE ${strict_warnings})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ${ARGN})
endfunction()

hullwright_program(hullwright WIN32_EXECUTABLE ON)
if(WIN32)
    # A program there either has a console or has none, and a prompt waits only for the first kind. For
    # "hullwright" it takes the ".com" before the ".exe".
    hullwright_program(hullwright_console OUTPUT_NAME hullwright SUFFIX .com)
endif()
