#include "core/replay/script.hpp"

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/rules/shown_costs.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

Phrase phrase_for(std::string_view blank, const Statement& statement, const Blanks& blanks,
                  const Maze& maze) {
  const auto& [cell, next, count, attempt, layer, next_layer] = blanks.facts;
  const Space* space = blanks.space;
  const ShownCosts shown(maze, space != nullptr ? space->estimate_scale() : 1);
  const auto name_of = [&](Cell at, LayerId in) {
    return in == 0 ? maze.name_of(at) : maze.name_of(at) + " " + space->mechanics()->layers().tag(in);
  };
  if (blank == "cell") return {name_of(cell, layer), Tone::Strong};
  if (blank == "next") {
    if (attempt == Attempt::Result::Revised) return {name_of(next, next_layer), Tone::Improved};
    const bool is_queued =
        !blanks.walks && attempt.value_or(Attempt::Result::Queued) == Attempt::Result::Queued;
    return {name_of(next, next_layer), is_queued ? Tone::Queued : Tone::Strong};
  }
  if (blank == "row") return {std::to_string(cell.row), Tone::Strong};
  if (blank == "way") return {std::string(name(maze.direction_between(cell, next)))};
  if (blank == "reaches") return {move_words(maze.rule, maze.direction_between(cell, next))};
  if (blank == "size")
    return {fmt::format("{} × {}", CellRange::of(cell, next).rows(), CellRange::of(cell, next).cols())};
  if (blank == "distance") return {shown.distance_text(blanks.distance)};
  if (blank == "known") return {shown.distance_text(blanks.known)};
  if (blank == "sum") return {shown.move_added(blanks.distance, count)};
  if (blank == "figures") return {shown.estimate_added(blanks.distance, space->estimate(space->node(cell)))};
  if (blank == "next figures")
    return {shown.estimate_added(blanks.distance + count, space->estimate(space->node(next)))};
  if (blank == "depth") return {counted(blanks.depth, "move")};
  if (blank != "count") return {named(blanks.variables, blank, "variable").value};
  return {counted(count, statement.counted),
          statement.landmark == Landmark::Revision ? Tone::Improved : Tone::Plain};
}

}  // namespace

Description describe_script(std::string_view title, const Script& script) {
  using enum LegendKey;
  Description description{.title = std::string(title),
                          .code = {script.code.begin(), script.code.end()},
                          .frontier = std::string(script.frontier),
                          .frontier_order = std::string(script.frontier_order),
                          .revision = std::string(script.is_robot ? "longer plan" : script.revision),
                          .is_robot = script.is_robot};
  for (const auto& [key, words] :
       {std::pair(Waiting, script.waiting),
        {script.is_robot ? ExpandedInPlan : Done, script.done},
        {WaitingFromGoal, script.waiting_to_be_filled},
        {DoneFromGoal, script.filled},
        {Revised, script.revised},
        {Missed, script.missed},
        {Focus, script.walker_hand || script.is_robot || script.code.empty() ? "" : "Current"},
        {Walker, script.walker_hand ? "Walker" : ""},
        {PassageMark, script.passage_mark},
        {InSight, script.has_lines_of_sight ? "In sight" : ""},
        {OutOfSight, script.has_lines_of_sight ? "Out of sight" : ""},
        {Route, script.route},
        {Region, script.sets}}) {
    if (!words.empty()) description.legend[key] = words;
  }
  if (script.is_robot) {
    description.legend.insert({{UnseenWall, "Not seen yet"},
                               {NewWall, "Just found"},
                               {Seen, "Seen"},
                               {Walk, "Walk"},
                               {Plan, "Plan"}});
    description.timeline_height = "how far away the goal seems";
  } else if (script.frontier.empty()) {
    description.timeline_height = "the length of the route";
  }
  // A trail changes only at its end, and a walker's does so slowly enough for any rate.
  if (script.frontier_is_route || !script.shows_distances) description.fastest_rate_with_route = 100;
  if (script.walker_hand || script.is_robot)
    description.fastest_rate_with_route = std::numeric_limits<double>::infinity();
  if (script.shows_distances) description.event_names = {"Queued", "Improved", "Expanded"};
  return description;
}

Sentence fill_in(const Statement& statement, const Blanks& blanks, const Maze& maze) {
  Sentence sentence;
  for (const std::string_view part : split(statement.sentence, '}')) {
    const std::size_t brace = part.find('{');
    if (!part.empty() && brace > 0) sentence.push_back({std::string(part.substr(0, brace))});
    if (brace == std::string_view::npos) continue;
    if (const std::string_view blank = part.substr(brace + 1); blank == "queued") {
      list_cells(sentence, blanks.queued, Tone::Queued, maze);
    } else if (blank == "revised") {
      list_cells(sentence, blanks.revised, Tone::Improved, maze);
    } else {
      sentence.push_back(phrase_for(blank, statement, blanks, maze));
    }
  }
  return sentence;
}

}  // namespace mazescope
