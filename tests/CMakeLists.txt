find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC mazescope_editor GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC MAZESCOPE_SOURCE="${PROJECT_SOURCE_DIR}" MAZESCOPE_BUILD="${PROJECT_BINARY_DIR}")
if(MAZESCOPE_SANITIZE)
  target_compile_definitions(test_support PUBLIC MAZESCOPE_SANITIZED)
else()
  # Optimising the tests themselves takes longer than it saves.
  target_compile_options(test_support PUBLIC -O1)
endif()

# add_suite(FOLDER [LIBRARY...]) makes one program of the tests in a folder.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  add_dependencies(${folder}_tests mazescope)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 900)
endfunction()

add_suite(core PNG::PNG JPEG::JPEG)
add_suite(app)
if(MAZESCOPE_GUI)
  add_suite(window mazescope_ui)
endif()
