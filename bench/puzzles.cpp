// The Design panel's review of a maze, and a whole book.
#include <sstream>

#include "app/io/books.hpp"
#include "app/modes/design/design_session.hpp"
#include "bench/bench.hpp"
#include "core/base/table.hpp"

namespace mazescope {
namespace {

void add_review(std::string_view name, const std::function<Maze()>& make) {
  add_benchmark(fmt::format("design/{}/ours", name), [=](benchmark::State& state) {
    const Maze maze = make();
    while (state.KeepRunning())
      require(Review(maze, {}).answer.cost.has_value(), "the reviewed maze has a route");
  });
}

void add_book(std::string_view name, const BookRequest& request) {
  add_benchmark(fmt::format("book/{}/ours", name), [=](benchmark::State& state) {
    while (state.KeepRunning()) {
      std::ostringstream pdf;
      booklet_of(mazes_in(generate_series(request.recipe())), request, {}).write(pdf);
      require(pdf.view().starts_with("%PDF"), "the book is a PDF");
    }
  });
}

}  // namespace

void add_puzzle_benchmarks() {
  constexpr int side = 500;
  for (const TilingInfo& tiling : tilings) {
    add_review(tiling.name, [&] {
      const Cell size = size_with(tiling.value, side * side, 1);
      return generate(named(generators(), "wilson", "kind"),
                      {.rows = size.row, .cols = size.col, .tiling = tiling.value});
    });
  }
  for (const char* kind : {"empty", "winding", "scatter25"})
    add_review(kind, [=] { return bench_maze(kind, side); });
  add_review("ball", [] { return generate(named(generators(), "ice", "kind"), {side, side}); });
  add_book("class", {.series = {.mazes = most_mazes_in_a_series}});
  add_book("mixed", {.series = {.mazes = most_mazes_in_a_series,
                                .tilings = {Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Polar},
                                .shapes = {nullptr, &maze_shapes()[1], &maze_shapes()[2]}},
                     .layout = {BookStyle::Book}});
}

}  // namespace mazescope
