#include "core/problems/cases.hpp"

#include <cmath>
#include <set>

#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/problems/input.hpp"
#include "core/problems/mistakes.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

enum class Pattern : std::uint8_t { Noise, Boxes, Serpentine, Chequers, Winding };

struct Plan {
  Cell size;
  Pattern pattern = Pattern::Noise;
  double density = 0;
  bool is_far = false;  ///< With as few markers as can be, at opposite ends.
  /// The share of cells that are starts, or else fires, where the judge allows so many.
  double crowding = 0;
};

class CaseMaker {
 public:
  CaseMaker(const JudgeProblem& problem, Random& random) : problem_(problem), random_(random) {}

  /// Eases the plan until the judge could give the case.
  JudgeCase make(Plan plan) {
    for (int tried = 1;; ++tried, plan.density *= 0.85) {
      plan.size = allowed(plan.size);
      given_ = {std::vector(plan.size.row, std::string(plan.size.col, JudgeCase::floor))};
      if (!problem_.symbols.wall.empty()) draw_walls(plan);
      place_things(plan);
      // Left to chance, the ball could seldom stop on its goal.
      if (info(problem_.rule).rolls && (plan.is_far || random_.chance(0.75))) move_goal_within_reach(plan);
      if (broken_guarantee(problem_, given_).empty()) return given_;
      plan.pattern = tried % 2 == 0 ? Pattern::Noise : Pattern::Boxes;
      if (tried % 12 == 0)
        plan = {plan.size + (tried % 24 == 0 ? Cell{1, 0} : Cell{0, 1}), Pattern::Boxes, 0.3};
    }
  }

  JudgeCase make_any(Cell size) {
    const bool may_be_dense =
        problem_.find == Find::Regions || problem_.breaks.most > 0 || problem_.count == Count::Walls;
    const double densest = may_be_dense ? 0.7 : info(problem_.rule).rolls ? 0.3 : 0.4;
    const double density = random_.chance(0.03) ? 1 : densest * random_.below(8) / 7;
    if (is_plain_walk() && random_.chance(0.25)) return make({size, Pattern::Winding});
    return make({size, random_.chance(0.15) ? Pattern::Boxes : Pattern::Noise, density});
  }

  bool is_plain_walk() const { return problem_.is_plain_search() && !info(problem_.rule).rolls; }

  Cell allowed(Cell size) const {
    const int rows = std::clamp(size.row, problem_.sides.least, problem_.sides.most);
    const int cols =
        std::clamp(size.col, problem_.sides.least, std::min(problem_.sides.most, problem_.most_cells / rows));
    return {rows, problem_.is_square() ? rows : cols};
  }

 private:
  Cell any_cell() { return {random_.below(given_.size().row), random_.below(given_.size().col)}; }

  /// A perfect maze with a few loops, where a route must often turn away from the goal.
  void draw_winding_walls() {
    const Cell rooms{(inside_.rows() + 1) / 2, (inside_.cols() + 1) / 2};
    if (std::min(rooms.row, rooms.col) < 2) return;
    const Recipe recipe{2 * rooms.row + 1, 2 * rooms.col + 1,
                        static_cast<std::uint64_t>(random_.below(1 << 30)), 0.1};
    const Grid walled = generate(named(generators(), "backtracker", "generator"), recipe).grid;
    inside_.for_each([&](Cell cell) {
      // Along an even side, the last rooms are two cells wide.
      const Cell at = cell - inside_.first;
      if (!walled.is_open({std::min(at.row + 1, walled.rows() - 2), std::min(at.col + 1, walled.cols() - 2)}))
        given_[cell] = JudgeCase::wall;
    });
  }

