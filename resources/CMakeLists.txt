function(hullwright_resource_library name)
    # The resources are linked as objects, and an archive may not be empty.
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

# Every file below these is compiled in as ":/FOLDER/...".
foreach(folder data shaders)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    hullwright_resource_library(hw_${folder})
    qt_add_resources(hw_${folder} ${folder} PREFIX / FILES ${files})
endforeach()

find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS icons/*.svg)

# Draws an icon as OUTPUT, with `currentColor` in INK.
function(hullwright_draw_icon drawing side ink output)
    file(CONFIGURE OUTPUT ${ink}.css CONTENT "svg { color: ${ink} }")
    add_custom_command(OUTPUT ${output} DEPENDS ${drawing}
        COMMAND ${RSVG_PROGRAM} -w ${side} -h ${side} -s ${ink}.css -o ${output} ${drawing})
endfunction()

# Each icon is compiled in twice, as ":/icons/NAME-black.png" and "-white.png". The editor mixes the two.
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(side 144)
    if(name STREQUAL hullwright)
        set(side 256)
    endif()
    foreach(ink black white)
        hullwright_draw_icon(${drawing} ${side} ${ink} ${name}-${ink}.png)
        list(APPEND icons ${CMAKE_CURRENT_BINARY_DIR}/${name}-${ink}.png)
    endforeach()
endforeach()
hullwright_resource_library(hw_icons)
qt_add_resources(hw_icons icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})

# What Windows reads from a program's file: its icon, its version and its manifest.
add_library(hw_program_resources INTERFACE)
if(WIN32)
    enable_language(RC)
    find_program(ICOTOOL_PROGRAM icotool REQUIRED)
    foreach(side 16 24 32 48 64 256)
        hullwright_draw_icon(${CMAKE_CURRENT_SOURCE_DIR}/icons/hullwright.svg ${side} black program-${side}.png)
        list(APPEND sides program-${side}.png)
    endforeach()
    add_custom_command(OUTPUT hullwright.ico DEPENDS ${sides} COMMAND ${ICOTOOL_PROGRAM} -c -o hullwright.ico ${sides})
    configure_file(windows/program.rc.in program.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS
        "${CMAKE_CURRENT_BINARY_DIR}/hullwright.ico;${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest")
    add_library(hw_program_rc OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
    target_link_libraries(hw_program_resources INTERFACE hw_program_rc $<TARGET_OBJECTS:hw_program_rc>)
endif()

# The manual is compiled in as ":/manual/...", so that Help works wherever the program is.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
hullwright_resource_library(hw_manual)
qt_add_resources(hw_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
