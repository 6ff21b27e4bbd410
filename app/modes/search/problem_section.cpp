#include "app/modes/search/search_panels.hpp"
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {
namespace {

/// Why the setting cannot have that value, as a clause. A maze that is already ruled out may change freely.
template <class Value>
std::string objection_to(const Maze& maze, Value Maze::*setting, Value value) {
  Maze trial = maze;
  trial.*setting = value;
  return objection_to(maze).empty() ? objection_to(trial) : "";
}

template <class Table, class Value>
void draw_choices(Widgets& ui, std::string_view id, const Table& table, Document& document,
                  Value Maze::*setting) {
  for (const auto& row : table) {
    const std::string objection = objection_to(document.maze(), setting, row.value);
    if (ui.named_choice(fmt::format("{}.{}", id, row.name), row.label, row.value == document.maze().*setting,
                        objection.empty(), objection.empty() ? row.summary : not_available(objection)))
      document.edit([&](Maze& maze) { maze.*setting = row.value; });
  }
}

void draw_amount(Widgets& ui, const char* id, std::string_view label, std::string_view summary,
                 Document& document, int Maze::*setting, int most) {
  int amount = document.maze().*setting;
  const std::string objection = objection_to(document.maze(), setting, std::max(amount, 1));
  ui.label(label, 110);
  ImGui::SetNextItemWidth(static_cast<float>(ui.px(72)));
  ImGui::BeginDisabled(!objection.empty());
  if (ui.number(fmt::format("##{}", id).c_str(), amount, 0, most))
    document.edit([&](Maze& maze) { maze.*setting = amount; });
  ImGui::EndDisabled();
  ui.name_last(id);
  ui.tip(objection.empty() ? summary : not_available(objection));
}

void draw_find(Widgets& ui, Document& document) {
  const Maze& maze = document.maze();
  const bool collects = maze.collect && maze.find == Find::Goal;
  const std::string_view with_keys = maze.goals.empty() ? "Every key" : "Every key, then a goal";
  ui.label("Find");
  ui.dropdown("find", collects ? with_keys : info(maze.find).label, info(maze.find).summary, [&] {
    draw_choices(ui, "find", finds, document, &Maze::find);
    ImGui::Separator();
    bool collect = maze.collect;
    const std::string objection = objection_to(maze, &Maze::collect, true);
    ImGui::BeginDisabled(!objection.empty());
    ui.tick_box("Collect every key", collect,
                objection.empty()
                    ? "A goal counts only once every key is held. With no goal, the last key wins."
                    : not_available(objection));
    ImGui::EndDisabled();
    ui.name_last("collect");
    if (collect != maze.collect) document.edit([&](Maze& changed) { changed.collect = collect; });
  });
}

void draw_movement(Widgets& ui, Document& document) {
  const Maze& maze = document.maze();
  std::vector<std::string> words{capitalised(info(maze.rule).name)};
  if (maze.breaks > 0) words.push_back(counted(maze.breaks, "break"));
  if (maze.turn_cost > 0) words.push_back("turns cost " + grouped(maze.turn_cost));
  ui.label("Movement");
  ui.dropdown("rule", words.size() > 1 ? join(words, ", ") : std::string(info(maze.rule).label),
              info(maze.rule).summary, [&] {
                draw_choices(ui, "rule", rules, document, &Maze::rule);
                ImGui::Separator();
                draw_amount(ui, "breaks", "Walls to break",
                            "How many walls the route may break through. Each is one move.", document,
                            &Maze::breaks, most_breaks);
                draw_amount(ui, "turn-cost", "Cost of a turn",
                            "The extra cost of a move that changes direction.", document, &Maze::turn_cost,
                            dearest_turn);
              });
}

void draw_estimate(Widgets& ui, Estimate& estimate, const Maze& maze) {
  const std::string own = fmt::format("{} (default)", default_heuristic_label(maze));
  const bool is_chosen = estimate.heuristic && objection_to(estimate, maze).empty();
  ui.label("Heuristic");
  ui.dropdown(
      "heuristic", is_chosen ? info(*estimate.heuristic).label : own,
      "The heuristic h: a guess at the cost from a cell to the goal", [&] {
        if (ui.choice(own, !is_chosen)) estimate.heuristic.reset();
        ui.tip("The closest guess that is never too high, so the route found is a shortest one.");
        for (const HeuristicInfo& heuristic : heuristics) {
          const std::string objection = objection_to(Estimate{heuristic.value}, maze);
          if (ui.named_choice(fmt::format("heuristic.{}", heuristic.name), heuristic.label,
                              is_chosen && estimate.heuristic == heuristic.value, objection.empty()))
            estimate.heuristic = heuristic.value;
          const char* warning = can_overestimate({heuristic.value}, maze) ? " It can be too high here." : "";
          ui.tip(objection.empty() ? std::string(heuristic.summary) + warning : not_available(objection));
        }
      });
  ui.label("Weight");
  if (int tenths = static_cast<int>(std::lround(estimate.weight * 10));
      ui.slider("weight", tenths, 0, 50, fmt::format("× {:g}", estimate.weight), "× 0.00"))
    estimate.weight = tenths / 10.0;
  ui.tip("Above 1, the search is faster, but may miss the shortest route");
}

/// Which of the rarer choices are shown. One that is not at its default is never hidden, since the answer
/// depends on it.
struct ShownChoices {
  ShownChoices(const Maze& maze, const Pane& pane, bool shows_more)
      : estimate(pane.algorithm_for(maze).takes_estimate() && (shows_more || pane.estimate != Estimate())),
        ties(pane.algorithm_for(maze).has_priority_queue() && (shows_more || pane.ties != Ties::Newest)),
        find(shows_more || maze.find != Find::Goal || maze.collect),
        count(maze.find != Find::Regions && (shows_more || maze.count != Count::Steps)) {}

  bool estimate, ties, find, count;
};

void draw_ties(Widgets& ui, Ties& ties) {
  ui.label("Ties");
  ui.dropdown("ties", info(ties).label, "Which of several cells of one priority is expanded first", [&] {
    for (const TieRule& rule : tie_rules) {
      if (ui.named_choice(fmt::format("ties.{}", rule.name), rule.label, rule.value == ties, true,
                          fmt::format("Among equals, the cell that {}.", rule.winner)))
        ties = rule.value;
    }
  });
}

void draw_algorithms_of(Family family, Widgets& ui, Pane& shown, const Maze& maze) {
  const Algorithm& running = shown.algorithm_for(maze);
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.family != family) continue;
    const std::string objection = algorithm.objection(maze);
    if (ui.named_choice(fmt::format("algorithm.{}", algorithm.name), algorithm.label,
                        &algorithm == &running && !shown.imitated, objection.empty()))
      shown = shown.running(&algorithm);
    ui.tip(objection.empty() ? std::string(algorithm.summary)
                             : fmt::format("{} {}.", algorithm.label, objection));
  }
}

}  // namespace

