// The side panel's section on the puzzle, and the sentence below the maze.
#include "app/modes/design/design_mode.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

void draw_figure(Widgets& ui, std::string_view name, const std::string& figure, bool is_a_flaw,
                 std::string_view meaning) {
  const Rect line = Widgets::line(ui.px(19));
  ui.name_last("review." + replaced(lowercase(name), " ", "-"));
  ui.tip(meaning);
  ui.draw_text({line.min.x, line.centre().y}, name, ui.theme->dim);
  ui.draw_text({line.max.x, line.centre().y}, figure, is_a_flaw ? ui.theme->warning : ui.theme->text,
               Face::Bold, Align::Right);
}

}  // namespace

void draw_review_section(Sections& sections, const DesignSession& session) {
  if (!sections.begin("review", "Puzzle")) return;
  Widgets& ui = sections.ui;
  const Review* review = session.review();
  if (review == nullptr) {
    draw_headline(ui, {session.failure().empty() ? "Checking…" : "Not checked", "", ui.theme->dim});
    return ui.note(session.failure().empty() ? " " : capitalised(session.failure()) + ".");
  }
  const Answer& answer = review->answer;
  const Solutions& solutions = review->solutions;
  if (!answer.cost) {
    draw_headline(ui, {"No solution", "", ui.theme->bad});
    ui.name_last("solutions.none");
  } else if (solutions.is_unique()) {
    draw_headline(ui, {"One solution", "", ui.theme->good});
    ui.name_last("solutions.one");
  } else {
    draw_headline(ui, {"Several solutions", "", ui.theme->warning});
    ui.name_last("solutions.several");
  }
  draw_figure(
      ui, "Route",
      answer.cost ? fmt::format("{} {}", answer.grouped_text(), cost_noun(review->maze, *answer.cost)) : "–",
      false, "The length of a shortest route");
  draw_figure(
      ui, "Difficulty", solutions.difficulty ? grouped(*solutions.difficulty) : "–", false,
      "For a walk with one solution: the moves of someone who follows each wrong turning to its end and "
      "back, unless that is in plain sight");
  draw_figure(ui, "Sealed cells", grouped(review->sealed), review->sealed > 0,
              "Floor that no walk from the start reaches");
  draw_figure(ui, "Loops", grouped(review->loops), false,
              "How many passages could be closed with nothing cut off");
  if (!can_be_trapped(review->maze)) return;
  const Analysis* analysis = review->ties_and_traps ? &review->ties_and_traps->analysis() : nullptr;
  draw_figure(ui, "Shortest routes", analysis != nullptr ? routes_text(*analysis) : "–",
              analysis != nullptr && analysis->shortest_routes > 1, "How many routes tie for shortest");
  draw_figure(ui, "Traps", analysis != nullptr ? grouped(analysis->traps.size()) : "–",
              analysis != nullptr && !analysis->traps.empty(),
              "Cells from which the goal can no longer be reached");
}

Sentence advice_on(const Review& review) {
  if (review.answer.reason) return {{std::string(explanation(*review.answer.reason))}};
  if (review.ties_and_traps) return {{review.ties_and_traps->explanation()}};
  if (!review.solutions.is_unique())
    return {{"There is a second route. A wall across it, where it leaves the first, closes it."}};
  if (review.sealed > 0)
    return {{fmt::format("This is the only solution. Fill the Rest joins {} to it.",
                         counted(review.sealed, "sealed cell"))}};
  return {{"This is the only solution, and every cell can be reached."}};
}

}  // namespace mazescope
