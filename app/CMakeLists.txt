# The layers above the core. Each links only what it may use: the editor has no ImGui.
set(assets ${PROJECT_SOURCE_DIR}/assets)

add_library(mazescope_system STATIC platform/child.cpp platform/files.cpp platform/terminal.cpp)
target_link_libraries(mazescope_system PUBLIC mazescope::core)

file(GLOB sources CONFIGURE_DEPENDS editor/*.cpp check/*.cpp)
add_library(mazescope_editor STATIC ${sources})
target_link_libraries(mazescope_editor PUBLIC mazescope_system PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(mazescope_editor PRIVATE MAZESCOPE_ASSETS="${assets}")
file(GLOB embedded CONFIGURE_DEPENDS ${assets}/drivers/driver.* ${assets}/samples/*)
set_source_files_properties(check/solution.cpp editor/samples.cpp PROPERTIES OBJECT_DEPENDS "${embedded}")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mazescope main.cpp ${sources})
target_link_libraries(mazescope PRIVATE mazescope_editor CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(mazescope PRIVATE MAZESCOPE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MAZESCOPE_GUI=$<BOOL:${MAZESCOPE_GUI}>)

if(MAZESCOPE_GUI)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ui/*.cpp platform/window/*.cpp)
  add_library(mazescope_ui STATIC ${sources})
  target_link_libraries(mazescope_ui PUBLIC mazescope_editor imgui PRIVATE glfw glad Fontconfig::Fontconfig)
  target_compile_definitions(mazescope_ui PRIVATE MAZESCOPE_VERSION="${PROJECT_VERSION}"
    MAZESCOPE_ICON_FONT="${MAZESCOPE_ICON_FONT}" MAZESCOPE_MONO_FONT="${MAZESCOPE_MONO_FONT}")
  target_link_libraries(mazescope PRIVATE mazescope_ui)
endif()
