// Makes one row at a time, and remembers only which rooms of that row are connected.
#include "core/generate/detail/disjoint_sets.hpp"
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace sweeping {

constexpr Statement begin{"for each row:", "Each room of the first row is a set of its own."};
constexpr Statement across{"  join neighbours in two sets, by chance",
                           "Joined {cell} to {next}, which merges their sets."};
constexpr Statement down{"  open doors down: one or more a set",
                         "Opened the door down from {cell}, which carries its set on to {next}."};
constexpr Statement next_row{"  other rooms below begin new sets",
                             "In row {row}, each room with no door above is a new set.", "",
                             Landmark::WaveEnd};
constexpr Statement last{"in the last row, join all the sets",
                         "Joined {cell} to {next}, since the last row must leave one set."};
constexpr auto code =
    std::to_array<std::string_view>({begin.code, across.code, down.code, next_row.code, last.code});
constexpr Script script{.code = code,
                        .frontier = "rows to do",
                        .frontier_order = "top first",
                        .entry = "row {row}",
                        .sets = "Sets"};

class Eller {
 public:
  Eller(Rooms& rooms, Random& random, RoomJournal* journal)
      : rooms_(rooms),
        random_(random),
        journal_(journal),
        cols_(rooms.cols()),
        sets_(cols_),
        births_(cols_) {}

  void run() {
    if (journal_ != nullptr) journal_->begin(script);
    for (int row = rooms_.rows() - 1; journal_ != nullptr && row >= 0; --row) journal_->push({row, 0});
    for (int row = 0; row < rooms_.rows(); ++row) {
      begin_row(row);
      join_across(row);
      if (row + 1 < rooms_.rows()) open_doors_down(row);
    }
  }

 private:
  void begin_row(int row) {
    for (int col = 0; col < cols_; ++col) {
      if (rooms_.is_open({row, col})) continue;
      births_[col] = born_++;
      if (journal_ != nullptr) journal_->open({row, col}, shade::of_region(births_[col]));
    }
    if (journal_ == nullptr) return;
    journal_->pop();
    journal_->step(row == 0 ? begin : next_row, {row, 0}, {row, cols_ - 1});
  }

  void join_across(int row) {
    const bool is_last = row + 1 == rooms_.rows();
    for (int col = 1; col < cols_; ++col) {
      const std::size_t one = sets_.root_of(col - 1);
      const std::size_t other = sets_.root_of(col);
      if (one == other || (!is_last && random_.chance(0.5))) continue;
      const Cell room{row, col - 1};
      const CellSide door = sides::of_square(room, Direction::Right);
      rooms_.join(room, door);
      const std::size_t elder = std::min(births_[one], births_[other]);
      births_[sets_.join(one, other)] = elder;
      if (journal_ == nullptr) continue;
      journal_->open(door, shade::of_region(elder));
      for (const Cell end : {room, door.beyond}) journal_->flood(end, shade::of_region(elder));
      journal_->step(is_last ? last : across, room, door.beyond);
    }
  }

  void open_doors_down(int row) {
    // Each set's one certain door is drawn evenly from its rooms.
    std::vector<int> sizes(cols_);
    std::vector<int> certain(cols_);
    for (int col = 0; col < cols_; ++col) {
      if (const std::size_t root = sets_.root_of(col); random_.below(++sizes[root]) == 0) certain[root] = col;
    }
    DisjointSets below(cols_);
    std::vector<std::size_t> births_below(cols_);
    for (int col = 0; col < cols_; ++col) {
      const std::size_t root = sets_.root_of(col);
      if (col != certain[root] && !random_.chance(1.0 / 3)) continue;
      const CellSide door = sides::of_square({row, col}, Direction::Down);
      rooms_.join({row, col}, door);
      births_below[col == certain[root] ? below.root_of(col)
                                        : below.join(below.root_of(certain[root]), col)] = births_[root];
      if (journal_ == nullptr) continue;
      journal_->flood(door.beyond, shade::of_region(births_[root]));
      journal_->step(down, {row, col}, door.beyond);
    }
    sets_ = std::move(below);
    births_ = std::move(births_below);
  }

  Rooms& rooms_;
  Random& random_;
  RoomJournal* journal_;
  int cols_;
  DisjointSets sets_;                // Of the columns of the current row.
  std::vector<std::size_t> births_;  // By root, how many sets began before this one. That gives its colour.
  std::size_t born_ = 0;
};

}  // namespace sweeping

}  // namespace

void eller(Rooms& rooms, Random& random, RoomJournal* journal) {
  sweeping::Eller(rooms, random, journal).run();
}

}  // namespace mazescope
