#include "app/modes/search/search_session.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {

SearchSession::SearchSession(Document& document, Drawing& shared_drawing, Settings& settings,
                             Notices& notices, const Wake& wake)
    : drawing(shared_drawing),
      stepper(notices),
      searches(document, stepper, wake),
      overlays(document, wake),
      to_goal(document, wake),
      document_(document),
      settings_(settings) {
  follow_document();
}

void SearchSession::catch_up() {
  follow_document();
  keep_panes();
  searches.update();
  overlays.update(searches.pane_options());
  to_goal.kinds = table == TableOf::ToGoal ? Overlay::Flow : 0;
  to_goal.update();
  const Results* results = searches.results();
  if (results == nullptr) return;
  if (const Answer& answer = results->panes[0].answer;
      std::exchange(hints_at_improvement_, false) && answer.stats.improved > 0) {
    drawing.hint = "Relaxation corrects a distance when it finds a shorter way. Press I to see one.";
    // A sample may open part way through a search that has just been replaced.
    if (document_.origin().first_step) stepper.playback.seek({Position::last_step}, 0);
  }
  if (std::exchange(seeks_difference_, false) && results->panes.size() == 2)
    stepper.playback.seek({first_difference(*results->panes[0].replay, *results->panes[1].replay)},
                          stepper.length());
}

void SearchSession::begin_with(const SearchOptions& search, bool opens_file) {
  searches.panes[0] = {.algorithm = search.algorithm, .estimate = search.estimate, .ties = search.ties};
  searches.options = search;
  searches.options.order = uppercase(search.order);
  has_chosen_panes_ = opens_file && search.algorithm != nullptr;
}

void SearchSession::keep_panes() {
  if (document_.origin().source.empty()) return;
  FileView view{document_.origin().source.lexically_normal()};
  for (const Pane& pane : searches.panes) view.panes.push_back({pane.algorithm, pane.estimate, pane.ties});
  settings_.remember(view);
}

void SearchSession::restart_quiz() {
  quizzed_ = stepper.replay();
  quiz.emplace(*quizzed_);
  quiz_cursor = document_.maze().starts.empty() ? Cell() : document_.maze().starts[0];
  shows_quiz_cursor = false;
  last_quiz_click_.reset();
  overlays.kinds = 0;
  table.reset();
  drawing.selection.select(std::nullopt);
  stepper.chosen_layer.reset();
  stepper.step(StepSize::All, Towards::Beginning);
}

void SearchSession::end_quiz() {
  quiz.reset();
  quizzed_.reset();
}

void SearchSession::answer_quiz(Cell cell) {
  quiz_cursor = cell;
  quiz->see(stepper.playhead()->step());
  step_on_in_quiz(quiz->answer(cell));
}

void SearchSession::answer_quiz_follow_up(bool improves) {
  step_on_in_quiz(quiz->answer_follow_up(improves));
}

void SearchSession::step_on_in_quiz(bool is_due) {
  stepper.playback.step_to({stepper.playhead()->step() + (is_due ? 1 : 0)}, stepper.length());
  quiz->see(stepper.playhead()->step());
}

void SearchSession::click_in_quiz(Cell cell, double time) {
  constexpr double double_click_seconds = 1;
  if (last_quiz_click_ && last_quiz_click_->first == cell &&
      time - last_quiz_click_->second < double_click_seconds)
    return;
  last_quiz_click_ = {cell, time};
  shows_quiz_cursor = false;
  answer_quiz(cell);
}

Lesson::Captions SearchSession::captions() const {
  return captions_about(searches.pane_options(), document_.lesson());
}

Lesson SearchSession::lesson_of_panes() const {
  Lesson lesson = document_.lesson();
  lesson.panes.clear();
  std::ranges::transform(searches.pane_options(), std::back_inserter(lesson.panes), lesson_pane_of);
  return lesson;
}

void SearchSession::set_caption(Step step, const std::string& text) {
  const std::string caption(trim(with_controls_as_spaces(text)));
  Lesson lesson = caption.empty() ? document_.lesson() : lesson_of_panes();
  lesson.captions[step] = caption;
  if (caption.empty()) lesson.captions.erase(step);
  if (lesson != document_.lesson()) document_.edit([&](Maze& maze) { maze.lesson = lesson; });
}

