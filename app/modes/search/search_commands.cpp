// The commands and the menus of the Search mode.
#include "app/editor/maze_edits.hpp"
#include "app/modes/search/search_mode.hpp"
#include "app/modes/search/search_panels.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/maze/blocks.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

std::vector<Command> tool_commands(SearchSession& session, const Document& document) {
  Tools& tools = session.tools;
  const auto tool = [&](std::string_view id, std::string_view label, char key, const char* icon, Tool which) {
    const auto is_chosen = [&tools, which] { return tools.tool == which; };
    const auto choose = [&session, which] { session.choose(which); };
    return Command{id, "Tools", label, bare(key), choose, always, is_chosen, icon};
  };
  const auto brush = [&](std::string_view id, std::string_view label, char key, int sign) {
    const auto resize = [&size = tools.brush_size, sign] {
      size = std::clamp(size + sign * std::max(size / 4, 1), 1, Tools::largest_brush);
    };
    return repeating({id, "Tools", label, bare(key), resize});
  };
  const auto switch_walls = [&] {
    tools.build_with(document.maze().wall_style == WallStyle::Thin ? WallStyle::Blocks : WallStyle::Thin);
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

std::vector<Command> overlay_commands(unsigned& shown) {
  static const auto ids = [] {
    std::array<std::string, overlay_kinds.size()> names;
    std::ranges::transform(overlay_kinds, names.begin(),
                           [](const OverlayInfo& row) { return fmt::format("overlay.{}", row.name); });
    return names;
  }();
  std::vector<Command> all;
  all.reserve(overlay_kinds.size());
  for (const OverlayInfo& row : overlay_kinds) {
    all.push_back({ids[all.size()], "Search", row.label, ctrl(static_cast<char>('1' + all.size())),
                   [&] { shown ^= row.kind; }, always, [&] { return (shown & row.kind) != 0; }});
  }
  return all;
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
  const auto against_blocks = [this]() -> std::string {
    if (maze().tiling != Tiling::Square)
      return "blocks are square, and this maze has " + walls_phrase(maze());
    return maze().is_of_blocks() ? "the maze has no thin walls" : "";
  };
  // The answer takes a look at every cell, and the menu asks in every frame.
  const auto against_thin_walls = [this,
                                   known = std::pair<std::optional<std::uint64_t>, std::string>()]() mutable {
    if (known.first != document_.revision()) known = {document_.revision(), objection_to_rooms(maze())};
    return known.second.empty() ? session.tools.objection_to_thin_walls() : known.second;
  };
  return {
      unless(against_blocks, {"maze.to-blocks", "Edit", "Turn Thin Walls into Blocks", no_key,
                              [this] { document_.apply(as_blocks(maze())); }}),
      unless(against_thin_walls, {"maze.to-thin-walls", "Edit", "Turn Blocks into Thin Walls", no_key,
                                  [this] { document_.apply(as_rooms(maze())); }}),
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
  const auto toggle_table = [&table = session.table] {
    table = table ? std::nullopt : std::optional(TableOf::Distances);
  };
  const auto is_race = [&] { return searches.panes.size() > 1; };
  // For commands that would take away the search that a quiz asks about, and the score with it.
  const auto in_a_quiz = [this] { return session.quiz ? "a quiz is under way" : ""; };
  const std::vector<Command> own{
      unless(in_a_quiz, {"search.next-pane", "Search", "Next Pane", ctrl(Key::Tab),
                         [this] {
                           session.stepper.focused_pane =
                               (session.stepper.focused_pane + 1) % session.stepper.panes();
                         },
                         is_race}),
      unless(in_a_quiz, {"search.add-pane", "Search", "Add a Pane to Race", ctrl('D'),
                         [&] { searches.add_pane(); }, [&] { return searches.panes.size() < most_panes; }}),
      unless(in_a_quiz, {"search.close-pane", "Search", "Close the Pane", ctrl('W'),
                         [&] { searches.close_pane(session.stepper.focused_pane); }, is_race}),
      unless(in_a_quiz, toggling("search.flood", "Search", "Keep Searching Past the Goal", no_key,
                                 searches.options.flood)),
      {"file.save-lesson", "File", "Save as a Lesson…", no_key,
       [this] { show_save_lesson(stage_.shell, workspace_, session); }},
      {"search.caption", "Search", "Caption This Step…", shift('C'),
       [this] { show_caption_dialog(stage_.shell, session); },
       [this] { return session.stepper.is_ready() && !session.quiz; }},
      {"view.table", "View", "Table of Distances or Steps", ctrl('T'), toggle_table,
       [this] { return !session.quiz; }, [this] { return session.table.has_value(); }},
      unless([this] { return objection_to_a_quiz(session.stepper.description()); },
             {"search.quiz", "Search", "Quiz", bare('Q'), [this] { session.toggle_quiz(); },
              [this] { return session.stepper.is_ready(); }, [this] { return session.quiz.has_value(); }}),
      {"search.let-go", "Search", "Cancel a Drag or Deselect", bare(Key::Escape), let_go},
      {"search.answer", "Search", "Reveal the Answer (F11)", bare('A'),
       [this] { is_answer_asked_for_ = !is_answer_asked_for_; }},
  };
  std::vector<Command> all = tool_commands(session, document_);
  for (const auto& more :
       {stepping_commands(session.stepper,
                          {"Next Wave", "Previous Wave", "Next Improvement", "Previous Improvement"}),
        own, overlay_commands(session.overlays.kinds), edit_commands(stage_.shell, document_),
        conversion_commands(), selection_commands(), judge_commands(), problem_commands(document_, session)})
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
    commands.menu_items({line, "overlay.no-path", "overlay.ties", "overlay.traps", "overlay.junctions", line,
                         "overlay.heuristic", "overlay.flow", "overlay.tree", line, "mode.play"});
  });
  ui.menu("Search", [&] {
    commands.menu_items({"step.play", "step.forward", "step.back", "step.next-check", "step.previous-check",
                         "step.next-wave", "step.previous-wave"});
    draw_run_to_menu(ui, commands);
    commands.menu_items({line, "search.flood"});
    const std::string objection = objection_to_an_order(maze());
    ui.menu("Direction Order", objection.empty(),
            [&] { direction_orders_menu(ui, session.searches.options.order, maze().rule); });
    if (!objection.empty()) ui.tip(not_available(objection));
    commands.menu_items({line, "search.add-pane", "search.next-pane", "search.close-pane", line,
                         "search.caption", "search.quiz", "mode.code"});
  });
}

}  // namespace mazescope
