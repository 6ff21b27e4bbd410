// Shows what was guessed about a file or pasted text, and lets the user change it.
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"
#include "core/problems/catalogue.hpp"

namespace mazescope {
namespace {

/// Which of the dialog's controls answers the question.
std::string_view how_to_answer(Question::Kind kind) {
  using enum Question::Kind;
  switch (kind) {
    case ZeroOrOne: return "Choose a meaning below, or the judge.";
    case Walls:
    case WallOrFloor:
    case SymbolMeaning:
    case LoneSymbol: return "Choose its meaning below.";
    case WhichStart: return "Set the start below.";
    case Markers: return "Set the start and the goal below.";
    case Goal: return "Set the goal below.";
    case SeveralMazes: return "Choose a maze below, or read one cell for each character.";
    case MazeInArticle: return "If so, choose it below.";
    case MeantAsGrid: return "If so, read one cell for each character.";
    // A picture has a dialog of its own.
    case MazeInPicture:
    case WallsInPicture:
    case EndsInPicture:
    case GridInPicture: break;
  }
  past_last_case();
}

class ImportDialog : public Dialog {
 public:
  ImportDialog(Importer& importer, TakeDraft accept, TakeDraft debug)
      : importer_(importer), accept_(std::move(accept)), debug_(std::move(debug)) {}

  double width() const override { return 920; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    if (!importer_.draft) return false;
    Draft& draft = *importer_.draft;
    const std::string name = draft.file.empty() ? "Pasted text" : draft.file.filename().string();
    dialog_title(ui, fmt::format("{} · {} · {}", name, draft.import.format, size_text(draft.import.maze)));

    const std::pair before(draft.options, draft.problem);
    const Rect body = dialog_body(ui.px(440));
    const Rect preview{body.min, {body.max.x - ui.px(380), body.max.y}};
    region("preview", preview, {}, [&] { draw_preview(shell, draft.import, preview); });
    scrolling_region("settings", {{preview.max.x + ui.px(18), body.min.y}, body.max}, {},
                     [&] { draw_settings(ui, draft); });
    if (std::pair(draft.options, draft.problem) != before) importer_.reread();

    const bool is_ready = !draft.import.question && draft.error.empty() && !importer_.worker.is_busy();
    std::vector<Option> options{{"Cancel", [&] { importer_.dismiss(); }, Key::Escape},
                                {"Import", [&] { accept_(draft); }, Key::Enter, is_ready}};
    if (draft.is_for_another_mode)
      options.insert(options.begin(), {"Debug It as My Code", [&] { debug_(draft); }});
    return dialog_buttons(shell, options);
  }

 private:
  void draw_preview(Shell& shell, const Import& import, const Rect& area) {
    shell.ui.draw_well(area);
    const Rect inner = area.grown(-shell.ui.px(12));
    draw_maze_preview(shell, painter_, import.maze, inner);
  }

  static void draw_settings(Widgets& ui, Draft& draft) {
    ReadOptions& options = draft.options;
    const Import& import = draft.import;
    if (!draft.error.empty()) ui.text(as_sentence(draft.error), ui.theme->bad);
    if (import.question)
      ui.text(fmt::format("{} {}", as_sentence(import.question->text), how_to_answer(import.question->kind)),
              ui.theme->warning);

    draw_problems(ui, draft);
    if (draft.problem != nullptr && !draft.cases->empty()) return draw_cases(ui, draft);
    ui.label("Movement");
    if (const RuleInfo* rule =
            ui.pick("rule", rules, info(import.maze.rule).label, info(import.maze.rule).summary))
      options.rule = rule->value;
    ui.label("Count");
    if (const CountInfo* count =
            ui.pick("count", counts, info(import.maze.count).label, info(import.maze.count).summary))
      options.count = count->value;

    draw_markers(ui, options, import);
    draw_blocks_setting(ui, options, import);
    draw_text_settings(ui, options, import);
    draw_symbols(ui, options, import.symbols);
    ui.gap(2);
    if (std::ranges::count(import.symbols, Meaning::Unknown, &Symbol::meaning) > 0)
      ui.note("Until you choose, the preview shows 0 as floor and other unknown symbols as walls.");
    for (const Guess& guess : import.guesses) ui.note(as_sentence(guess.text));
  }

