function(hullwright_resource_library name)
    # The resources are linked as objects, and an archive may not be empty.
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

# Every file below these is compiled in as ":/FOLDER/...".
foreach(folder data icons shaders)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    hullwright_resource_library(hw_${folder})
    qt_add_resources(hw_${folder} ${folder} PREFIX / FILES ${files})
endforeach()

# So is the manual, as ":/manual/...", so that Help works wherever the program is.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
hullwright_resource_library(hw_manual)
qt_add_resources(hw_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${pages})
