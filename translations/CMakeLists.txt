# Compiled in as ":/translations/hullwright_LANGUAGE.qm". update.py keeps the sources in step with the code.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
hullwright_resource_library(hw_translations)
qt_add_resources(hw_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
