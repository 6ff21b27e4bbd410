// Mazes of one size differ widely in difficulty. So each place in the series has a difficulty to aim at, and
// takes the nearest of many tries. A try that misses is kept for the later places.
#include "core/generate/series.hpp"

#include <map>
#include <set>

#include "core/analysis/design.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

int cells_of(Cell size) { return size.row * size.col; }

/// Equal mazes of one form have equal ones.
std::size_t fingerprint_of(const Maze& maze) {
  std::string digits = to_string(maze.grid.size());
  maze.for_each_cell([&](Cell cell) { digits += static_cast<char>(maze.walls.digit(cell)); });
  for (const Link& link : maze.links.all()) digits += to_string(link.one) + to_string(link.other);
  return std::hash<std::string>()(digits);
}

/// Makes mazes of one form, and learns which size gives which difficulty.
class Tries {
 public:
  struct Try {
    Cell size;
    std::uint64_t seed;
    std::int64_t difficulty;
    std::size_t fingerprint;
  };

  Tries(const SeriesRecipe& recipe, MazeForm form, Random& random, const Progress& progress)
      : recipe_(recipe), form_(form), random_(random), progress_(progress.quiet()) {}

  const std::vector<Try>& all() const { return tries_; }

  Try add(Cell size) {
    const std::uint64_t seed = random_.below(std::numeric_limits<int>::max());
    const Maze maze = make(size, seed);
    const std::int64_t difficulty = solutions_of(maze, progress_).difficulty.value();
    constexpr double weight_of_the_latest = 0.2;
    difficulty_a_cell_ = std::lerp(difficulty_a_cell_, static_cast<double>(difficulty) / cells_of(size),
                                   tries_.empty() ? 1 : weight_of_the_latest);
    return tries_.emplace_back(Try{size, seed, difficulty, fingerprint_of(maze)});
  }

  /// Of those between the recipe's two, the size that is likeliest to give the difficulty.
  Cell size_for_difficulty(double difficulty) {
    const double first = std::sqrt(cells_of(recipe_.first_size));
    const double last = std::sqrt(cells_of(recipe_.last_size));
    const double share =
        first == last
            ? 0
            : std::clamp((std::sqrt(difficulty / difficulty_a_cell_) - first) / (last - first), 0.0, 1.0);
    // Each side is rounded at random, since one size of squares gives only odd difficulties or only even
    // ones.
    const auto side = [&](int from, int to) {
      const double length = std::lerp(from, to, share);
      return static_cast<int>(length) + (random_.chance(length - std::floor(length)) ? 1 : 0);
    };
    return {side(recipe_.first_size.row, recipe_.last_size.row),
            side(recipe_.first_size.col, recipe_.last_size.col)};
  }

  SeriesMaze maze_of(const Try& one) { return {make(one.size, one.seed), form_, one.size, one.difficulty}; }

 private:
  Maze make(Cell size, std::uint64_t seed) {
    const auto [known, is_new] = recipes_.try_emplace(size);
    if (is_new) known->second = recipe_for(size);
    known->second.seed = seed;
    return generate(*recipe_.kind, known->second, progress_);
  }

  Recipe recipe_for(Cell size) const {
    const auto [tiling, shape] = form_;
    if (shape != nullptr) {
      size = size_for(*shape, tiling, std::max(cells_of(size), shape->fewest_cells_on(tiling)));
    } else if ((recipe_.tallness && recipe_.links.floors == 1) || info(tiling).has_rings) {
      size = size_with(tiling, cells_of(size), recipe_.tallness.value_or(1));
    }
    Recipe recipe{.rows = size.row, .cols = size.col, .tiling = tiling, .links = recipe_.links};
    if (shape != nullptr) recipe.mask = outline_of(*shape, tiling, size, Fit::Whole, progress_).maze;
    return recipe;
  }

  const SeriesRecipe& recipe_;
  MazeForm form_;
  Random& random_;
  Progress progress_;
  std::map<Cell, Recipe> recipes_;  // By size.
  std::vector<Try> tries_;
  double difficulty_a_cell_ = 1;
};

class SeriesMaker {
 public:
  SeriesMaker(SeriesRecipe recipe, const Progress& progress)
      : recipe_(std::move(recipe)), random_(recipe_.seed), progress_(progress) {
    if (cells_of(recipe_.first_size) > cells_of(recipe_.last_size))
      std::swap(recipe_.first_size, recipe_.last_size);
  }

  std::vector<SeriesMaze> make() {
    const double easiest = difficulty_at_end(0, 1);
    const double hardest = std::max(difficulty_at_end(last_place(), -1), easiest);
    const double step = (hardest - easiest) / std::max(last_place(), 1);
    std::vector<SeriesMaze> series;
    for (int place = 0; place <= last_place(); ++place) {
      progress_.report(place, recipe_.mazes);
      series.push_back(choose(place, easiest + step * place, std::max(step / 5, 1.0)));
      series.back().lacks_its_shape = series.back().form.shape != shape_asked_at(place);
    }
    // This moves a maze only if no try came near its aim.
    std::ranges::stable_sort(series, {}, &SeriesMaze::difficulty);
    return series;
  }

 private:
  int last_place() const { return recipe_.mazes - 1; }
  const MazeShape* shape_asked_at(int place) const { return recipe_.shapes[place % recipe_.shapes.size()]; }

  MazeForm form_at(int place) const {
    const Tiling tiling = recipe_.tilings[place % recipe_.tilings.size()];
    const MazeShape* shape = shape_asked_at(place);
    const double cells = std::lerp(cells_of(recipe_.first_size), cells_of(recipe_.last_size),
                                   1.0 * place / std::max(last_place(), 1));
    return {tiling, shape != nullptr && cells >= shape->fewest_cells_on(tiling) ? shape : nullptr};
  }

