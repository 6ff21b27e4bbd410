#include "app/editor/maze_edits.hpp"
#include "app/modes/drawing/drawing_panels.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

std::vector<Command> tool_commands(Drawing& drawing, const Document& document) {
  Tools& tools = drawing.tools;
  const auto tool = std::bind_front(tool_command, std::ref(drawing));
  const auto brush = [&](std::string_view id, std::string_view label, char key, int sign) {
    const auto resize = [&size = tools.brush_size, sign] {
      size = std::clamp(size + sign * std::max(size / 4, 1), 1, Tools::largest_brush);
    };
    return repeating({id, "Tools", label, bare(key), resize});
  };
  const auto switch_walls = [&] {
    tools.build_with(document.maze().wall_style == WallStyle::Thin ? WallStyle::Blocks : WallStyle::Thin);
  };
  const auto mirror = [](std::string_view id, std::string_view label, char key, const char* icon,
                         bool& is_on) {
    Command command = toggling(id, "Tools", label, shift(key), is_on);
    command.icon = icon;
    return command;
  };
  return {
      tool("tool.brush", "Wall Brush", 'B', icon::brush, Tool::Brush),
      tool("tool.eraser", "Eraser", 'E', icon::eraser, Tool::Eraser),
      tool("tool.line", "Line", 'L', icon::line, Tool::Line),
      tool("tool.rectangle", "Rectangle", 'R', icon::rectangle, Tool::Rectangle),
      tool("tool.fill", "Fill", 'K', icon::fill, Tool::Fill),
      unless([&] { return drawing.objection_to_selecting(); },
             tool("tool.select", "Select", 'M', icon::select, Tool::Select)),
      tool("tool.tiles", "Keys, Ice and Other Tiles", 'W', icon::features, Tool::Features),
      tool("tool.start", "Place the Start", 'S', icon::start, Tool::Start),
      tool("tool.goal", "Place the Goal", 'G', icon::goal, Tool::Goal),
      tool("tool.pan", "Pan", 'H', icon::pan, Tool::Pan),
      mirror("mirror.left-to-right", "Mirror Drawing, Left to Right", 'X', icon::left_right,
             tools.mirrors.left_to_right),
      mirror("mirror.top-to-bottom", "Mirror Drawing, Top to Bottom", 'Y', icon::up_down,
             tools.mirrors.top_to_bottom),
      {"tool.thin-walls", "Tools", "Thin Walls, or Blocks", shift('B'), switch_walls},
      brush("tool.larger", "Larger Brush", ']', 1),
      brush("tool.smaller", "Smaller Brush", '[', -1),
  };
}

std::vector<Command> edit_commands(Shell& shell, Document& document) {
  return {
      repeating({"edit.undo", "Edit", "Undo", ctrl('Z'), [&] { document.undo(); },
                 [&] { return document.can_undo(); }},
                no_key, icon::undo),
      repeating({"edit.redo", "Edit", "Redo", ctrl_shift('Z'), [&] { document.redo(); },
                 [&] { return document.can_redo(); }},
                ctrl('Y'), icon::redo),
      {"maze.resize", "Edit", "Resize…", ctrl('R'), [&] { show_resize(shell, document); }},
      {"maze.clear", "Edit", "Clear", no_key, [&] { document.edit(clear); }},
      {"maze.invert", "Edit", "Invert", ctrl('I'), [&] { document.edit(invert); }},
  };
}

std::vector<Command> conversion_commands(Document& document, const Tools& tools) {
  const auto against_blocks = [&]() -> std::string {
    if (document.maze().tiling != Tiling::Square)
      return "blocks are square, and this maze has " + walls_phrase(document.maze());
    if (!document.maze().links.empty())
      return fmt::format("the maze has {}", document.maze().links.plural_name());
    return document.maze().is_of_blocks() ? "the maze has no thin walls" : "";
  };
  // The answer takes a look at every cell, and the menu asks in every frame.
  const auto against_thin_walls = [&,
                                   known = std::pair<std::optional<std::uint64_t>, std::string>()]() mutable {
    if (known.first != document.revision())
      known = {document.revision(), objection_to_rooms(document.maze())};
    return known.second.empty() ? tools.objection_to_thin_walls() : known.second;
  };
  return {
      unless(against_blocks, {"maze.to-blocks", "Edit", "Turn Thin Walls into Blocks", no_key,
                              [&] { document.apply(as_blocks(document.maze())); }}),
      unless(against_thin_walls, {"maze.to-thin-walls", "Edit", "Turn Blocks into Thin Walls", no_key,
                                  [&] { document.apply(as_rooms(document.maze())); }}),
  };
}

}  // namespace

Command tool_command(Drawing& drawing, std::string_view id, std::string_view label, char key,
                     const char* icon, Tool tool) {
  const auto is_chosen = [&drawing, tool] { return drawing.tools.tool == tool; };
  return {id, "Tools", label, bare(key), [&drawing, tool] { drawing.choose(tool); }, always, is_chosen, icon};
}

std::vector<Command> drawing_commands(const Stage& stage, Workspace& workspace) {
  Document& document = workspace.document;
  std::vector<Command> all = tool_commands(workspace.drawing, document);
  for (const auto& more :
       {edit_commands(stage.shell, document), conversion_commands(document, workspace.drawing.tools),
        selection_commands(stage, workspace)})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

void draw_maze_edits_menu(const Commands& commands) {
  constexpr std::string_view line = Commands::separator;
  commands.menu_items({"maze.generate", "maze.resize", "maze.clear", "maze.invert", line, "maze.to-blocks",
                       "maze.to-thin-walls", line, "mirror.left-to-right", "mirror.top-to-bottom"});
}

}  // namespace mazescope
