// One bit a cell, in lines, to find the next wall or jump point 56 cells at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/rules/board.hpp"

namespace mazescope {

static_assert(std::endian::native == std::endian::little, "scans read words at any byte");

/// Lines and positions are a grid's rows and columns, or the reverse. Both may be -1 or one past the end.
class Bitboard {
 public:
  /// A line for each row, with a bit for each wall, the rim included.
  static Bitboard walls_of(const Board& board);
  Bitboard transposed() const;

  /// Adds the points where a walker who follows a line in direction `sign` passes the end of a wall
  /// in the next line to either side.
  Bitboard with_wall_ends(int sign) const;

  bool test(int line, int position) const {
    return (words_[bit(line, position) / 64] & mask(line, position)) != 0;
  }

  void assign(int line, int position, bool value) {
    std::uint64_t& word = words_[bit(line, position) / 64];
    word = value ? word | mask(line, position) : word & ~mask(line, position);
  }

  /// How far it is to the next set bit after `position`. The rim ends every scan.
  int ahead(int line, int position) const {
    const std::size_t origin = bit(line, position);
    for (std::size_t from = origin + 1;; from += scan_width) {
      const std::uint64_t bits = load(from / 8) >> from % 8;
      if (bits != 0) return static_cast<int>(from - origin) + std::countr_zero(bits);
    }
  }

  /// How far it is back to the last set bit before `position`.
  int behind(int line, int position) const {
    const std::size_t origin = bit(line, position);
    for (std::size_t from = origin - 1;; from -= scan_width) {
      const std::uint64_t bits = load(from / 8 - 7) << (7 - from % 8);
      if (bits != 0) return static_cast<int>(origin - from) + std::countl_zero(bits);
    }
  }

 private:
  static constexpr int scan_width = 56;

  Bitboard(std::size_t line_blocks, std::size_t line_words)
      : line_blocks_(line_blocks),
        line_words_(line_words),
        words_(line_blocks * 64 * line_words, ~std::uint64_t{0}) {}

  std::size_t bit(int line, int position) const {
    return (line + Board::rim) * line_words_ * 64 + (position + Board::rim);
  }
  std::uint64_t mask(int line, int position) const { return std::uint64_t{1} << bit(line, position) % 64; }

  std::uint64_t load(std::size_t byte) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(words_.data()) + byte, sizeof bits);
    return bits;
  }

  std::size_t line_blocks_;  // Lines come in blocks of 64, to be transposed a square at a time.
  std::size_t line_words_;
  std::vector<std::uint64_t> words_;
};

}  // namespace mazescope