  static void draw_problems(Widgets& ui, Draft& draft) {
    const auto pick = [&](const JudgeProblem* picked) {
      draft.options = {.literal = draft.options.literal};
      draft.problem = picked;
    };
    if (draft.fitting.size() > 1) {
      ui.note(fmt::format("It could be the input of {} problems:", draft.fitting.size()));
      const double rows = std::min(static_cast<double>(draft.fitting.size()), 5.5);
      const Rect area = dialog_body(std::round(rows * ui.px(24)) + ui.px(8));
      ui.draw_well(area);
      scrolling_region("fitting", area, {ui.px(4), ui.px(6)}, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), ui.px(4)}));
        for (const JudgeProblem* problem : draft.fitting) {
          if (draw_problem_row(ui, *problem, problem == draft.problem)) pick(problem);
        }
        ImGui::PopStyleVar();
      });
    }
    ui.label("Judge");
    problem_dropdown(ui, draft.problem, "None", pick);
  }

  static void draw_cases(Widgets& ui, Draft& draft) {
    if (!draft.error.empty()) return;
    if (const std::size_t count = draft.cases->size(); count > 1) {
      const auto name_of = [&](std::size_t number) { return fmt::format("{} of {}", number, count); };
      ui.label("Test case");
      ui.dropdown("nth", name_of(draft.options.nth.value_or(1)),
                  "You can switch to the other test cases in the side panel", [&] {
                    list_rows(count, [&](std::size_t i) {
                      if (ui.choice(name_of(i + 1), std::cmp_equal(i + 1, draft.options.nth.value_or(1))))
                        draft.options.nth = i + 1;
                    });
                  });
    }
    ui.note(capitalised(mechanics_of(*draft.problem)) + ".");
    for (const Guess& note : draft.import.guesses) ui.warn(as_sentence(note.text));
  }

  static void draw_markers(Widgets& ui, ReadOptions& options, const Import& import) {
    const Maze& maze = import.maze;
    // The fields count from 0, and the options from the maze's origin.
    const Cell start = options.start.value_or(maze.first_start() + maze.origin);
    const auto new_start = cell_fields(ui, "Start", start - maze.origin, maze.grid);
    if (new_start) options.start = *new_start + maze.origin;
    if (maze.goals.size() != 1) return;
    const Cell goal = options.goals.empty() ? maze.goals[0] + maze.origin : options.goals[0];
    const auto new_goal = cell_fields(ui, "Goal", goal - maze.origin, maze.grid);
    if (new_goal) options.goals = {*new_goal + maze.origin};
    // Markers that were chosen as a pair would both be dropped, unless the other one is given too.
    if (import.has_chosen_markers && (new_start || new_goal)) {
      if (!new_start) options.start = start;
      if (!new_goal) options.goals = {goal};
    }
  }

  static std::optional<Cell> cell_fields(Widgets& ui, const char* label, Cell cell, const Grid& grid) {
    const auto changed = number_pair(ui, label, {cell.row, cell.col}, {grid.rows(), grid.cols()},
                                     {"Row, from 0", "Column, from 0"});
    return changed ? std::optional(Cell{changed->first, changed->second}) : std::nullopt;
  }

  /// These are offered only where they would overrule a guess or answer the question.
  static void draw_text_settings(Widgets& ui, ReadOptions& options, const Import& import) {
    const bool is_in_doubt = import.question && import.question->kind == Question::Kind::MazeInArticle;
    if (int nth = options.nth.value_or(0); import.may_hold_more || options.nth || is_in_doubt) {
      const auto name_of = [](int number) { return fmt::format("Number {}", number); };
      const int offered = std::max(nth, 1) + (import.may_hold_more ? 1 : 0);
      ui.label("Maze");
      ui.dropdown("nth", nth == 0 && import.question ? "Choose…" : name_of(std::max(nth, 1)),
                  "Which of the mazes in the text", [&] {
                    for (int number = 1; number <= offered; ++number) {
                      ImGui::PushID(number);
                      if (ui.choice(name_of(number), number == nth)) options.nth = number;
                      ImGui::PopID();
                    }
                  });
    }
    const bool is_asked = import.question && (import.question->kind == Question::Kind::SeveralMazes ||
                                              import.question->kind == Question::Kind::MeantAsGrid);
    if (!options.literal && !is_asked &&
        std::ranges::count(import.guesses, Remedy::ReadLiterally, &Guess::remedy) == 0)
      return;
    ui.label("");
    ui.tick_box("One cell for each character", options.literal,
                "Read the text as a single grid, exactly as it is written");
  }

  static void draw_symbols(Widgets& ui, ReadOptions& options, const std::vector<Symbol>& symbols) {
    for (const Symbol& symbol : symbols) {
      ImGui::PushID(static_cast<int>(&symbol - symbols.data()));
      ui.label(symbol.text == " " ? "Space is"
                                  : ui.shortened(fmt::format("“{}” is", symbol.text), ui.px(80)));
      ui.dropdown("meaning",
                  symbol.meaning == Meaning::Unknown ? "Choose…" : capitalised(describe(symbol.meaning)),
                  "What this symbol stands for", [&] {
                    for (const int value : {0, 1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9}) {
                      const auto meaning = static_cast<Meaning>(value);
                      ImGui::PushID(value);
                      if (ui.choice(capitalised(describe(meaning)), meaning == symbol.meaning))
                        assign(options, symbols, symbol, meaning);
                      ImGui::PopID();
                    }
                  });
      ImGui::PopID();
    }
  }

  /// Of just two symbols, making one the wall or the floor makes the other the opposite.
  static void assign(ReadOptions& options, const std::vector<Symbol>& symbols, const Symbol& symbol,
                     Meaning meaning) {
    for (const Symbol& other : symbols) {
      if (symbols.size() == 2 && meaning <= Meaning::Floor)
        options.meanings[other.text] = meaning == Meaning::Wall ? Meaning::Floor : Meaning::Wall;
    }
    options.meanings[symbol.text] = meaning;
  }

  Importer& importer_;
  TakeDraft accept_;
  TakeDraft debug_;
  Painter painter_;
};

}  // namespace

