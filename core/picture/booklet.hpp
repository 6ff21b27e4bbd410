// Mazes to print, and then their answers: as sheets for a class, or as a book.
#pragma once

#include "core/picture/printout.hpp"

namespace mazescope {

enum class BookStyle : std::uint8_t { Class, Book };

inline constexpr std::array<ChoiceInfo<BookStyle>, 2> book_styles{{
    {BookStyle::Class, "class", "Class sheets", "Each sheet has an instruction and a line for a name."},
    {BookStyle::Book, "book", "A book",
     "A title page, three levels, page numbers and grey answers, with margins for binding."},
}};

inline constexpr std::array mazes_a_page{1, 2, 4, 6};

struct BookLayout {
  BookStyle style = BookStyle::Class;
  int per_page = 1;  ///< One of `mazes_a_page`.

  bool operator==(const BookLayout&) const = default;
};

/// How many times as tall as it is wide a maze must be, to fill its place in a book.
double tallness_in_a_book(const Paper& paper, int per_page);

class Booklet final : public Printout {
 public:
  /// Solves the mazes, of which there must be at least one. Throws an Error if one is too large to print.
  Booklet(std::vector<Maze> mazes, PrintOptions options, BookLayout layout, const Progress& progress = {});

  std::size_t pages() const override { return leaves_.size(); }
  // Pages and mazes count from 0.
  std::size_t page_of(std::size_t maze) const { return puzzles_[maze].page; }
  /// The first that the page shows, or that follows it.
  std::size_t maze_on(std::size_t page) const { return leaves_[page].first; }

 private:
  struct Puzzle {
    std::shared_ptr<const Replay> solved;
    std::string answer;  ///< In a sentence or two.
    std::string instructions;
    bool is_answered_by_its_route;
    std::int64_t difficulty;  ///< Or where there is none, its number of moves.
    std::optional<int> level;
    std::size_t page = 0;
  };

  /// What a page holds.
  struct Leaf {
    enum Kind : std::uint8_t { Title, Section, Puzzles, Answers } kind;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  bool is_a_book() const { return layout_.style == BookStyle::Book; }
  void assign_levels();
  void paginate();

  Scenes scenes_of(std::size_t number) override;
  // Each of these four fills the area.
  void add_title_page(const Rect& area);
  void add_section_page(const Leaf& leaf, const Rect& area);
  void add_puzzles(const Leaf& leaf, Rect area);
  void add_answers(const Leaf& leaf, Rect area);
  void add_level(int level, Point right_end, double size);
  void add_maze(std::size_t maze, const Rect& area, bool is_key, bool is_alone);

  BookLayout layout_;
  std::vector<Puzzle> puzzles_;
  std::vector<Leaf> leaves_;
  std::array<Painter, mazes_a_page.back()> painters_;
  Scenes scenes_;  // Of the page in hand.
};

}  // namespace mazescope
