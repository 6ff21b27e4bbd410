#include "app/editor/book_draft.hpp"

namespace mazescope {

std::span<const SeriesMaze> BookDraft::series() const {
  return !uses_own_mazes && recipe_of_series_ == request.recipe() ? series_ : std::span<const SeriesMaze>();
}

std::vector<Maze> BookDraft::mazes() const {
  if (!uses_own_mazes) return mazes_in(series());
  std::vector<Maze> own(own_mazes.size());
  std::ranges::transform(own_mazes, own.begin(), &OwnMaze::maze);
  return own;
}

void BookDraft::select(std::size_t maze) {
  selected_ = maze;
  page_.reset();
}

void BookDraft::roll_again(MazeForm form) {
  roll_ = form;
  ++rolls_;
  page_.reset();
}

BookDraft::Wanted BookDraft::wanted() const {
  return {request, uses_own_mazes ? std::optional(own_mazes) : std::nullopt, page_, selected_, roll_, rolls_};
}

bool BookDraft::update(double zoom) {
  // A roll is of one maze in one series.
  if (series().empty() || (wanted_before_ && wanted_before_->selected != selected_)) roll_.reset();
  if (const Wanted now = wanted(); std::exchange(wanted_before_, now) != now) {
    worker_.submit([this, now, known = std::vector(series().begin(), series().end()), own = mazes(),
                    zoom](const Progress& progress) { return make(now, known, own, zoom, progress); },
                   [this](const std::string& message) { error_ = message; });
  }
  worker_.collect();
  // What a delivery has changed is on show already.
  if (has_new_preview_) wanted_before_ = wanted();
  return std::exchange(has_new_preview_, false);
}

/// It runs on the worker, and only its delivery touches a member.
Worker::Delivery BookDraft::make(Wanted wanted, std::vector<SeriesMaze> series, std::vector<Maze> mazes,
                                 double zoom, const Progress& progress) {
  const SeriesRecipe recipe = wanted.request.recipe();
  std::string failed_roll;
  if (!wanted.own_mazes) {
    if (series.empty()) series = generate_series(recipe, progress);
    try {
      if (wanted.roll)
        series.at(wanted.selected) = another_in_series(recipe, series, wanted.selected, *wanted.roll,
                                                       recipe.seed + wanted.rolls, progress);
    } catch (const Error& error) {
      failed_roll = error.what();
    }
    mazes = mazes_in(series);
  }
  if (mazes.empty()) throw Error("add some mazes of your own, in the order that you want");
  std::size_t selected = std::min(wanted.selected, mazes.size() - 1);
  Booklet booklet = booklet_of(std::move(mazes), wanted.request, progress);
  const std::size_t page = std::min(wanted.page.value_or(booklet.page_of(selected)), booklet.pages() - 1);
  if (page != booklet.page_of(selected)) selected = booklet.maze_on(page);
  return
      [=, this, shown = Preview{booklet.page(zoom), booklet.rasterise(page, zoom), page, booklet.pages()}] {
        if (!wanted.own_mazes) std::tie(series_, recipe_of_series_) = std::pair(series, recipe);
        if (wanted.roll) rolled_recipe_ = recipe;
        selected_ = selected;
        roll_.reset();
        failed_roll_ = failed_roll;
        error_.clear();
        preview_ = shown;
        has_new_preview_ = true;
      };
}

}  // namespace mazescope