void draw_blocks_setting(Widgets& ui, ReadOptions& options, const Import& import) {
  if (!options.blocks && std::ranges::count(import.guesses, Remedy::ReadAsBlocks, &Guess::remedy) == 0)
    return;
  ui.label("Read as");
  const auto chosen = ui.segments("import.walls",
                                  {{"thin", "Thin walls", "Distances count rooms"},
                                   {"blocks", "Blocks", "Each wall is a cell, so distances double"}},
                                  options.blocks ? 1 : 0);
  if (!chosen || options.blocks == (chosen == 1U)) return;
  options.blocks = !options.blocks;
  // The grid changes size under the markers.
  options.start.reset();
  options.goals.clear();
}

std::optional<std::pair<int, int>> number_pair(Widgets& ui, const char* label, std::pair<int, int> values,
                                               std::pair<int, int> ends,
                                               std::pair<const char*, const char*> tooltips) {
  ImGui::PushID(label);
  ui.label(label);
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  ImGui::SetNextItemWidth(half);
  bool changed = ui.number("##row", values.first, 0, ends.first - 1);
  ui.tip(tooltips.first);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(half);
  changed = ui.number("##col", values.second, 0, ends.second - 1) || changed;
  ui.tip(tooltips.second);
  ImGui::PopID();
  return changed ? std::optional(values) : std::nullopt;
}

void show_import(Shell& shell, Importer& importer, const TakeDraft& accept, const TakeDraft& debug) {
  shell.open<ImportDialog>(importer, accept, debug);
}

}  // namespace mazescope