  void move_goal_within_reach(const Plan& plan) {
    Maze maze = maze_of(problem_, given_);
    if (maze.goals.empty()) return;
    const Cell old_goal = std::exchange(maze.goals, {})[0];
    const std::vector<int> distances = Solver(maze).distances();
    std::vector<std::pair<int, Cell>> stops;
    given_.cells().for_each([&](Cell cell) {
      if (const int distance = distances[given_.cells().index(cell)]; distance > 0)
        stops.emplace_back(distance, cell);
    });
    if (stops.empty()) return;
    std::ranges::sort(stops, std::greater());
    const Cell goal = stops[plan.is_far ? 0 : random_.below(stops.size() * 7 / 10 + 1)].second;
    if (problem_.markers == MarkerPlaces::InGrid) return std::swap(given_[old_goal], given_[goal]);
    given_.places[1] = goal;
  }

  void draw_walls(const Plan& plan) {
    // Any open cell of the border would win at once, so the way out lies within an outer wall.
    const bool is_walled =
        (problem_.markers == MarkerPlaces::OffGrid || problem_.markers == MarkerPlaces::Entrance) &&
        std::min(plan.size.row, plan.size.col) > 2 && (plan.is_far || random_.chance(0.7));
    inside_ = is_walled ? CellRange{{1, 1}, plan.size - Cell{1, 1}} : given_.cells();
    given_.cells().for_each([&](Cell cell) {
      const Cell at = cell - inside_.first;
      const bool is_wall = !inside_.contains(cell)          ? plan.is_far || random_.chance(0.8)
                           : plan.pattern == Pattern::Noise ? plan.density > 0 && random_.chance(plan.density)
                           : plan.pattern == Pattern::Serpentine
                               ? at.row % 2 == 1 && at.col != (at.row % 4 == 1 ? inside_.cols() - 1 : 0)
                               : plan.pattern == Pattern::Chequers && (at.row + at.col) % 2 == 1;
      if (is_wall) given_[cell] = JudgeCase::wall;
    });
    if (plan.pattern == Pattern::Winding) draw_winding_walls();
    for (int box = random_.between(1, 6); plan.pattern == Pattern::Boxes && box > 0; --box) {
      const Cell corner = any_cell();
      Cell other = any_cell();
      if (random_.chance(0.6))
        other = random_.chance(0.5) ? Cell{corner.row, other.col} : Cell{other.row, corner.col};
      CellRange::of(corner, other).for_each([&](Cell cell) { given_[cell] = JudgeCase::wall; });
    }
    if (is_walled && plan.is_far)
      given_[{(inside_.rows() - 1) / 2 * 2 + 1, plan.size.col - 1}] = JudgeCase::floor;
  }

  /// Where there is no other thing, and rather on floor than on a wall.
  void put(char symbol, std::optional<Cell> wanted = std::nullopt) {
    for (int tried = 0; tried < 20; ++tried, wanted.reset()) {
      const Cell cell = wanted.value_or(any_cell());
      const bool is_kept = tried < 3 && (given_[cell] == JudgeCase::wall ||
                                         (symbol == JudgeCase::start && !inside_.contains(cell)));
      if ((is_kept && !wanted) || (given_[cell] != JudgeCase::floor && given_[cell] != JudgeCase::wall))
        continue;
      given_[cell] = symbol;
      return;
    }
  }

  int how_many(char symbol, Amount amount, const Plan& plan) {
    const auto area = static_cast<int>(given_.area());
    if (plan.crowding > 0 && symbol != JudgeCase::goal)
      return std::clamp(static_cast<int>(area * plan.crowding), amount.least, amount.most);
    // A fire or a goal along the corridor would end the route there.
    if (plan.pattern == Pattern::Serpentine && symbol != JudgeCase::start) return 1;
    // Baekjoon has PyPy, and on its smaller grids lets a search from each cell pass.
    const bool is_lenient = problem_.judge() == Judge::Baekjoon && problem_.sides.most <= 100;
    const int wanted = plan.is_far     ? 1 + (is_lenient ? area / 200 : 0)
                       : area > 10'000 ? area / 1000
                                       : std::max(random_.pick(std::array{0, 1, 1, 1, 2, 2, 3, 5, area / 3}),
                                                  is_lenient ? area / 200 : 0);
    return std::clamp(wanted, amount.least, amount.most);
  }

