find_package(GTest REQUIRED)
include(GoogleTest)
add_compile_options(${light_optimisation})

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC mazescope_editor GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
target_include_directories(test_support SYSTEM PRIVATE ${MAZESCOPE_OPENCV_HEADERS})
target_compile_definitions(test_support PUBLIC MAZESCOPE_SOURCE="${PROJECT_SOURCE_DIR}" MAZESCOPE_BUILD="${PROJECT_BINARY_DIR}")
compile_by_folder(test_support)
if(MAZESCOPE_SANITIZE)
  target_compile_definitions(test_support PUBLIC MAZESCOPE_SANITIZED)
endif()

# add_suite(FOLDER [LIBRARY...]) makes one program of the tests in a folder.
function(add_suite folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    # These need a shell, a compiler, or the limits of POSIX.
    list(FILTER sources EXCLUDE REGEX "/debugger/|/(booklet|figure|files|sharing|web_page|limits|manual|render|safety|teaching)_test.cpp")
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  compile_by_folder(${folder}_tests)
  add_dependencies(${folder}_tests mazescope)
  if(NOT CMAKE_CROSSCOMPILING)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
      PROPERTIES TIMEOUT 900 ENVIRONMENT_MODIFICATION XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/cache ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/not_leaks.txt)
  endif()
endfunction()

add_suite(core PNG::PNG JPEG::JPEG PkgConfig::mazescope_pictures)
add_suite(app)
if(MAZESCOPE_GUI AND NOT CMAKE_CROSSCOMPILING)
  add_suite(window mazescope_ui)
  # `./dev test wayland` runs this one.
  add_executable(wayland_tests EXCLUDE_FROM_ALL wayland/wayland_test.cpp window/desktop.cpp)
  target_link_libraries(wayland_tests PRIVATE test_support)
  # `./dev test windows` runs this one.
  add_executable(wine_tests EXCLUDE_FROM_ALL wine/windows_test.cpp window/desktop.cpp)
  target_link_libraries(wine_tests PRIVATE test_support)
  target_compile_definitions(wine_tests PRIVATE MAZESCOPE_VERSION="${PROJECT_VERSION}")
endif()
