// Making a book of mazes: what can be chosen, and the files that are written.
#pragma once

#include "app/platform/files.hpp"
#include "core/generate/series.hpp"
#include "core/picture/booklet.hpp"

namespace mazescope {

struct BookRequest {
  SeriesRecipe series;
  PrintOptions options;
  BookLayout layout;

  bool operator==(const BookRequest&) const = default;
  /// In a book, the mazes take the proportions of their places.
  SeriesRecipe recipe() const;
};

/// The command line and the settings both spell a choice as text.
struct BookChoice {
  std::string_view option;
  std::string_view value;  ///< Empty for a flag, which sets "true".
  std::string help;
  bool is_for_generating;
  std::string (*get)(const BookRequest&);
  /// Throws an Error that names the option if the text is no value of it.
  void (*set)(BookRequest&, std::string_view text);

  /// In the settings.
  std::string key() const { return std::string(option.substr(2)); }
};

/// All but the seed, which is never remembered.
std::span<const BookChoice> book_choices();

std::vector<Maze> mazes_in(std::span<const SeriesMaze> series);
/// Says which mazes are too small for their outlines, as a clause. Empty if none is.
std::string remark_on(std::span<const SeriesMaze> series);

/// Its title may use any installed font.
Booklet booklet_of(std::vector<Maze> mazes, const BookRequest& request, const Progress& progress);

/// The files of a book's mazes sort in its order.
Path maze_file_in(const Path& folder, std::size_t place);

/// Unless `maze_folder` is empty, it is created, and gets each maze. Either all the files appear or none.
void export_book(const Path& path, const Path& maze_folder, const std::vector<Maze>& mazes,
                 const BookRequest& request, const Progress& progress);

}  // namespace mazescope