void SearchSession::follow_document() {
  if (quiz && (!stepper.is_ready() || quizzed_ != stepper.replay())) {
    end_quiz();
    if (drawing.hint.empty()) drawing.hint = "The quiz has ended, since its search has changed.";
  }
  if (quiz) quiz->see(stepper.playhead()->step());
  drawing.catch_up();
  if (std::exchange(revision_, document_.revision()) != document_.revision()) {
    hints_at_improvement_ = document_.origin().sample != nullptr && !document_.is_dirty();
    const Maze& maze = document_.maze();
    // No solution that is imitated knows of mechanics, or of several starts.
    for (Pane& pane : searches.panes) {
      if (!maze.is_plain()) pane.imitated.reset();
    }
    std::erase_if(stepper.breakpoints,
                  [&](const auto& breakpoint) { return !maze.contains(breakpoint.first); });
  }
  if (std::exchange(origin_, document_.version().origin) != document_.version().origin) meet_new_maze();
}

void SearchSession::meet_new_maze() {
  leave_check();
  stepper.reset();
  if (const auto step = document_.origin().first_step) stepper.playback.seek({*step}, Position::last_step);
  hints_at_improvement_ = false;
  // The overlays stay on for a designer who tries one seed after another.
  if (!document_.origin().is_replaceable) overlays.kinds = 0;
  take_panes_of_new_maze();
  if (document_.origin().sample == nullptr) return;
  drawing.hint = document_.lesson().note;
  if (info(document_.maze().rule).rolls) stepper.playback.trace_route();
}

void SearchSession::take_panes_of_new_maze() {
  // A lesson's panes leave with it, unless the user has changed them.
  if (searches.panes == std::exchange(lessons_panes_, {})) searches.panes.assign(1, {});
  if (std::exchange(has_chosen_panes_, false)) return;
  for (const Lesson::Pane& pane : document_.lesson().panes) {
    const SearchOptions own = options_of(pane);
    lessons_panes_.push_back({.algorithm = own.algorithm, .estimate = own.estimate, .ties = own.ties});
  }
  if (document_.origin().sample != nullptr && lessons_panes_.empty()) lessons_panes_.emplace_back();
  if (!lessons_panes_.empty()) {
    searches.panes = lessons_panes_;
    stepper.focused_pane = 0;
  } else if (const FileView* view = settings_.view_of(document_.origin().source.lexically_normal())) {
    searches.panes.clear();
    for (const auto& [algorithm, estimate, ties] : view->panes)
      searches.panes.push_back({.algorithm = algorithm, .estimate = estimate, .ties = ties});
  }
}

void SearchSession::leave_check() {
  if (!std::exchange(shown_check, std::nullopt)) return;
  searches.panes.assign(1, {});
  searches.options.order.clear();
  stepper.focused_pane = 0;
}

void SearchSession::open_counterexample(const CheckedSolution& checked) {
  leave_check();
  document_.replace(checked.maze,
                    {.name = checked.failure ? "Counterexample" : "Your case", .problem = checked.problem});
  follow_document();
  if (!checked.failure) return;
  shown_check = checked;
  searches.panes.assign(1, {});
  stepper.focused_pane = 0;
  const std::shared_ptr<const KnownMistake>& mistake = checked.failure->mistake;
  if (!mistake || !mistake->solver || !mistake->solver->misread(checked.maze, *checked.problem)) return;
  // Both searches try directions in the solution's order, so that they differ only by the mistake.
  const FaultySearch faulty = mistake->solver->search.value_or(FaultySearch());
  searches.options = {.order = faulty.order};
  searches.panes = {{.imitated = mistake},
                    {faulty.takes != FaultySearch::Takes::Oldest ? &algorithm_named("dijkstra") : nullptr}};
  seeks_difference_ = true;
}

ExportSource SearchSession::export_source() const {
  const auto write_steps = [pane = searches.panes[stepper.focused_pane], maze = document_.maze(),
                            options = searches.options](std::ostream& out, const TraceFormat& format,
                                                        const Progress& progress) {
    pane.write_steps(out, maze, options, format, progress);
  };
  PaneSet pane_set;
  if (const Results* results = searches.results()) {
    pane_set = stepper.pane_set();
    pane_set.table = searches.table();
    pane_set.conclusions = searches.conclusions();
    pane_set.captions = captions();
    pane_set.overlay = overlays.overlay();
    if (shown_check) pane_set.true_route = results->shortest.path;
  }
  return {document_.maze(), true, pane_set, stepper.playback.position(), write_steps};
}

}  // namespace mazescope
