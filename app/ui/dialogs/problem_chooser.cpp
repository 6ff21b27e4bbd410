// Finds a judge's problem, and shows its example.
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/scene_view.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/input.hpp"

namespace mazescope {
namespace {

class ProblemChooser : public Dialog {
 public:
  ProblemChooser(const JudgeProblem* current, TakeProblem open_example, TakeProblem use)
      : open_example_(std::move(open_example)), use_(std::move(use)) {
    select(current != nullptr ? *current : judge_problems()[0]);
  }

  double width() const override { return 860; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Judges' problems");
    const Rect body = dialog_body(ui.px(420));
    const Rect list{body.min + Point{0, ui.px(38)}, {body.min.x + ui.px(400), body.max.y}};
    Widgets::focus_next(wants_focus_);
    ImGui::SetNextItemWidth(static_cast<float>(list.width()));
    ui.field("##words", "Number, title or mechanic", words_);
    const bool has_match = follow_keys(shell);
    ui.draw_well(list);
    scrolling_region("list", list, {ui.px(8), ui.px(8)}, [&] {
      ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), ui.px(4)}));
      const JudgeProblem* picked = draw_problem_list(ui, words_, selected_, std::exchange(scrolls_, false));
      if (picked != nullptr) select(*picked);
      ImGui::PopStyleVar();
    });
    region("example", {{list.max.x + ui.px(20), body.min.y}, body.max}, {}, [&] {
      if (has_match) draw_example(shell, body.max);
    });
    return dialog_buttons(shell,
                          {{"Cancel", {}, Key::Escape},
                           {"Use for My Maze", [&] { use_(*selected_); }, Key::None, has_match},
                           {"Open the Example", [&] { open_example_(*selected_); }, Key::Enter, has_match}});
  }

 private:
  void select(const JudgeProblem& problem) {
    selected_ = &problem;
    example_ = maze_of(problem, read_input(problem, problem.example).cases[0]);
  }

  /// Keeps the selection among those that match, and gives whether there are any.
  bool follow_keys(const Shell& shell) {
    std::vector<const JudgeProblem*> found;
    for (const JudgeProblem& problem : judge_problems()) {
      if (matches(problem, words_)) found.push_back(&problem);
    }
    if (found.empty()) return false;
    std::size_t place = (std::ranges::find(found, selected_) - found.begin()) % found.size();
    shell.move_selection(place, found.size());
    if (found[place] != selected_) {
      select(*found[place]);
      scrolls_ = true;
    }
    return true;
  }

  void draw_example(Shell& shell, Point end) {
    Widgets& ui = shell.ui;
    ui.text(selected_->title, ui.theme->text, Face::Bold);
    ui.note(capitalised(mechanics_of(*selected_)));
    ui.note(selected_->function.empty()
                ? "A whole program, which reads its standard input"
                : fmt::format("{}({})", selected_->function, replaced(selected_->heading, " ", ", ")));
    const Rect area{point_of(ImGui::GetCursorScreenPos()), end};
    ui.draw_well(area);
    draw_maze_preview(shell, painter_, example_, area.grown(-ui.px(14)));
  }

  TakeProblem open_example_;
  TakeProblem use_;
  const JudgeProblem* selected_ = nullptr;
  Maze example_;
  std::string words_;
  bool wants_focus_ = true;
  bool scrolls_ = true;
  Painter painter_;
};

}  // namespace

void show_problems(Shell& shell, const JudgeProblem* current, const TakeProblem& open_example,
                   const TakeProblem& use) {
  shell.open<ProblemChooser>(current, open_example, use);
}

}  // namespace mazescope
