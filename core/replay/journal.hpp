// What an algorithm changed on the screen, step by step. The algorithm writes it once, and replay_of() plays
// it in both directions without running the algorithm again.
//
// It is four lists that only grow. A record says how far each had come when its step or its check ended.
//
//   records   step 0 | check  check  step 1 | step 2 | ...      a statement and its facts
//   paints    a cell's new look, linked to the look that the cell had before
//   entries   one for each wait in the frontier, with the records at which it began and ended
//   stops     a tree of cells, in which a route is the way from one stop back to its root
#pragma once

#include <deque>
#include <functional>
#include <memory_resource>

#include "core/base/packed_numbers.hpp"
#include "core/replay/script.hpp"
#include "core/rules/ties.hpp"

namespace mazescope {

/// A Cell in half the space.
struct SmallCell {
  SmallCell(Cell cell) : row(static_cast<std::int16_t>(cell.row)), col(static_cast<std::int16_t>(cell.col)) {}
  operator Cell() const { return {row, col}; }

  std::int16_t row;
  std::int16_t col;
};

/// All that a cell shows, in one layer.
struct Look {
  static constexpr Cost no_distance = -1;
  static constexpr std::uint32_t no_parent = ~std::uint32_t{0};

  Cost distance = no_distance;       ///< For a robot see Script::is_robot, and for a mouse RobotLog::texts.
  std::uint32_t parent = no_parent;  ///< As Journal::index_of() gives it.
  Weight weight = plain_floor;
  ThinWalls::Digit walls = 0;
  Shade shade = shade::none;
  std::uint8_t marked_sides = 0;  ///< A bit for each of directions_of() the cell that a walker came in by.

  bool operator==(const Look&) const = default;
};

namespace shade {

/// For a Journal only: the band of the cell's distance, which is not known until the farthest one is.
inline constexpr Shade by_distance = first_region + regions;
inline constexpr Shade waiting_to_be_filled = waiting_from_goal;
inline constexpr Shade filled = distance_bands;

}  // namespace shade

class Journal {
 public:
  /// A place in one of the lists. Place 0 of the paints and of the stops stands for none.
  using Id = std::uint32_t;
  static constexpr Id never = ~Id{0};

  struct Record {
    const Statement* statement;
    Facts facts;
    Id paints;
    Id route_end;
    std::uint32_t frontier_size;
  };

  struct Paint {
    Look look;
    Id previous;
    std::uint32_t index : 29;  ///< As index_of() gives it.
    CellEvent::Kind kind : 3;
  };

  struct Entry {
    SmallCell cell;
    SmallCell next;
    std::int64_t rank;
    std::uint64_t tie;
    Id joined;
    Id left = never;
  };

  struct Stop {
    std::uint32_t index;  ///< As index_of() gives it.
    Id previous;
    std::uint32_t length;
  };

  /// What the last step shows besides its own changes, unless the journal is full.
  struct Ending {
    Sentence sentence;      ///< It follows the step's own.
    std::string_view code;  ///< If there is any, this line is lit in place of the step's own.
    std::optional<Maze> maze;
    std::optional<std::vector<Cell>> route;
    std::vector<LayerId> route_layers;  ///< As in an Answer.
    std::vector<RouteLine> lines;
  };

  /// Once it holds `byte_budget`, the journal ends with the step in hand and ignores the rest.
  explicit Journal(std::string_view title = "",
                   std::size_t byte_budget = std::numeric_limits<std::size_t>::max())
      : title_(title), byte_budget_(byte_budget) {}

  /// A journal that keeps no steps, so that a run of any length fits. It passes each paint on, with the look
  /// before.
  using Watcher = std::function<void(const Paint& paint, const Look& before)>;
  explicit Journal(Watcher watcher) : watcher_(std::move(watcher)), is_full_(true) {}

  /// Call this before any other member, with the maze as it is before step 0. Estimates and layers need the
  /// space.
  void begin(const Script& script, Maze maze, std::shared_ptr<const Space> space = nullptr);

  // These three write nothing if they change nothing.
  void set_weight(Cell cell, Weight weight) { change(cell, &Look::weight, weight); }
  void set_walls(Cell cell, ThinWalls::Digit walls) { change(cell, &Look::walls, walls); }
  void set_shade(Cell cell, Shade shade) { change(cell, &Look::shade, shade); }
  /// Shows the cell as revised until the next step, and then bare.
  void flash(Cell cell);
  /// An event in the cell's history, which leaves its weight and its walls alone. Its kind follows from the
  /// shade, unless it is given.
  void paint(SearchState state, const Look& look, std::optional<CellEvent::Kind> kind = std::nullopt);

  /// The frontier is listed by rank, then by `tie`, and then by `ties`. An entry may also be a door from one
  /// cell to the next, or a box by its corners.
  Id push(Cell cell, Cell next = {}, std::int64_t rank = 0, std::uint64_t tie = 0);
  void remove(Id entry);

