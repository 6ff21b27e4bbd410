// The state of the Search mode: drawing, and stepping through searches of what is drawn.
#pragma once

#include "app/editor/drawing.hpp"
#include "app/io/exports.hpp"
#include "app/modes/search/overlays.hpp"
#include "app/modes/search/searches.hpp"
#include "app/storage/settings.hpp"
#include "core/problems/judging.hpp"
#include "core/replay/quiz.hpp"

namespace mazescope {

/// A case that the user's solution has been run on.
struct CheckedSolution {
  std::string name;
  const JudgeProblem* problem;
  Maze maze;
  std::optional<Failure> failure;  ///< If a check found the case.
};

class SearchSession {
 public:
  SearchSession(Document& document, Drawing& shared_drawing, Settings& settings, Notices& notices,
                const Wake& wake);

  Drawing& drawing;
  Stepper stepper;
  Searches searches;
  Overlays overlays;
  std::optional<TableOf> table;  ///< The one that is shown beside the maze.
  Overlays to_goal;              ///< Its flow has the figures of that table.
  std::optional<CheckedSolution> shown_check;
  std::optional<Quiz> quiz;  ///< On the focused pane. It ends when that has another search.
  Cell quiz_cursor;          ///< The cell that Enter would answer with.
  bool shows_quiz_cursor = false;

  /// Brings everything into step with the document, however that has changed.
  void catch_up();

  /// Takes the command line's search options, which overrule the panes that a file was last shown in.
  void begin_with(const SearchOptions& search, bool opens_file);
  void toggle_quiz() { quiz ? end_quiz() : restart_quiz(); }
  void restart_quiz();
  // Once a step's questions have their right answers, these step on.
  void answer_quiz(Cell cell);
  void answer_quiz_follow_up(bool improves);
  /// Like answer_quiz(), but the second half of a double click does nothing. The time is in seconds.
  void click_in_quiz(Cell cell, double time);

  /// The lesson's, unless they are about none of the panes.
  Lesson::Captions captions() const;
  /// The panes become the lesson's, since the caption is about them. An empty text removes it.
  void set_caption(Step step, const std::string& text);
  /// The open lesson, with the panes that are on show.
  Lesson lesson_of_panes() const;

  /// Replaces the document, so ask about unsaved work first.
  void open_counterexample(const CheckedSolution& checked);
  ExportSource export_source() const;

 private:
  void end_quiz();
  void step_on_in_quiz(bool is_due);
  void follow_document();
  void meet_new_maze();
  /// Puts away the verdict on a solution, and the pane that imitates it.
  void leave_check();
  void take_panes_of_new_maze();
  void keep_panes();

  Document& document_;
  Settings& settings_;
  std::shared_ptr<const Replay> quizzed_;
  std::optional<std::pair<Cell, double>> last_quiz_click_;
  std::optional<std::uint64_t> origin_;
  std::uint64_t revision_ = 0;
  std::vector<Pane> lessons_panes_;  // As the open lesson set them.
  bool seeks_difference_ = false;
  bool has_chosen_panes_ = false;
  bool hints_at_improvement_ = false;
};

}  // namespace mazescope
