# mazescope::core. It links no user-interface library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mazescope_core STATIC ${sources})
add_library(mazescope::core ALIAS mazescope_core)
set_target_properties(mazescope_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_options(mazescope_core PRIVATE -fno-semantic-interposition)
target_compile_features(mazescope_core PUBLIC cxx_std_20)
target_include_directories(mazescope_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/mazescope>)
target_include_directories(mazescope_core SYSTEM PRIVATE ${MAZESCOPE_OPENCV_HEADERS})
target_link_libraries(mazescope_core
  PUBLIC ${MAZESCOPE_FMT} Threads::Threads
  PRIVATE PNG::PNG JPEG::JPEG GIF::GIF Freetype::Freetype PkgConfig::mazescope_pictures pugixml::pugixml ${MAZESCOPE_B64}
          ${MAZESCOPE_OPENCV_IMGPROC} ${MAZESCOPE_OPENCV_CORE} ZLIB::ZLIB
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

target_compile_definitions(mazescope_core PRIVATE
  MAZESCOPE_REGULAR_FONT="${MAZESCOPE_REGULAR_FONT}" MAZESCOPE_BOLD_FONT="${MAZESCOPE_BOLD_FONT}"
  MAZESCOPE_MONO_FONT="${MAZESCOPE_MONO_FONT}")
compile_by_folder(mazescope_core)
target_precompile_headers(mazescope_core PRIVATE <cmath> <deque> <numeric> <ranges> <set> <fmt/core.h>
  base/error.hpp base/words.hpp maze/maze.hpp replay/replay.hpp search/solver.hpp)
