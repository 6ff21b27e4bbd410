# The layers above the core. Each links only what it may use: the editor has no ImGui.
set(assets ${PROJECT_SOURCE_DIR}/assets)
add_compile_options(${light_optimisation})

set(system platform/posix)
if(WIN32)
  set(system platform/win32)
endif()

file(GLOB sources CONFIGURE_DEPENDS platform/*.cpp ${system}/*.cpp jobs/*.cpp io/*.cpp debugger/*.cpp debugger/*/*.cpp)
add_library(mazescope_system STATIC ${sources})
target_link_libraries(mazescope_system PUBLIC mazescope::core PRIVATE Freetype::Freetype $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig>)
target_compile_definitions(mazescope_system PUBLIC MAZESCOPE_ASSETS="${assets}" MAZESCOPE_UTHASH="${MAZESCOPE_UTHASH}")
if(WIN32)
  set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # See platform/win32/utf8_paths.cpp.
  set_source_files_properties(${system}/utf8_paths.cpp PROPERTIES COMPILE_DEFINITIONS MAZESCOPE_WIDENING="${widening}")
  target_link_options(mazescope_system PUBLIC -Wl,--wrap=${widening})
endif()
compile_by_folder(mazescope_system)
target_precompile_headers(mazescope_system PRIVATE io/exports.hpp jobs/worker.hpp debugger/debugging.hpp)

# A mode's session holds its state. The rest of its folder draws that.
file(GLOB sessions CONFIGURE_DEPENDS modes/*/*_session.cpp modes/search/searches.cpp modes/search/overlays.cpp modes/search/judged_maze.cpp
  modes/code/program_file.cpp)
file(GLOB sources CONFIGURE_DEPENDS storage/*.cpp editor/*.cpp)
add_library(mazescope_editor STATIC ${sources} ${sessions})
target_link_libraries(mazescope_editor PUBLIC mazescope_system PRIVATE nlohmann_json::nlohmann_json)
compile_by_folder(mazescope_editor)
target_precompile_headers(mazescope_editor REUSE_FROM mazescope_system)

# The compiler cannot tell the build that these embed files.
file(GLOB embedded CONFIGURE_DEPENDS ${assets}/drivers/*.* ${assets}/samples/* ${assets}/web/*.*)
set_source_files_properties(debugger/languages/drivers.cpp io/pictures.cpp editor/samples.cpp PROPERTIES OBJECT_DEPENDS "${embedded}" SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(mazescope_cli OBJECT ${sources})
target_link_libraries(mazescope_cli PRIVATE mazescope_system CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(mazescope_cli PRIVATE MAZESCOPE_VERSION="${PROJECT_VERSION}" MAZESCOPE_GUI=$<BOOL:${MAZESCOPE_GUI}>)
compile_by_folder(mazescope_cli)
target_precompile_headers(mazescope_cli REUSE_FROM mazescope_system)

if(MAZESCOPE_GUI)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ui/*.cpp modes/*.cpp window/*.cpp platform/window/*.cpp ${system}/window/*.cpp)
  list(REMOVE_ITEM sources ${sessions})
  add_library(mazescope_ui STATIC ${sources})
  target_link_libraries(mazescope_ui PUBLIC mazescope_editor imgui PRIVATE glfw glad PkgConfig::mazescope_pictures $<$<BOOL:${WIN32}>:imm32>)
  target_compile_definitions(mazescope_ui PRIVATE MAZESCOPE_VERSION="${PROJECT_VERSION}" MAZESCOPE_ICON_FONT="${MAZESCOPE_ICON_FONT}")
  compile_by_folder(mazescope_ui)
  file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
  set_source_files_properties(ui/dialogs/manual.cpp PROPERTIES OBJECT_DEPENDS "${manual}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_precompile_headers(mazescope_ui PRIVATE ui/shell.hpp ui/widgets.hpp ui/panels/panels.hpp)
  target_link_libraries(mazescope_cli PRIVATE mazescope_ui)
endif()

foreach(program ${programs})
  add_executable(${program} ${windows_resources})
  target_link_libraries(${program} PRIVATE mazescope_cli)
endforeach()
if(WIN32)
  # The .exe opens no console. A terminal would not wait for it, but takes the .com first.
  set_target_properties(mazescope PROPERTIES WIN32_EXECUTABLE ON)
  set_target_properties(mazescope_console PROPERTIES OUTPUT_NAME mazescope SUFFIX .com)
endif()