  void put_markers(char symbol, std::string_view spelling, Amount amount, const Plan& plan, Cell end) {
    if (spelling.empty()) return;
    for (int i = how_many(symbol, amount, plan); i > 0; --i)
      put(symbol, plan.is_far && i == 1 ? std::optional(end) : std::nullopt);
  }

  /// So that the whole corridor can be walked, and has to be: the last key is in its last row.
  void put_keys_along_serpentine() {
    const auto last = static_cast<int>(problem_.symbols.keys.size()) - 1;
    for (int letter = 0; letter <= last; ++letter) {
      given_[{letter < last ? 0 : (inside_.rows() - 1) / 2 * 2, 2 + letter}] =
          static_cast<char>('a' + letter);
      if (!problem_.symbols.doors.empty())
        given_[{letter < last ? 2 : 1, 2 + letter}] = static_cast<char>('A' + letter);
    }
  }

  void put_keys(const Plan& plan) {
    const JudgeSymbols& symbols = problem_.symbols;
    const auto most = static_cast<int>(symbols.keys.size());
    const int letters =
        given_.area() > 400 ? most : std::min(most, random_.pick(std::array{1, 1, 2, 2, 3, 4, 6}));
    // Where the amounts are free, a key may lack its door and a door its key, and any letters may be used.
    const bool is_free = problem_.keys.least == 0 && !plan.is_far;
    const int first = is_free ? random_.between(0, most - letters) : 0;
    for (int letter = first; letter < first + letters; ++letter) {
      for (int i = is_free ? random_.pick(std::array{0, 1, 1, 1, 2}) : 1; i > 0; --i)
        put(static_cast<char>('a' + letter));
      const int doors = is_free ? random_.between(0, 1 + static_cast<int>(given_.area()) / (4 * letters)) : 1;
      for (int i = symbols.doors.empty() ? 0 : doors; i > 0; --i) put(static_cast<char>('A' + letter));
    }
  }

  void place_things(const Plan& plan) {
    const JudgeSymbols& symbols = problem_.symbols;
    if (symbols.wall.empty()) inside_ = given_.cells();
    const Cell last = inside_.end - Cell{1, 1};
    // The runner keeps just ahead of the fire.
    const Cell first = inside_.first + Cell{0, symbols.fire.empty() || inside_.cols() == 1 ? 0 : 1};
    put_markers(JudgeCase::start, symbols.start, problem_.starts, plan, first);
    put_markers(JudgeCase::goal, symbols.goal, problem_.goals, plan, last);
    put_markers(JudgeCase::fire, symbols.fire, any_number, plan, inside_.first);
    if (!symbols.keys.empty())
      plan.pattern == Pattern::Serpentine ? put_keys_along_serpentine() : put_keys(plan);
    if (!symbols.weights.empty()) {
      given_.cells().for_each([&](Cell cell) {
        if (given_[cell] == JudgeCase::floor)
          given_[cell] = plan.is_far ? '9' : random_.pick(std::string_view(".23456789"));
      });
    }
    for (int i = 0; i < problem_.given_places(); ++i)
      given_.places.push_back(!plan.is_far ? any_cell() : i == 0 ? first : last);
    for (const Cell place :
         problem_.markers == MarkerPlaces::Corners ? std::vector{first, last} : given_.places)
      if (!problem_.markers_may_be_walls || plan.is_far || random_.chance(0.7))
        given_[place] = JudgeCase::floor;
    if (!problem_.gives_breaks()) return;
    const int most = problem_.most_breaks_in(given_);
    given_.breaks =
        plan.is_far ? most
                    : std::min(most, random_.pick(std::array{1, 1, 1, 2, 2, 3, 5, random_.between(1, most)}));
  }