void algorithm_dropdown(Widgets& ui, Pane& shown, const Maze& maze, std::string_view title) {
  const Algorithm& running = shown.algorithm_for(maze);
  ui.dropdown("algorithm", shown.imitated ? "Your solution, imitated" : title, running.summary, [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), ui.px(2)}));
    for (const auto& [family, heading] : {std::pair(Family::Uninformed, "SPREAD FROM THE START"),
                                          {Family::Guided, "HEAD FOR THE GOAL"},
                                          {Family::Deepening, "DEEPEN IN PASSES"},
                                          {Family::AnyAngle, "GO AT ANY ANGLE"},
                                          {Family::Inside, "WORK INSIDE THE MAZE"},
                                          {Family::Robot, "ROBOTS THAT CANNOT SEE THE MAZE"}}) {
      if (family != Family::Uninformed) ui.gap(4);
      const Rect line = Widgets::line(ui.px(14));
      ui.draw_text({line.min.x, line.centre().y}, heading, ui.theme->dim, Face::Heading);
      draw_algorithms_of(family, ui, shown, maze);
    }
    ImGui::PopStyleVar();
    ui.gap(0);
    ImGui::Separator();
    const bool was_automatic = shown.algorithm == nullptr && !shown.imitated;
    bool is_automatic = was_automatic;
    ui.tick_box("Choose automatically", is_automatic,
                "Breadth-first search where that finds the shortest route, and queue relaxation elsewhere.");
    ui.name_last("algorithm.automatic");
    if (is_automatic != was_automatic) shown = {is_automatic ? nullptr : &running};
  });
}

