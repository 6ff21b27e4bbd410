// Tunnels, stairs and wraps: passages, in both directions, between floor cells that share no side.
#pragma once

#include <memory>
#include <vector>

#include "core/maze/tiling.hpp"

namespace mazescope {

struct Maze;

enum class LinkKind : std::uint8_t { Tunnel, Stairs, Wrap };

struct LinkInfo {
  LinkKind value;
  std::string_view name;
  std::string_view plural;
  std::string_view summary;
};

inline constexpr std::array<LinkInfo, 3> link_kinds{{
    {LinkKind::Tunnel, "tunnel", "tunnels", "It passes under one cell, along a row or a column."},
    {LinkKind::Stairs, "stairs", "stairs",
     "They join any two cells. Unlike a portal, they need not be taken."},
    {LinkKind::Wrap, "wrap", "wraps", "It joins the two ends of a row or a column."},
}};

constexpr const LinkInfo& info(LinkKind kind) { return link_kinds.at(static_cast<std::size_t>(kind)); }

/// The direction must be that of a link.
constexpr LinkKind kind_of(Direction way) {
  return is_stairs(way) ? LinkKind::Stairs : is_tunnel(way) ? LinkKind::Tunnel : LinkKind::Wrap;
}

inline constexpr std::size_t most_stairs_on_a_cell = 24;

struct Link {
  LinkKind kind;
  Cell one;
  Cell other;

  auto operator<=>(const Link&) const = default;
  /// The cell that a tunnel passes under.
  Cell middle() const { return {(one.row + other.row) / 2, (one.col + other.col) / 2}; }
};

/// It never changes, and copies share it.
class Links {
 public:
  Links() = default;
  /// Of two between the same cells the first is kept, and so are the first stairs up to a cell's limit.
  explicit Links(std::vector<Link> links);

  bool operator==(const Links& other) const {
    return index_ == other.index_ || std::ranges::equal(all(), other.all());
  }
  bool empty() const { return index_ == nullptr; }
  bool has(LinkKind kind) const { return std::ranges::binary_search(all(), kind, {}, &Link::kind); }
  /// One kind that is among them, such as "tunnels". There must be some.
  std::string_view plural_name() const { return info(all()[0].kind).plural; }
  /// By kind, and then in reading order. So are the two ends of each.
  std::span<const Link> all() const { return empty() ? std::span<const Link>() : index_->links; }
  std::span<const Link> of(LinkKind kind) const {
    return std::ranges::equal_range(all(), kind, {}, &Link::kind);
  }
  std::vector<Link> list() const { return {all().begin(), all().end()}; }

  /// The cell's links, as sides that have no wall, in the order in which they are tried.
  std::span<const CellSide> from(Cell cell) const {
    return empty() ? std::span<const CellSide>() : look_up(cell);
  }
  /// The tunnel or the wrap that leaves the cell through that side. Null if there is none.
  const CellSide* through_side(Cell cell, Direction side) const;
  /// Null unless a link joins the two.
  const CellSide* between(Cell from, Cell to) const;
  /// The neighbour that a move between the cells sets out towards, or for any other move `to`. Stairs have
  /// none.
  std::optional<Cell> first_step(Cell from, Cell to) const;

 private:
  struct Index {
    std::vector<Link> links;
    std::vector<Cell> ends;      // In reading order.
    std::vector<CellSide> ways;  // From each of those.
  };

  std::span<const CellSide> look_up(Cell cell) const;

  std::shared_ptr<const Index> index_;
};

/// Floors are of one size, and lie in rows with cells outside the shape between them. Only a printed maze has
/// more than one row of them.
struct Floors {
  static constexpr int most = 64;

  int count = 1;
  int across = 1;
  Cell gap;

  bool operator==(const Floors&) const = default;
  // Each takes the size of the whole maze. Floors count from 0.
  Cell size_of_one(Cell whole) const;
  CellRange cells_of(int floor, Cell whole) const;
  int floor_of(Cell cell, Cell whole) const;
  /// Where the cell lies once the floors have that other arrangement.
  Cell place_among(const Floors& other, Cell cell, Cell whole) const;
};

/// So many floors side by side, if the maze's shape has them.
std::optional<Floors> find_floors(const Maze& maze, int count);
/// The same maze, with so many floors to a row, and such gaps between them.
Maze with_floors_arranged(const Maze& maze, int across, Cell gap);

/// Why the maze cannot have that link, as a clause that follows its name. Empty if it can.
std::string fault_of(const Link& link, const Maze& maze);
Maze without_links(Maze maze);
/// Removes the links, and the floors, that an edit has spoilt.
void tidy_links(Maze& maze);

}  // namespace mazescope
