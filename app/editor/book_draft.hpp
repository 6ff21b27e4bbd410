// A book that is being put together: its choices, its mazes, and a picture of one page.
#pragma once

#include "app/io/books.hpp"
#include "app/jobs/worker.hpp"

namespace mazescope {

class BookDraft {
 public:
  struct OwnMaze {
    std::string name;
    Maze maze;

    bool operator==(const OwnMaze&) const = default;
  };

  struct Preview {
    Page page;
    std::vector<Color> pixels;
    std::size_t number = 0;
    std::size_t pages = 0;
  };

  explicit BookDraft(const Wake& wake) : worker_(wake) {}

  BookRequest request;
  bool uses_own_mazes = false;
  std::vector<OwnMaze> own_mazes;

  /// Works in the background on whatever has changed. Returns whether preview() is new.
  bool update(double zoom);
  /// Makes the next update() draw the page again.
  void forget_preview() { wanted_before_.reset(); }
  bool is_busy() const { return worker_.is_busy(); }

  const Preview& preview() const { return preview_; }
  /// Why there is no book.
  const std::string& error() const { return error_; }
  /// Why the last roll has left its maze as it was.
  const std::string& failed_roll() const { return failed_roll_; }
  /// Empty while they are being generated, and for the user's own mazes.
  std::span<const SeriesMaze> series() const;
  /// Empty while they are being generated.
  std::vector<Maze> mazes() const;

  /// The maze that is on the page, and that roll_again() replaces.
  std::size_t selected() const { return selected_; }
  void select(std::size_t maze);
  void turn_to(std::size_t page) { page_ = page; }
  /// It lasts until a choice changes all the mazes.
  void roll_again(MazeForm form);
  bool has_rolled_mazes() const { return !series().empty() && rolled_recipe_ == recipe_of_series_; }

 private:
  struct Wanted {
    BookRequest request;
    std::optional<std::vector<OwnMaze>> own_mazes;
    std::optional<std::size_t> page;  // Or else that of the selected maze.
    std::size_t selected;
    std::optional<MazeForm> roll;
    std::uint64_t rolls;

    bool operator==(const Wanted&) const = default;
  };

  Wanted wanted() const;
  Worker::Delivery make(Wanted wanted, std::vector<SeriesMaze> series, std::vector<Maze> mazes, double zoom,
                        const Progress& progress);

  std::optional<std::size_t> page_;
  std::size_t selected_ = 0;
  std::optional<MazeForm> roll_;
  std::uint64_t rolls_ = 0;
  std::optional<Wanted> wanted_before_;

  std::vector<SeriesMaze> series_;
  SeriesRecipe recipe_of_series_;
  std::optional<SeriesRecipe> rolled_recipe_;
  Preview preview_;
  bool has_new_preview_ = false;
  std::string error_;
  std::string failed_roll_;
  Worker worker_;
};

}  // namespace mazescope
