// The panels of the Search mode. Each is defined in the file of its name.
#pragma once

#include "app/modes/search/search_session.hpp"
#include "app/ui/panels/panels.hpp"

namespace mazescope {

// In comparison.cpp.
/// Returns whether the pane is to be closed.
bool draw_pane_header(Widgets& ui, const Rect& area, std::size_t pane, Searches& searches,
                      const Stepper& stepper);
/// The header while presenting or in a quiz, which is only words. The conclusion, which may be null, waits
/// for the pane's end.
void draw_pane_title(Widgets& ui, const Rect& area, std::size_t pane, const Stepper& stepper,
                     const Conclusion* conclusion, bool is_dimmed);
double comparison_height(const Widgets& ui, std::size_t panes);
void draw_comparison(Widgets& ui, const Rect& area, const Searches& searches);

// The sections of the side panel, from the top.
void draw_verdict_section(Sections& sections, const Commands& commands, const CheckedSolution& checked,
                          const Maze& maze);
/// `judged` is null until the search is done.
void draw_judge_section(Sections& sections, const Commands& commands, Document& document,
                        const JudgedMaze* judged);
void draw_problem_section(Sections& sections, Document& document, Pane& pane, bool& shows_more);
/// How many choices that section shows.
int problem_rows(const Maze& maze, const Pane& pane, bool shows_more);
void draw_answer_section(Sections& sections, const Commands& commands, const Searches& searches,
                         std::size_t pane);
void draw_explanation_section(Sections& sections, Overlays& overlays, std::size_t pane);
/// Brings the row whose markers are placed into view, if asked to.
void draw_scenario_section(Sections& sections, Document& document, bool scrolls_to_row);

// In quiz_view.cpp. Each needs a quiz.
const char* quiz_hint(const Quiz& quiz);
/// It takes the place of all the other sections.
void draw_quiz(const Stage& stage, SearchSession& session);
std::vector<Shape> quiz_marks(const SearchSession& session, const Canvas& canvas);
/// Returns whether the key was for the quiz.
bool take_quiz_key(const Event& event, SearchSession& session, Canvas& canvas);

// In lessons.cpp.
void draw_lesson_section(Sections& sections, const Lesson& lesson);
/// Takes room for the longest caption off the bottom of the area, and draws this step's.
void draw_caption(Widgets& ui, Rect& area, const SearchSession& session);
void show_caption_dialog(Shell& shell, SearchSession& session);
void show_save_lesson(Shell& shell, Workspace& workspace, const SearchSession& session);

/// In judge_section.cpp, for the answer section.
void draw_judges_answer(Widgets& ui, const JudgeProblem& problem, const JudgedMaze& judged);
/// In problem_section.cpp: its choices, for the command palette.
std::vector<Command> problem_commands(Document& document, SearchSession& session);
/// In problem_section.cpp, for the pane headers too.
void algorithm_dropdown(Widgets& ui, Pane& shown, const Maze& maze, std::string_view title);

}  // namespace mazescope
