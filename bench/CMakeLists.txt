find_package(benchmark REQUIRED)
find_path(MAZESCOPE_BOOST boost/graph/astar_search.hpp REQUIRED)

add_executable(textbook_solve textbook_solve.cpp)
add_executable(eager_mouse eager_mouse.cpp)

add_executable(mazescope_bench main.cpp walking.cpp rolling.cpp states.cpp octile.cpp any_angle.cpp robots.cpp seeking.cpp tilings.cpp video.cpp process.cpp tracing.cpp
  problems.cpp checking.cpp photographs.cpp puzzles.cpp ../tests/support/photographs.cpp ../tests/support/plain_problems.cpp)
target_include_directories(mazescope_bench SYSTEM PRIVATE ${MAZESCOPE_BOOST} ${MAZESCOPE_OPENCV_HEADERS})
target_link_libraries(mazescope_bench PRIVATE mazescope_editor benchmark::benchmark nlohmann_json::nlohmann_json)
target_compile_definitions(mazescope_bench PRIVATE
  MAZESCOPE_PROGRAM="$<TARGET_FILE:mazescope>" TEXTBOOK_PROGRAM="$<TARGET_FILE:textbook_solve>"
  EAGER_MOUSE="$<TARGET_FILE:eager_mouse>")
compile_by_folder(mazescope_bench)
add_dependencies(mazescope_bench mazescope textbook_solve eager_mouse)