std::vector<Command> problem_commands(Document& document, SearchSession& session) {
  std::vector<Command> all;
  const auto pane = [&]() -> Pane& { return session.searches.panes[session.stepper.focused_pane]; };
  for (const Algorithm& algorithm : algorithms()) {
    all.push_back({.id = algorithm.name,
                   .group = "Algorithm",
                   .label = algorithm.label,
                   .run = [pane, &algorithm] { pane() = pane().running(&algorithm); },
                   .is_checked = [&, pane] { return &pane().algorithm_for(document.maze()) == &algorithm; },
                   .objection =
                       [&] {
                         const std::string objection = algorithm.objection(document.maze());
                         return objection.empty() ? "" : "it " + objection;
                       },
                   .summary = algorithm.summary,
                   .other_names = std::string(algorithm.other_names)});
  }
  const auto add = [&](std::string_view group, const auto& table, auto setting) {
    for (const auto& row : table) {
      all.push_back({.id = row.name,
                     .group = group,
                     .label = row.label,
                     .run = [&, setting] { document.edit([&](Maze& maze) { maze.*setting = row.value; }); },
                     .is_checked = [&, setting] { return document.maze().*setting == row.value; },
                     .objection = [&, setting] { return objection_to(document.maze(), setting, row.value); },
                     .summary = row.summary});
    }
  };
  add("Movement", rules, &Maze::rule);
  add("Find", finds, &Maze::find);
  add("Count", counts, &Maze::count);
  return all;
}

int problem_rows(const Maze& maze, const Pane& pane, bool shows_more) {
  const ShownChoices shown(maze, pane, shows_more);
  return 2 + (shown.estimate ? 2 : 0) +
         static_cast<int>(std::ranges::count(std::array{shown.ties, shown.find, shown.count}, true));
}

void draw_problem_section(Sections& sections, Document& document, Pane& pane, bool& shows_more) {
  if (!sections.begin("problem", "Problem")) return;
  Widgets& ui = sections.ui;
  draw_movement(ui, document);
  ui.label("Algorithm");
  algorithm_dropdown(ui, pane, document.maze(), pane.algorithm_for(document.maze()).label);

  const ShownChoices shown(document.maze(), pane, shows_more);
  if (shown.estimate) draw_estimate(ui, pane.estimate, document.maze());
  if (shown.ties) draw_ties(ui, pane.ties);
  if (shown.find) draw_find(ui, document);
  if (const CountInfo& count = info(document.maze().count); shown.count) {
    ui.label("Count");
    ui.dropdown("count", count.label, count.summary,
                [&] { draw_choices(ui, "count", counts, document, &Maze::count); });
  }
  if (ui.link("more-options", shows_more ? "Fewer options" : "More options")) shows_more = !shows_more;

  if (pane.algorithm != nullptr && pane.algorithm != &pane.algorithm_for(document.maze())) {
    ui.warn(fmt::format("{} {}, so the algorithm above runs instead.", pane.algorithm->label,
                        pane.algorithm->objection(document.maze())));
  }
}

}  // namespace mazescope
