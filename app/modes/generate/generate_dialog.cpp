// The dialog that generates a maze, with a preview of it.
#include "app/modes/generate/generation_mode.hpp"
#include "app/modes/generate/outline_choice.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/scene_view.hpp"
#include "core/analysis/analysis.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

class GenerateDialog : public Dialog {
 public:
  GenerateDialog(const Wake& wake, GenerationSession& generation, const Document& document)
      : generation_(generation), outline_(wake, document), worker_(wake) {}

  double width() const override { return 860; }
  void opened(const Shell& /*shell*/) override { wants_focus_ = true; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Generate a maze");
    const Rect body = dialog_body(ui.px(484));
    const Rect settings{body.min, {body.min.x + ui.px(360), body.max.y}};
    const Rect preview{{settings.max.x + ui.px(20), body.min.y}, body.max};
    region("settings", settings, {}, [&] {
      ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(4)}));
      draw_settings(shell);
      ImGui::PopStyleVar();
    });
    update_preview();
    region("preview", preview, {}, [&] { draw_preview(shell, preview); });
    const bool can_watch = objection_to_watching(recipe()).empty();
    const bool has_outline = outline_.problem(tiling_).empty();
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape},
                                  {can_watch ? "Watch It Being Made" : "Too Large to Watch",
                                   [&] { generate(true); }, key_of('W'), can_watch && has_outline},
                                  {"Generate", [&] { generate(false); }, Key::Enter, has_outline}});
  }

 private:
  struct Preview {
    Maze maze;
    std::string figures;
  };

  bool is_for_a_contest() const { return generator_->thin_walls == ThinWallSupport::Contest; }
  bool places_its_markers() const {
    return generator_->adjusts == RecipeSetting::Moves || is_for_a_contest();
  }

  std::string objection_to_links() const {
    if (generator_->thin_walls != ThinWallSupport::Any) return "this kind makes no tunnels, stairs or wraps";
    return tiling_ == Tiling::Square && has_thin_walls_ ? "" : "these need squares with thin walls";
  }

  Recipe recipe() const {
    Recipe recipe{.rows = size_.row,
                  .cols = size_.col,
                  .seed = static_cast<std::uint64_t>(seed_),
                  .longest = longest_ && !places_its_markers()};
    if (generator_->adjusts == RecipeSetting::Density) recipe.density = setting_ / 100.0;
    if (generator_->adjusts == RecipeSetting::Moves) recipe.moves = setting_;
    if (generator_->adjusts != RecipeSetting::Braid) return recipe;
    recipe.links = links_;
    if (links_.empty()) recipe.braid = setting_ / 100.0;
    if (has_thin_walls_) {
      recipe.tiling = tiling_;
      outline_.add_to(recipe);
    } else {
      // An even side would end in a double wall.
      recipe.rows = std::min(recipe.rows | 1, longest_side - 1);
      recipe.cols = std::min(recipe.cols | 1, longest_side - 1);
    }
    return recipe;
  }

  void choose(const Generator& generator) {
    if (generator.adjusts != generator_->adjusts || generator.usual_setting != generator_->usual_setting)
      setting_ = static_cast<int>(
          std::lround(generator.usual_setting * (generator.adjusts == RecipeSetting::Moves ? 1 : 100)));
    generator_ = &generator;
    if (is_for_a_contest())
      std::tie(size_, has_thin_walls_) = std::pair(Cell{contest_side, contest_side}, true);
    if (generator.thin_walls == ThinWallSupport::None) has_thin_walls_ = false;
    if (generator.thin_walls == ThinWallSupport::Any) return;
    tiling_ = Tiling::Square;
    outline_.make_plain();
  }

  void draw_settings(Shell& shell) {
    Widgets& ui = shell.ui;
    const Tiling before = tiling_;
    tiling_buttons(ui, tiling_, 74);
    if (tiling_ != before) {
      has_thin_walls_ = true;
      if (generator_->thin_walls != ThinWallSupport::Any) choose(generators()[0]);
    }
    ui.label("Kind");
    if (const Generator* picked = ui.pick("kind", generators(), generator_->label, "")) choose(*picked);
    ui.note(generator_->summary);
    draw_walls(ui);
    outline_.draw(shell, generator_->thin_walls == ThinWallSupport::Any, tiling_, size_);
    has_thin_walls_ = has_thin_walls_ || !outline_.is_plain();
    size_fields(ui, tiling_, size_, wants_focus_);
    if (const Recipe now = recipe(); !ImGui::IsAnyItemActive()) size_ = {now.rows, now.cols};
    link_fields(ui, links_, objection_to_links(), 84);
    ImGui::BeginDisabled(!links_.empty());
    draw_setting(ui);
    ImGui::EndDisabled();
    ui.label("Seed");
    ImGui::SetNextItemWidth(static_cast<float>(ImGui::GetContentRegionAvail().x - ui.px(100)));
    ui.number("##seed", seed_, 0, std::numeric_limits<int>::max() - 2);
    ui.name_last("generate.seed");
    ui.tip("The same seed always gives the same maze. The seed goes up by one after each maze.");
    ImGui::SameLine();
    if (ui.button("Another", Emphasis::Normal, true,
                  {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}))
      ++seed_;
    ui.name_last("generate.another");
    if (places_its_markers()) return;
    ui.label("");
    ui.tick_box("The longest route", longest_, "Puts the start and the goal as far apart as they can be");
    ui.name_last("generate.longest");
  }

  void draw_walls(Widgets& ui) {
    const bool can_be_thin = generator_->thin_walls != ThinWallSupport::None;
    const bool can_be_blocks = tiling_ == Tiling::Square && !is_for_a_contest();
    ui.label("Walls");
    const auto chosen = ui.segments(
        "generate.walls",
        {{"thin", "Thin walls",
          can_be_thin ? "The size counts rooms" : not_available("this kind makes only blocks"), can_be_thin},
         {"blocks", "Blocks",
          can_be_blocks
              ? "The size counts the walls too"
              : not_available(is_for_a_contest() ? "this kind makes only thin walls" : "blocks are square"),
          can_be_blocks}},
        has_thin_walls_ ? 0 : 1);
    if (chosen) has_thin_walls_ = chosen == 0U;
    if (chosen == 1U) outline_.make_plain();
  }

  void draw_setting(Widgets& ui) {
    if (generator_->adjusts == RecipeSetting::Moves) {
      ui.label("Moves");
      ui.number("##moves", setting_, 1, 1'000'000);
      return ui.tip("The best solution will take at least this many moves");
    }
    const bool braids = generator_->adjusts == RecipeSetting::Braid;
    ui.label(braids ? "Loops" : "Density");
    ui.slider("share", setting_, 0, 100, fmt::format("{}%", setting_), "100%");
    ui.tip(braids ? "The share of dead ends that are opened up to make loops"
                  : "The share of cells that begin as walls");
  }

  void update_preview() {
    constexpr int longest_previewed = 201;
    if (const std::pair wanted(generator_, recipe()); previewed_ != wanted) {
      previewed_ = wanted;
      Recipe shown = wanted.second;
      // Text is long and low, and would fall apart if it were made smaller.
      const int side = info(tiling_).has_rings ? 2 * shown.rows
                       : shown.runs_across     ? shown.rows
                                               : std::max(shown.rows, shown.cols);
      const bool is_smaller = side > longest_previewed;
      for (int* length : {&shown.rows, &shown.cols}) {
        if (is_smaller) *length = std::max(*length * longest_previewed / side, std::min(*length, 5)) | 1;
      }
      worker_.submit(
          [this, generator = generator_, shown, is_smaller](const Progress& progress) -> Worker::Delivery {
            const Maze maze = mazescope::generate(*generator, shown, progress);
            const Answer answer = solve(maze, {}, progress);
            const std::string figures = is_smaller
                                            ? "This is a smaller maze of the same kind."
                                            : fmt::format("A route of {} {}, with {}.", answer.grouped_text(),
                                                          cost_noun(maze, answer.cost.value_or(0)),
                                                          describe(structure_of(maze, progress)));
            return [this, preview = Preview{maze, figures}] {
              preview_ = preview;
              error_.clear();
            };
          },
          [this](const std::string& message) { error_ = as_sentence(message); });
    }
    worker_.collect();
  }

  void draw_preview(Shell& shell, const Rect& area) {
    Widgets& ui = shell.ui;
    const Rect frame{area.min, area.max - Point{0, ui.px(24)}};
    Widgets::draw_box(frame, ui.theme->palette->background, ui.px(6));
    if (const std::string problem = outline_.problem(tiling_); !problem.empty())
      return region("error", frame.grown(-ui.px(14)), {},
                    [&] { ui.text(as_sentence(problem), ui.theme->dim); });
    if (!error_.empty())
      return region("error", frame.grown(-ui.px(14)), {}, [&] { ui.text(error_, ui.theme->bad); });
    if (!preview_) return;
    draw_maze_preview(shell, painter_, preview_->maze, frame.grown(-ui.px(14)), /*rulers=*/false);
    ui.draw_note({area.centre().x, area.max.y - ui.px(9)},
                 ui.shortened(preview_->figures, area.width(), Face::Small), Align::Centre);
  }

  void generate(bool watched) {
    generation_.generate(*generator_, recipe(), watched);
    ++seed_;
  }

  GenerationSession& generation_;
  const Generator* generator_ = generators().data();
  bool has_thin_walls_ = true;
  Tiling tiling_ = Tiling::Square;
  Cell size_{15, 21};
  OutlineChoice outline_;
  LinkRecipe links_;
  int setting_ = 0;
  int seed_ = 1;
  bool longest_ = false;
  bool wants_focus_ = true;

  std::optional<std::pair<const Generator*, Recipe>> previewed_;
  std::optional<Preview> preview_;
  std::string error_;
  Painter painter_;
  Worker worker_;
};

}  // namespace

void show_generate(Shell& shell, GenerationSession& generation, const Document& document) {
  shell.reopen<GenerateDialog>(shell.wake, generation, document);
}

}  // namespace mazescope