  Tries& tries_at(int place) {
    return tries_.try_emplace(form_at(place), recipe_, form_at(place), random_, progress_).first->second;
  }

  /// A difficulty that is fairly low for the first size, or fairly high for the last, and that each form near
  /// that end can reach. `inward` is 1 from the first place, and -1 from the last.
  double difficulty_at_end(int end, int inward) {
    constexpr std::size_t samples = 12;
    const Cell size = inward > 0 ? recipe_.first_size : recipe_.last_size;
    std::set<MazeForm> sampled;
    std::int64_t innermost = std::numeric_limits<std::int64_t>::min();
    for (int place = end; std::abs(place - end) <= last_place() / 12; place += inward) {
      if (!sampled.insert(form_at(place)).second) continue;
      std::array<std::int64_t, samples> found{};
      for (std::int64_t& one : found) one = inward * tries_at(place).add(size).difficulty;
      std::ranges::sort(found);
      innermost = std::max(innermost, found[samples / 4]);
    }
    return static_cast<double>(inward * innermost);
  }

  SeriesMaze choose(int place, double aim, double tolerance) {
    constexpr int most_tries = 300;
    // Both are larger than any difficulty.
    constexpr double tie_penalty = 1e7;
    constexpr double repeat_penalty = 1e8;
    Tries& tries = tries_at(place);
    std::optional<Cell> fixed_size;
    if (place == 0 || place == last_place()) fixed_size = place == 0 ? recipe_.first_size : recipe_.last_size;
    Tries::Try best{};
    double least_miss = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Tries::Try& one) {
      double miss = std::abs(static_cast<double>(one.difficulty) - aim);
      if (miss >= least_miss || one.size != fixed_size.value_or(one.size)) return;
      if (const auto tie = taken_.find(one.difficulty); tie != taken_.end())
        miss += tie->second.contains(one.fingerprint) ? repeat_penalty : tie_penalty;
      if (miss < least_miss) std::tie(best, least_miss) = std::pair(one, miss);
    };
    std::ranges::for_each(tries.all(), consider);
    for (int tried = 0; tried < most_tries && least_miss > tolerance; ++tried)
      consider(tries.add(fixed_size ? *fixed_size : tries.size_for_difficulty(aim)));
    taken_[best.difficulty].insert(best.fingerprint);
    return tries.maze_of(best);
  }

  SeriesRecipe recipe_;
  Random random_;
  const Progress& progress_;
  std::map<MazeForm, Tries> tries_;
  std::map<std::int64_t, std::set<std::size_t>> taken_;  // The fingerprints of each difficulty.
};

}  // namespace

std::vector<SeriesMaze> generate_series(const SeriesRecipe& recipe, const Progress& progress) {
  if (recipe.mazes < 1 || recipe.mazes > most_mazes_in_a_series)
    throw Error("a booklet has from 1 to {} mazes, not {}", most_mazes_in_a_series, recipe.mazes);
  const auto [least, most] =
      std::minmax({recipe.first_size.row, recipe.first_size.col, recipe.last_size.row, recipe.last_size.col});
  if (least < 2 || most > longest_side_in_a_series)
    throw Error("each side of a booklet's mazes is from 2 to {} cells", longest_side_in_a_series);
  for (const MazeShape* shape : recipe.shapes) {
    if (const std::string objection = objection_to({.tiling = Tiling::Square, .shape = shape}, *recipe.kind);
        !objection.empty())
      throw Error("{}", objection);
  }
  return SeriesMaker(recipe, progress).make();
}

std::string objection_to(MazeForm form, const SeriesMaze& maze, const SeriesRecipe& recipe) {
  if (form.shape != nullptr && cells_of(maze.size) < form.shape->fewest_cells_on(form.tiling))
    return fmt::format("a {} of so few {} cells could not be recognised", form.shape->name,
                       lowercase(info(form.tiling).label));
  return objection_to({.tiling = form.tiling, .shape = form.shape, .links = recipe.links}, *recipe.kind);
}

SeriesMaze another_in_series(const SeriesRecipe& recipe, std::span<const SeriesMaze> series,
                             std::size_t place, MazeForm form, std::uint64_t seed, const Progress& progress) {
  constexpr int most_tries = 3000;
  const SeriesMaze& old = series[place];
  const auto gap_to = [&](std::size_t other) {
    return other < series.size() ? std::abs(series[other].difficulty - old.difficulty) : old.difficulty / 2;
  };
  // It stays in the nearer half of each gap, so that the series still rises, and about evenly.
  const std::int64_t least = old.difficulty - gap_to(place - 1) / 2;
  const std::int64_t most = old.difficulty + gap_to(place + 1) / 2;
  // Another form may need a size beyond the recipe's.
  SeriesRecipe roomier = recipe;
  roomier.first_size = {std::max(old.size.row * 2 / 3, 2), std::max(old.size.col * 2 / 3, 2)};
  roomier.last_size = {old.size.row * 3 / 2, old.size.col * 3 / 2};
  Random random(seed);
  Tries tries(roomier, form, random, progress);
  for (int tried = 0; tried < most_tries; ++tried) {
    constexpr int tries_at_its_own_size = 50;
    const Tries::Try one = tries.add(tried < tries_at_its_own_size
                                         ? old.size
                                         : tries.size_for_difficulty(static_cast<double>(old.difficulty)));
    if (one.difficulty < least || one.difficulty > most) continue;
    SeriesMaze another = tries.maze_of(one);
    if (std::ranges::count(series, another.maze, &SeriesMaze::maze) == 0) return another;
  }
  throw Error("no other such maze was found that fits between its neighbours in difficulty");
}

}  // namespace mazescope
