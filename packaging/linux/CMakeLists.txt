include(GNUInstallDirs)
# The project has no domain and no mail address. ".invalid" is reserved for saying so.
set(app_id invalid.hullwright.Hullwright)

# Debian wants these two compressed, and without a time stamp.
foreach(file hullwright.1 changelog)
    add_custom_command(OUTPUT ${file}.gz DEPENDS ${file}
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} > ${file}.gz)
endforeach()
add_custom_target(compressed_docs ALL DEPENDS hullwright.1.gz changelog.gz)

set(docs ${CMAKE_INSTALL_DATADIR}/doc/hullwright)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/hullwright.svg)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable)
install(TARGETS hullwright)
install(FILES ${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${app_id}.xml)
install(FILES hullwright.thumbnailer DESTINATION ${CMAKE_INSTALL_DATADIR}/thumbnailers)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME hullwright)
install(FILES ${icon} DESTINATION ${icons}/apps RENAME ${app_id}.svg)
install(FILES ${icon} DESTINATION ${icons}/mimetypes RENAME application-x-hullwright-ship.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hullwright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs}/manual
        FILES_MATCHING PATTERN *.md PATTERN *.png)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hullwright)
set(CPACK_PACKAGE_CONTACT "The Hullwright authors <no-address@hullwright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for block-built spaceships")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Hullwright drafts ships from cubes and slopes, with symmetry, section views
and live mass and thrust figures. It imports and exports meshes, MagicaVoxel
files and Space Engineers blueprints.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no scan of the program finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6, qt6-translations-l10n, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-wayland, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
