// The commands and the menus of the Search mode.
#include "app/editor/maze_edits.hpp"
#include "app/modes/search/search_mode.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/maze/blocks.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

std::vector<Command> tool_commands(SearchSession& session, const Document& document) {
  Tools& tools = session.tools;
  const auto tool = [&](std::string_view id, std::string_view label, char key, const char* icon, Tool which) {
    return Command{.id = id,
                   .group = "Tools",
                   .label = label,
                   .chord = bare(key),
                   .run = [&session, which] { session.choose(which); },
                   .is_checked = [&tools, which] { return tools.tool == which; },
                   .icon = icon};
  };
  const auto brush = [&](std::string_view id, std::string_view label, char key, int sign) {
    const auto resize = [&size = tools.brush_size, sign] {
      size = std::clamp(size + sign * std::max(size / 4, 1), 1, Tools::largest_brush);
    };
    return Command{
        .id = id, .group = "Tools", .label = label, .chord = bare(key), .run = resize, .repeats = true};
  };
  return {
      tool("tool.brush", "Wall Brush", 'B', icon::brush, Tool::Brush),
      tool("tool.eraser", "Eraser", 'E', icon::eraser, Tool::Eraser),
      tool("tool.line", "Line", 'L', icon::line, Tool::Line),
      tool("tool.rectangle", "Rectangle", 'R', icon::rectangle, Tool::Rectangle),
      tool("tool.fill", "Fill", 'K', icon::fill, Tool::Fill),
      tool("tool.select", "Select", 'M', icon::select, Tool::Select),
      tool("tool.tiles", "Keys, Ice and Other Tiles", 'W', icon::features, Tool::Features),
      tool("tool.start", "Place the Start", 'S', icon::start, Tool::Start),
      tool("tool.goal", "Place the Goal", 'G', icon::goal, Tool::Goal),
      tool("tool.breakpoint", "Breakpoint (Pause at a Cell)", 'P', icon::breakpoint, Tool::Breakpoint),
      tool("tool.pan", "Pan", 'H', icon::pan, Tool::Pan),
      {.id = "tool.thin-walls",
       .group = "Tools",
       .label = "Thin Walls, or Blocks",
       .chord = shift('B'),
       .run =
           [&tools, &document] {
             tools.build_with(document.maze().wall_style == WallStyle::Thin ? WallStyle::Blocks
                                                                            : WallStyle::Thin);
           }},
      brush("tool.larger", "Larger Brush", ']', 1),
      brush("tool.smaller", "Smaller Brush", '[', -1),
  };
}

std::vector<Command> edit_commands(Shell& shell, Document& document) {
  return {
      {.id = "edit.undo",
       .group = "Edit",
       .label = "Undo",
       .chord = ctrl('Z'),
       .run = [&] { document.undo(); },
       .is_enabled = [&] { return document.can_undo(); },
       .icon = icon::undo,
       .repeats = true},
      {.id = "edit.redo",
       .group = "Edit",
       .label = "Redo",
       .chord = ctrl_shift('Z'),
       .run = [&] { document.redo(); },
       .is_enabled = [&] { return document.can_redo(); },
       .icon = icon::redo,
       .other_chord = ctrl('Y'),
       .repeats = true},
      {"maze.resize", "Edit", "Resize…", ctrl('R'), [&] { show_resize(shell, document); }},
      {"maze.clear", "Edit", "Clear", {}, [&] { document.edit(clear); }},
      {"maze.invert", "Edit", "Invert", ctrl('I'), [&] { document.edit(invert); }},
  };
}

Command overlay(std::string_view id, std::string_view label, Chord chord, Overlays& overlays,
                std::uint8_t marks) {
  return {.id = id,
          .group = "Search",
          .label = label,
          .chord = chord,
          .run = [&overlays, marks] { overlays.marks ^= marks; },
          .is_checked = [&overlays, marks] { return (overlays.marks & marks) != 0; }};
}

void direction_orders_menu(Widgets& ui, std::string& chosen, Rule rule) {
  if (ui.menu_item("Default", info(rule).rolls ? "DULR" : "URDL", chosen.empty())) chosen.clear();
  std::vector<std::string> orders = direction_orders();
  std::ranges::sort(orders);
  for (const char* first : {"Up first", "Right first", "Down first", "Left first"}) {
    ui.menu(first, [&] {
      for (const std::string& order : orders) {
        if (order[0] == first[0] && ui.menu_item(order, "", order == chosen)) chosen = order;
      }
    });
  }
}

}  // namespace

