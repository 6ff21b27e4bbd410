// A quiz in the window: its side panel, its marks on the maze, and its keys.
#include "app/modes/search/search_panels.hpp"
#include "core/base/words.hpp"
#include "core/picture/paragraph.hpp"
#include "core/picture/quiz_marks.hpp"

namespace mazescope {
namespace {

void draw_question(Widgets& ui, SearchSession& session) {
  const Quiz& quiz = *session.quiz;
  if (!session.stepper.is_ready()) return;
  if (quiz.correction()) ui.text(quiz.correction()->text, ui.theme->bad);
  if (session.stepper.playhead()->is_last()) return ui.text("That was the last step.");
  if (quiz.follow_up()) {
    ui.text(quiz.follow_up()->text);
    for (const bool improves : {true, false}) {
      if (!improves) ImGui::SameLine();
      if (ui.button(improves ? "Yes" : "No", Emphasis::Primary)) session.answer_quiz_follow_up(improves);
      ui.name_last(improves ? "quiz.yes" : "quiz.no");
      ui.tip(improves ? "It improves" : "It stays", improves ? "Y" : "N");
    }
  } else if (!quiz.correction()) {
    ui.text(quiz_rule(session.stepper.description()));
    ui.note("Click a cell, or move the cursor with the arrow keys and press Enter.");
  }
  if (quiz.is_given_away()) ui.warn("This step has been seen, so it earns nothing.");
}

}  // namespace

const char* quiz_hint(const Quiz& quiz) {
  return quiz.follow_up() ? "Y answers yes, and N no. Q leaves the quiz."
                          : "In the quiz, a click or Enter is your answer. Q leaves it.";
}

void draw_quiz(const Stage& stage, SearchSession& session) {
  Sections& sections = stage.sections;
  Widgets& ui = sections.ui;
  const Quiz& quiz = *session.quiz;
  if (sections.begin("quiz", "Quiz")) {
    draw_headline(ui, {fmt::format("{} of {}", quiz.right(), quiz.asked()), "right", ui.theme->good});
    if (quiz.skipped() > 0) ui.warn(counted(quiz.skipped(), "step") + " skipped or peeked at");
    draw_question(ui, session);
    if (ui.button("Restart")) session.restart_quiz();
    ui.name_last("quiz.restart");
    ImGui::SameLine();
    stage.commands.button("search.quiz", "Leave the Quiz");
  }
  if (!session.quiz) return;
  Stepper& stepper = session.stepper;
  quiz.correction() ? draw_frontier_section(sections, stepper, stage.canvas, 10)
                    : draw_code_section(sections, stepper, stepper.description().title);
}

std::vector<Shape> quiz_marks(const SearchSession& session, const Canvas& canvas) {
  const Quiz& quiz = *session.quiz;
  const Viewport view = canvas.viewport(session.stepper.focused_pane);
  const Style& style = canvas.style();
  std::vector<Shape> marks;
  add_hidden_candidates(*session.stepper.playhead(), view, style, marks);
  const auto ring = [&](std::optional<Cell> cell, Tone tone) {
    if (cell) add_cell_ring(*cell, color_of(tone, *style.palette), view, style, marks);
  };
  if (session.shows_quiz_cursor) ring(session.quiz_cursor, Tone::Plain);
  if (const auto& question = quiz.follow_up()) {
    ring(question->from, Tone::Right);
    ring(question->to, Tone::Improved);
  }
  if (const auto& correction = quiz.correction()) {
    ring(correction->right, Tone::Right);
    ring(correction->given, Tone::Wrong);
  }
  return marks;
}

bool take_quiz_key(const Event& event, SearchSession& session, Canvas& canvas) {
  const Chord chord = event.shortcut();
  for (const auto& [key, way] :
       {std::pair(Key::Up, Point{0, -1}), {Key::Right, {1, 0}}, {Key::Down, {0, 1}}, {Key::Left, {-1, 0}}}) {
    if (chord != Chord{key}) continue;
    const Maze& maze = session.searches.maze();
    session.quiz_cursor = cursor_moved(maze, session.quiz_cursor, way);
    session.shows_quiz_cursor = true;
    canvas.reveal(Geometry(maze).centre(session.quiz_cursor));
    return true;
  }
  const bool is_a_reply = chord == Chord{key_of('Y')} || chord == Chord{key_of('N')};
  if (!is_a_reply && chord != Chord{Key::Enter}) return false;
  session.shows_quiz_cursor = true;
  if (!event.is_repeat)
    is_a_reply ? session.answer_quiz_follow_up(chord.key == key_of('Y'))
               : session.answer_quiz(session.quiz_cursor);
  return true;
}

}  // namespace mazescope
