#include "app/modes/generate/outline_choice.hpp"

#include "app/io/maze_files.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"
#include "core/generate/lettering.hpp"
#include "core/generate/shapes.hpp"

namespace mazescope {

std::string OutlineChoice::problem(Tiling tiling) const {
  if (kind_ == Kind::Text && info(tiling).has_rings) return "a line of text does not fit on rings";
  return (kind_ == Kind::Text || kind_ == Kind::Picture) && !mask_ ? problem_ : "";
}

void OutlineChoice::add_to(Recipe& recipe) const {
  if (kind_ == Kind::Named) recipe.shape = shape_;
  if (kind_ == Kind::Plain || kind_ == Kind::Named) return;
  recipe.mask = kind_ == Kind::OpenFloor ? document_.maze().ground() : mask_;
  recipe.bridges = true;
  recipe.runs_across = kind_ == Kind::Text;
}

std::string_view OutlineChoice::label() const {
  switch (kind_) {
    case Kind::Plain: return "Plain";
    case Kind::Named: return shape_->label;
    case Kind::Text: return "Text";
    case Kind::Picture: return picture_name_;
    case Kind::OpenFloor: return "The floor of the open maze";
  }
  past_last_case();
}

void OutlineChoice::draw(Shell& shell, bool is_offered, Tiling& tiling, Cell& size) {
  Widgets& ui = shell.ui;
  picture_reader_.collect();
  ui.label("Outline");
  if (kind_ == Kind::Text) ImGui::SetNextItemWidth(static_cast<float>(ui.px(84)));
  ui.dropdown("shape", label(), "", [&] { draw_list(shell, is_offered, tiling, size); });
  if (kind_ == Kind::Text) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    std::string typed = text_;
    Widgets::focus_next(text_wants_focus_);
    ui.field("##text", "A name, or a few words", typed);
    ui.name_last("generate.text");
    if (typed != text_) set_text(typed);
  }
  if ((kind_ == Kind::Text || kind_ == Kind::Picture) && problem(tiling).empty() &&
      std::exchange(sized_for_, tiling) != tiling)
    size = size_to_suit(*mask_, tiling);
}

void OutlineChoice::draw_list(Shell& shell, bool is_offered, Tiling& tiling, Cell& size) {
  Widgets& ui = shell.ui;
  const auto offer = [&](std::string_view name, std::string_view label, bool is_chosen,
                         std::string_view tooltip) {
    const bool is_enabled = is_offered || name == "none";
    return ui.named_choice(
        fmt::format("shape.{}", name), label, is_chosen, is_enabled,
        is_enabled ? std::string(tooltip) : not_available("this kind fills a whole rectangle"));
  };
  if (offer("none", "Plain", is_plain(), "")) make_plain();
  for (const MazeShape& shape : maze_shapes()) {
    if (offer(shape.name, shape.label, kind_ == Kind::Named && shape_ == &shape, ""))
      std::tie(kind_, shape_) = std::pair(Kind::Named, &shape);
  }
  if (offer("text", "Text", kind_ == Kind::Text, "The letters are joined by short bridges")) {
    kind_ = Kind::Text;
    text_wants_focus_ = true;
    if (info(tiling).has_rings) tiling = Tiling::Square;
    set_text(text_);
  }
  if (offer("picture", "A picture…", kind_ == Kind::Picture, "Its dark parts are joined by short bridges"))
    choose_picture(shell);
  if (offer("floor", "The floor of the open maze", kind_ == Kind::OpenFloor,
            "Paint blocks around any outline, and fill it with a maze")) {
    kind_ = Kind::OpenFloor;
    size = document_.maze().grid.size();
    tiling = document_.maze().tiling;
  }
}

void OutlineChoice::set_text(const std::string& text) {
  text_ = text;
  picture_reader_.cancel();
  mask_.reset();
  sized_for_.reset();
  problem_ = "type the text that the maze is to spell";
  try {
    if (!trim(text).empty()) mask_ = mask_of_text(on_one_line(text), font_for_pictures);
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

void OutlineChoice::choose_picture(Shell& shell) {
  const Path folder = picture_folder_.empty() ? std::filesystem::current_path() : picture_folder_;
  choose_file(shell, {"Choose a Picture", folder / ""}, [this](const Path& file) {
    kind_ = Kind::Picture;
    picture_name_ = file.filename().string();
    picture_folder_ = file.parent_path();
    mask_.reset();
    sized_for_.reset();
    problem_ = "the picture is being read";
    picture_reader_.submit(
        [this, file](const Progress& progress) -> Worker::Delivery {
          const Maze mask = read_mask(file, progress);
          return [this, cropped = mask.tiling == Tiling::Square ? cropped_to_floor(mask) : mask] {
            mask_ = cropped;
          };
        },
        [this](const std::string& message) { problem_ = message; });
  });
}

}  // namespace mazescope