std::vector<Command> SearchMode::conversion_commands() {
  return {
      {.id = "maze.to-blocks",
       .group = "Edit",
       .label = "Turn Thin Walls into Blocks",
       .run = [this] { document_.apply(as_blocks(maze())); },
       .objection = [this]() -> std::string {
         if (maze().tiling != Tiling::Square)
           return "blocks are square, and this maze has " + walls_phrase(maze());
         return maze().is_of_blocks() ? "the maze has no thin walls" : "";
       }},
      {.id = "maze.to-thin-walls",
       .group = "Edit",
       .label = "Turn Blocks into Thin Walls",
       .run = [this] { document_.apply(as_rooms(maze())); },
       // The answer takes a look at every cell, and the menu asks in every frame.
       .objection =
           [this, known = std::pair<std::optional<std::uint64_t>, std::string>()]() mutable {
             if (known.first != document_.revision())
               known = {document_.revision(), objection_to_rooms(maze())};
             return known.second.empty() ? session.tools.objection_to_thin_walls() : known.second;
           }},
  };
}

std::vector<Command> SearchMode::commands() {
  Searches& searches = session.searches;
  const auto let_go = [this] {
    if (session.tools.is_dragging() || session.tools.lone_portal()) session.tools.abandon();
    session.selection.is_dragging() ? session.selection.abandon() : session.selection.select(std::nullopt);
    session.stepper.pinned_cell.reset();
    session.stepper.chosen_layer.reset();
  };
  const std::vector<Command> own{
      {"search.next-pane",
       "Search",
       "Next Pane",
       {Key::Tab, true},
       [this] {
         session.stepper.focused_pane = (session.stepper.focused_pane + 1) % session.stepper.panes();
       },
       [&] { return searches.panes.size() > 1; }},
      {"search.add-pane", "Search", "Add a Pane to Race", ctrl('D'), [&] { searches.add_pane(); },
       [&] { return searches.panes.size() < most_panes; }},
      {"search.close-pane", "Search", "Close the Pane", ctrl('W'),
       [&] { searches.close_pane(session.stepper.focused_pane); }, [&] { return searches.panes.size() > 1; }},
      {.id = "search.flood",
       .group = "Search",
       .label = "Keep Searching Past the Goal",
       .run = [&] { searches.options.flood = !searches.options.flood; },
       .is_checked = [&] { return searches.options.flood; }},
      overlay("overlay.no-path", "Why No Path", ctrl('1'), session.overlays,
              Analysis::Reachable | Analysis::InTheWay),
      overlay("overlay.ties", "Tied Routes", ctrl('2'), session.overlays, Analysis::OnShortestRoute),
      overlay("overlay.traps", "Traps", ctrl('3'), session.overlays, Analysis::Trap),
      overlay("overlay.junctions", "Dead Ends and Junctions", ctrl('4'), session.overlays,
              Analysis::DeadEnd | Analysis::Junction),
      {.id = "search.quiz",
       .group = "Search",
       .label = "Quiz",
       .chord = bare('Q'),
       .run = [this] { session.toggle_quiz(); },
       .is_enabled = [this] { return session.stepper.is_ready(); },
       .is_checked = [this] { return session.quiz.has_value(); },
       .objection = [this] { return objection_to_a_quiz(session.stepper.description()); }},
      {"search.let-go", "Search", "Cancel a Drag or Deselect", {Key::Escape}, let_go},
      {"search.answer", "Search", "Reveal the Answer (F11)", bare('A'),
       [this] { is_answer_asked_for_ = !is_answer_asked_for_; }},
  };
  std::vector<Command> all = tool_commands(session, document_);
  for (const auto& more : {stepping_commands(session.stepper, {"Next Wave", "Previous Wave",
                                                               "Next Improvement", "Previous Improvement"}),
                           own, edit_commands(stage_.shell, document_), conversion_commands(),
                           selection_commands(), judge_commands(), problem_commands(document_, session)})
    all.insert(all.end(), more.begin(), more.end());
  for (Command& command : all) {
    if (command.id == "tool.select" || command.id == "selection.all")
      command.objection = [this] { return objection_to_selecting(); };
  }
  return all;
}

void SearchMode::draw_menus() {
  constexpr std::string_view line = Commands::separator;
  const Commands& commands = stage_.commands;
  Widgets& ui = stage_.shell.ui;
  ui.menu("Maze", [&] {
    commands.menu_items({"maze.generate", "maze.resize", "maze.clear", "maze.invert", line, "maze.to-blocks",
                         "maze.to-thin-walls"});
    commands.menu_items({line, "judge.choose", "judge.copy"});
    commands.menu_items(
        {line, "overlay.no-path", "overlay.ties", "overlay.traps", "overlay.junctions", line, "mode.play"});
  });
  ui.menu("Search", [&] {
    commands.menu_items({"step.play", "step.forward", "step.back", "step.next-check", "step.previous-check",
                         "step.next-wave", "step.previous-wave"});
    draw_run_to_menu(ui, commands);
    commands.menu_items({line, "search.flood"});
    ui.menu(
        "Direction Order", [&] { direction_orders_menu(ui, session.searches.options.order, maze().rule); },
        maze().tiling == Tiling::Square);
    if (maze().tiling != Tiling::Square)
      ui.tip(not_available("on " + walls_phrase(maze()) + " the sides are tried clockwise"));
    commands.menu_items(
        {line, "search.add-pane", "search.next-pane", "search.close-pane", line, "search.quiz", "mode.code"});
  });
}

}  // namespace mazescope
