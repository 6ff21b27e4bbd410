// The commands and the menus of the Search mode.
#include "app/modes/drawing/drawing_panels.hpp"
#include "app/modes/search/search_mode.hpp"
#include "app/modes/search/search_panels.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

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

std::vector<Command> SearchMode::commands() {
  Searches& searches = session.searches;
  const auto let_go = [this] {
    session.drawing.let_go();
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
  std::vector<Command> all = drawing_commands(stage_, workspace_);
  all.insert(std::ranges::find(all, "tool.pan", &Command::id),
             tool_command(session.drawing, "tool.breakpoint", "Breakpoint (Pause at a Cell)", 'P',
                          icon::breakpoint, Tool::Breakpoint));
  for (const auto& more : {stepping_commands(session.stepper, {"Next Wave", "Previous Wave",
                                                               "Next Improvement", "Previous Improvement"}),
                           own, overlay_commands(session.overlays.kinds), judge_commands(),
                           problem_commands(document_, session)})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

void SearchMode::draw_menus() {
  constexpr std::string_view line = Commands::separator;
  const Commands& commands = stage_.commands;
  Widgets& ui = stage_.shell.ui;
  ui.menu("Maze", [&] {
    draw_maze_edits_menu(commands);
    commands.menu_items({line, "judge.choose", "judge.copy"});
    commands.menu_items({line, "overlay.no-path", "overlay.ties", "overlay.traps", "overlay.junctions", line,
                         "overlay.heuristic", "overlay.flow", "overlay.tree", line, "mode.design",
                         "mode.play"});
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
