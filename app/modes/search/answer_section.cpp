// The side panel's sections that give the answer, and explain the overlays.
#include <ranges>

#include "app/modes/search/search_panels.hpp"
#include "core/base/words.hpp"
#include "core/picture/paragraph.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {
namespace {

void draw_no_path(Widgets& ui, const Commands& commands, NoPath reason, std::string_view why) {
  draw_headline(ui, {reason == NoPath::FloorLeft ? "Not all reached" : "No path", "", ui.theme->bad});
  ui.text(why);
  if (reason != NoPath::NoGoal && reason != NoPath::NoStart && !commands["overlay.no-path"].is_checked())
    commands.button("overlay.no-path", "Show Why");
}

void draw_found(Widgets& ui, const Answer& own, const Answer& shortest, const Maze& maze) {
  // A search that has only run out of steps gives way to the true answer.
  const bool gives_way = own.gave_up && own.algorithm->has_pop_budget;
  const Conclusion found = conclusion_of(gives_way ? shortest : own, shortest, maze);
  const char* sign = found.verdict.empty() || (own.cost != shortest.cost && own.algorithm->is_robot())
                         ? nullptr
                     : found.grade == Conclusion::Grade::Wrong ? icon::warning
                                                               : icon::tick;
  draw_headline(ui,
                {found.figure, found.unit, color_of(found.tone(), *ui.theme->palette), sign, found.verdict});
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> sizes;
  for (const std::uint64_t size : shortest.sizes | std::views::take(most_listed))
    sizes.push_back(grouped(size));
  if (shortest.sizes.size() > most_listed)
    sizes.push_back("… up to " + grouped(std::ranges::max(shortest.sizes)));
  if (!sizes.empty()) ui.text("Sizes: " + join(sizes, ", "));
}

}  // namespace

void draw_answer_section(Sections& sections, const Commands& commands, const Searches& searches,
                         std::size_t pane) {
  if (!sections.begin("answer", "Answer")) return;
  Widgets& ui = sections.ui;
  const Results* results = searches.results();
  if (results == nullptr) {
    draw_headline(ui, {searches.failure().empty() ? "Searching…" : "No answer", "", ui.theme->dim});
    return ui.note(searches.failure().empty() ? " "
                                              : fmt::format("The search failed: {}.", searches.failure()));
  }
  const Recording& recording = results->panes[pane];
  const Answer& own = recording.answer;
  const std::optional<JudgedMaze>& judged = results->judged;
  const bool has_judges_answer = judged && !judged->answer.empty() && !judged->has_other_rules;
  if (has_judges_answer) draw_judges_answer(ui, *searches.problem(), *judged);
  if (has_judges_answer && own.exact) {
    if (results->shortest.reason && !searches.problem()->answers_with_a_grid()) ui.text(results->why_no_path);
  } else if (!own.cost && results->shortest.reason) {
    draw_no_path(ui, commands, *results->shortest.reason, results->why_no_path);
  } else {
    draw_found(ui, own, results->shortest, searches.maze());
  }
  std::vector<std::string> facts{
      own.algorithm->walks
          ? counted(own.stats.moves, "move") + " walked"
          : counted(own.stats.expanded, Layers(as_searched(searches.maze())).count() > 1 ? "state" : "cell") +
                " expanded"};
  if (const std::size_t stops = own.path.size();
      stops > 0 && !searches.maze().moves_cost_the_same() && !own.algorithm->is_robot())
    facts.insert(facts.begin(), counted(stops - 1, "move"));
  if (own.algorithm->is_robot())
    facts.insert(facts.end(),
                 {counted(own.stats.replans, "new plan"), grouped(own.stats.expanded) + " expanded"});
  if (own.algorithm->can_improve) facts.push_back(grouped(own.stats.improved) + " improved");
  ui.note(join(facts, " · "));
  if (own.pixels) ui.note("The search's own distances are costs, which rise near the ink.");
  if (own.algorithm->name == "relax" && own.stats.improved == 0 && !own.gave_up) {
    if (ui.link("answer.see-relaxation", "Nothing improves here. Open a maze where it does"))
      commands["Where BFS is wrong"].run();
  }
  if (own.gave_up && own.algorithm->has_pop_budget)
    ui.warn(
        "This algorithm reached its limit of steps and gave up. The answer above comes from a faster one.");
  if (recording.is_cut_short()) {
    ui.warn(
        fmt::format("Only the first {} fit in memory, so the timeline ends there. The answer comes from "
                    "the whole search.",
                    counted(recording.replay->steps(), "step")));
  }
}

void draw_explanation_section(Sections& sections, Overlays& overlays, std::size_t pane) {
  if (!sections.begin("explanation", "Explanation")) return;
  Widgets& ui = sections.ui;
  if (const auto overlay = overlays.overlay()) {
    ui.text(overlay->explanation(pane));
  } else {
    ui.text(
        overlays.failure().empty() ? "Working it out…" : "This cannot be shown: " + overlays.failure() + ".",
        ui.theme->dim);
  }
  if (ui.button("Hide")) overlays.kinds = 0;
  ui.tip("Turn the overlays off. The Maze menu turns them on.");
}

}  // namespace mazescope