  const JudgeProblem& problem_;
  Random& random_;
  JudgeCase given_;
  CellRange inside_;
};

/// Most random grids have no route, or one that teaches nothing.
JudgeCase nontrivial_case(const JudgeProblem& problem, Cell size, Random& random) {
  for (int tried = 0;; ++tried) {
    JudgeCase given = random_case(problem, size, random);
    const std::string answer = expected_output(problem, {given});
    if (tried == 3 || (answer != problem.none && answer != "0" && answer != "1") || random.chance(0.3))
      return given;
  }
}

/// Cases on which the rare mistakes show, spread evenly over the ways of making them.
std::vector<JudgeInput> exposing_inputs(const JudgeProblem& problem, std::size_t count, Random& random,
                                        const Progress& progress) {
  std::vector<std::pair<KnownMistake, std::size_t>> wanted;  // With the number of cases found.
  for (const KnownMistake& mistake : known_mistakes(problem)) {
    if (mistake.is_rare) wanted.emplace_back(mistake, 0);
  }
  const std::size_t enough = wanted.empty() ? 0 : (count + wanted.size() - 1) / wanted.size();
  // Rolls need room to differ in length.
  const bool rolls = info(problem.rule).rolls;
  const std::size_t most_tries = std::min<std::size_t>(rolls ? 60 * count + 2000 : 30 * count, 50'000);
  std::vector<JudgeInput> inputs;
  for (std::size_t tried = 0; tried < most_tries && !wanted.empty() && inputs.size() < count; ++tried) {
    progress.check();
    const int most = (tried % 2 == 0 ? 5 : 9) + (rolls ? 4 : 0);
    JudgeCase given = random_case(
        problem, {random.between(rolls ? 5 : 2, most), random.between(rolls ? 5 : 3, most + 1)}, random);
    const auto mistake = wanted.begin() + random.below(wanted.size());
    if (!mistake->first.shows_on(given)) continue;
    inputs.push_back({std::move(given)});
    if (++mistake->second == enough) wanted.erase(mistake);
  }
  return inputs;
}

/// The first is of the largest size, with a route that winds through half of its cells.
std::vector<JudgeInput> large_inputs(const JudgeProblem& problem, Random& random) {
  CaseMaker maker(problem, random);
  const int most = problem.sides.most;
  const int side = std::min(most, static_cast<int>(std::sqrt(problem.most_cells)));
  const int modest = std::min(side, 100);
  const bool breaks_walls = problem.breaks.most > 0 || problem.count == Count::Walls;
  double thick = breaks_walls ? 0.45 : 0.2;
  if (problem.find == Find::Regions) thick = 0.4;
  std::vector<Plan> plans{{{side, side}, Pattern::Noise, 0, true},
                          {{side, side}, Pattern::Serpentine, 0, true},
                          {{side, side}, Pattern::Noise, thick, problem.find == Find::Goal},
                          {{most, 1}, Pattern::Noise, 0, true},
                          {{1, most}, Pattern::Noise, 0, true},
                          {{modest - 1, modest}, Pattern::Noise, thick / 2},
                          {{modest, modest - 2}, Pattern::Boxes}};
  // The judge's largest size is reached in stages, whose times tell a slow language from a slow algorithm.
  for (const int lesser : {100, 316}) {
    if (side > lesser)
      plans.insert(plans.end(), {{{lesser, lesser}, Pattern::Noise, 0, true},
                                 {{lesser, lesser}, Pattern::Serpentine, 0, true},
                                 {{lesser, lesser}, Pattern::Noise, thick, problem.find == Find::Goal}});
  }
  const bool has_many_sources =
      !problem.symbols.fire.empty() || (!problem.symbols.start.empty() && problem.starts.most > 1);
  for (const int length :
       has_many_sources&& side > modest ? std::set{modest, std::min(side, 316), side} : std::set<int>())
    plans.insert(plans.begin(), {{.size = {length, length}, .is_far = true, .crowding = 0.5},
                                 {.size = {length, length}, .is_far = true, .crowding = 0.01}});
  if (maker.is_plain_walk()) plans.push_back({{side, side}, Pattern::Winding, 0, true});
  if (problem.find == Find::Regions) plans.push_back({{side, side}, Pattern::Chequers, thick});
  if (breaks_walls) plans.push_back({{modest, modest}, Pattern::Noise, 1, true});
  std::vector<JudgeInput> inputs;
  inputs.reserve(plans.size());
  for (const Plan& plan : plans) inputs.push_back({maker.make(plan)});
  const auto winding = std::ranges::find(plans, Pattern::Serpentine, &Plan::pattern) - plans.begin();
  std::rotate(inputs.begin(), inputs.begin() + winding, inputs.begin() + winding + 1);
  if (problem.repeat == Repeat::Once) return inputs;
  inputs.push_back({maker.make({{modest, modest}, Pattern::Noise, thick}), maker.make_any({4, 5})});
  inputs.emplace_back(100);
  for (JudgeCase& given : inputs.back()) given = maker.make_any({random.between(1, 7), random.between(1, 7)});
  return inputs;
}

}  // namespace

