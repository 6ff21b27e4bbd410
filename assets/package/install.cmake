# What `cmake --install` and the .deb hold.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazescope)

install(TARGETS mazescope)
install(TARGETS mazescope_core EXPORT mazescope-targets)
install(EXPORT mazescope-targets NAMESPACE mazescope:: DESTINATION ${cmake_folder})
# A program that asks for version 1.0 and follows docs/library.md still builds.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/mazescope-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${here}/mazescope-config.cmake ${PROJECT_BINARY_DIR}/mazescope-config-version.cmake DESTINATION ${cmake_folder})

# The headers that docs/library.md names, and those that they include.
set(headers maze/maze formats/reader formats/writer search/solver trace/frame trace/narration replay/replay trace/recording
  trace/search_replay generate/generator generate/generation_replay play/game analysis/analysis problems/catalogue
  problems/input problems/judging picture/figure)
list(TRANSFORM headers REPLACE ".+" "core/\\0.hpp")
while(headers)
  list(POP_FRONT headers header)
  list(APPEND installed_headers ${header})
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mazescope/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
  file(STRINGS ${PROJECT_SOURCE_DIR}/${header} included REGEX "^#include \"")
  list(TRANSFORM included REPLACE ".*\"(.*)\"" "\\1")
  list(APPEND headers ${included})
  list(REMOVE_ITEM headers ${installed_headers})
endwhile()

configure_file(${here}/mazescope.1 ${PROJECT_BINARY_DIR}/mazescope.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/mazescope.1.gz PATHS ${PROJECT_BINARY_DIR}/mazescope.1 FORMAT raw COMPRESSION GZip)
install(FILES ${PROJECT_BINARY_DIR}/mazescope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install_licences(${CMAKE_INSTALL_DOCDIR}/licences ${built_in_packages} libfmt-dev)

# What video, SVG, `debug` and `check` run.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, librsvg2-bin, g++, gdb, python3, default-jdk-headless")
if(MAZESCOPE_GUI)
  install(FILES ${here}/mazescope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${here}/mazescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${here}/mazescope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  # GLFW loads OpenGL at run time, so dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libgl1-mesa-dri, xclip | wl-clipboard, xdg-utils, fonts-nanum | fonts-noto-cjk")
endif()

set(CPACK_PACKAGE_CONTACT "The Mazescope authors")
set(CPACK_PACKAGE_DESCRIPTION "Draw or generate a maze, step through its search in both directions, and export it as a picture,
a video, slides or a booklet. It also steps through your own solution to a judge's problem.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A file dialog; JavaScript for `check`; and what programs that link mazescope::core need.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "zenity | kdialog, nodejs, libfmt-dev, libcairo2-dev, libraqm-dev, libgif-dev, libexif-dev, libstb-dev, libjpeg-dev, libpugixml-dev, libb64-dev, libopencv-imgproc-dev")
set(CPACK_STRIP_FILES ON)
include(CPack)