  /// Gives the end of a route that is one cell longer.
  Id extend(Id route, SearchState state);
  void show_route(Id route) { route_end_ = route; }

  /// They hold from the next check or step on, until they are set again.
  void set_variables(std::vector<Variable> variables);

  /// Ends a smaller step within the step.
  void check(const Statement& statement, const Facts& facts);
  /// Ends a step. A line that the script lacks is added to its code.
  void step(const Statement& statement, const Facts& facts = {});
  /// The step that ended last is such a landmark.
  void mark_step(Landmark landmark);

  Ending ending;
  std::string warning;  ///< As in a Description.
  Ties ties = Ties::Newest;
  std::optional<Description> description;  ///< In place of what the title and the script would give.
  std::optional<RobotLog> robot;           ///< If the script is a robot's. begin() makes it.

  Description describe() const;
  const Script& script() const { return script_; }
  const Maze& first_maze() const { return first_maze_; }
  const Space* space() const { return space_.get(); }
  /// The layers that have been painted in, in that order.
  const std::vector<LayerId>& layers() const { return layers_; }
  /// States are numbered layer by layer, in reading order.
  std::size_t state_count() const { return latest_paints_.size(); }
  std::uint32_t index_of(SearchState state) const {
    return state.layer * first_maze_.grid.area() + first_maze_.grid.index(state.cell);
  }
  SearchState state_at(std::uint32_t index) const;
  /// How to allocate an array with an item for each state.
  Content content_by_state() const;
  bool is_full() const { return is_full_; }
  bool is_half_full() const { return bytes() > byte_budget_ / 2; }
  /// The place that the next check or step will have among the records.
  Id next_record() const { return records_[0].size(); }
  Cost farthest() const { return farthest_; }
  /// Whether a route ever passes over a cell.
  bool route_leaps() const { return route_leaps_; }
  bool changes_walls() const { return changes_walls_; }
  Id route_end() const { return route_end_; }

  Look look(SearchState state) const { return look(state.cell, latest_paint(state)); }
  Look look(Cell cell, Id paint) const;
  Id latest_paint(SearchState state) const { return latest_paints_[index_of(state)]; }
  Record record(Id id) const;
  /// Record::paints alone.
  Id paints_at(Id record) const;
  std::span<const Variable> variables_at(Id record) const;
  /// The record that ends each step. The step's checks come before it.
  const std::pmr::deque<Id>& steps() const { return steps_; }
  const std::pmr::deque<Paint>& paints() const { return paints_; }
  const std::pmr::deque<Entry>& entries() const { return entries_; }
  const std::pmr::deque<Stop>& stops() const { return stops_; }
  /// As Replay::find().
  std::optional<Step> find(Landmark landmark, Step from, Towards towards) const;
  /// Visits each step that paints the state, latest first, with its look before and the step's last paint.
  void for_each_change(SearchState state,
                       const std::function<void(Step, const Look&, const Paint&)>& visit) const;

 private:
  /// Growing by small pages would take longer than the algorithm does.
  class LargeBlocks : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
      return mazescope::allocate(bytes, Content::Anything);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
      release(block, bytes);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
  };

  void change(Cell cell, std::uint8_t Look::*part, std::uint8_t value);
  std::uint16_t number_of(const Statement& statement);
  std::size_t bytes() const;

  std::string title_;
  std::size_t byte_budget_ = 0;
  Watcher watcher_;
  Script script_;
  std::vector<std::string_view> code_;
  Maze first_maze_;
  std::shared_ptr<const Space> space_;
  std::vector<LayerId> layers_{0};
  std::vector<bool> has_layer_;

  std::vector<Statement> statements_;
  LargeBlocks blocks_;
  std::pmr::monotonic_buffer_resource memory_{&blocks_};
  std::array<PackedNumbers, 9> records_;  // A column for each part, since records in a row are much alike.
  std::pmr::deque<Id> steps_{&memory_};
  std::pmr::deque<Paint> paints_{{Paint()}, &memory_};
  std::pmr::deque<Entry> entries_{&memory_};
  std::pmr::deque<Stop> stops_{{Stop()}, &memory_};
  std::array<std::vector<Step>, 2> landmarks_;
  std::vector<std::pair<Id, std::vector<Variable>>> variables_;  // Each with its first record.

  Buffer<Id> latest_paints_;
  std::vector<Cell> flashing_;
  std::uint32_t frontier_size_ = 0;
  Id route_end_ = 0;
  Cost farthest_ = 0;
  bool route_leaps_ = false;
  bool changes_walls_ = false;
  bool is_full_ = false;
};

/// The journal must have a step.
std::shared_ptr<const Replay> replay_of(std::shared_ptr<const Journal> journal);

}  // namespace mazescope