JudgeCase random_case(const JudgeProblem& problem, Cell size, Random& random) {
  return CaseMaker(problem, random).make_any(size);
}

std::vector<JudgeInput> make_inputs(const JudgeProblem& problem, std::size_t count, Random& random,
                                    const Progress& progress, bool has_large_ones) {
  std::vector<JudgeInput> large = has_large_ones ? large_inputs(problem, random) : std::vector<JudgeInput>();
  large.resize(std::min(large.size(), std::max<std::size_t>(count / 5, 1)));
  std::vector<JudgeInput> inputs = exposing_inputs(problem, count / 4, random, progress);
  if (count >= 10) inputs.push_back(read_input(problem, problem.example).cases);
  for (const std::string_view text : problem.hard_cases) {
    if (text.empty() || count < 20) continue;
    const JudgeCase given = read_input(problem, text).cases[0];
    JudgeCase mirrored = given;
    given.cells().for_each([&](Cell cell) { mirrored[{cell.col, cell.row}] = given[cell]; });
    inputs.insert(inputs.end(), {JudgeInput{given}, JudgeInput{mirrored}});
  }
  constexpr auto edge_shapes =
      std::to_array<Cell>({{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 6}, {6, 1}, {2, 3}, {3, 2}, {3, 3}});
  const int least = problem.sides.least;
  for (std::size_t i = 0; inputs.size() + large.size() < count; ++i) {
    progress.check();
    const auto any_size = [&](int most) {
      const int rows = random.between(least, std::max(most, least + 1));
      return Cell{rows, i % 3 == 0 ? rows : random.between(least, std::max(most, least + 1))};
    };
    JudgeInput& input = inputs.emplace_back();
    if (i < std::min(2 * edge_shapes.size(), count / 4)) {
      // Twice, since the edges of an answer are all floor, and as little floor as may be.
      input.push_back(CaseMaker(problem, random)
                          .make({edge_shapes.at(i / 2), Pattern::Noise, static_cast<double>(i % 2)}));
    } else if (problem.repeat != Repeat::Once && i % 5 == 0) {
      for (int left = random.between(2, 4); left > 0; --left)
        input.push_back(nontrivial_case(problem, any_size(5), random));
    } else {
      input.push_back(nontrivial_case(problem, any_size(std::array{4, 6, 9, 16}.at(i % 4)), random));
    }
  }
  if (has_large_ones) inputs.insert(inputs.end(), large.begin() + 1, large.end());
  std::ranges::stable_sort(inputs, {}, [](const JudgeInput& input) { return area_of(input); });
  if (has_large_ones) inputs.push_back(std::move(large.front()));
  return inputs;
}

}  // namespace mazescope
