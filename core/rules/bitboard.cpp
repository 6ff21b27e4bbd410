#include "core/rules/bitboard.hpp"

#include <array>

namespace mazescope {
namespace {

/// A bit for each of eight weights, set where it is a wall.
std::uint8_t wall_bits(const Weight* weights) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, weights, sizeof bytes);
  const std::uint64_t top_bit_of_walls = ~(bytes + 0x7F7F7F7F7F7F7F7F) & 0x8080808080808080;
  return static_cast<std::uint8_t>((top_bit_of_walls * 0x0002040810204081) >> 56);
}

/// Swaps ever smaller squares across the diagonal.
void transpose(std::array<std::uint64_t, 64>& square) {
  std::uint64_t low_halves = 0xFFFFFFFF;
  for (int half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
    for (int first = 0; first < 64; first += 2 * half) {
      for (int line = first; line < first + half; ++line) {
        const std::uint64_t difference = ((square[line] >> half) ^ square[line + half]) & low_halves;
        square[line] ^= difference << half;
        square[line + half] ^= difference;
      }
    }
  }
}

}  // namespace

Bitboard Bitboard::walls_of(const Board& board) {
  const auto words_for = [](int cells) { return static_cast<std::size_t>(cells + 2 * Board::rim) / 64 + 1; };
  Bitboard walls(words_for(board.rows()), words_for(board.cols()));
  auto* bytes = reinterpret_cast<std::uint8_t*>(walls.words_.data());
  for (int top = 0; top < board.rows(); top += 64) {
    const int bottom = std::min(top + 64, board.rows());
    for (int col = 0; col < board.cols(); col += Board::strip_width) {
      const Weight* strip = &board.weights()[board.node({top, col})];
      for (int row = top; row < bottom; ++row, strip += Board::strip_width)
        bytes[walls.bit(row, col) / 8] = wall_bits(strip);
    }
  }
  return walls;
}

Bitboard Bitboard::transposed() const {
  Bitboard result(line_words_, line_blocks_);
  std::array<std::uint64_t, 64> square{};
  for (std::size_t block = 0; block < line_blocks_; ++block) {
    for (std::size_t word = 0; word < line_words_; ++word) {
      for (std::size_t i = 0; i < 64; ++i) square[i] = words_[(block * 64 + i) * line_words_ + word];
      transpose(square);
      for (std::size_t i = 0; i < 64; ++i) result.words_[(word * 64 + i) * line_blocks_ + block] = square[i];
    }
  }
  return result;
}

Bitboard Bitboard::with_wall_ends(int sign) const {
  const auto wall_ends = [&](std::size_t word) {
    const std::uint64_t one_cell_back =
        sign > 0 ? words_[word] << 1 | words_[word - 1] >> 63 : words_[word] >> 1 | words_[word + 1] << 63;
    return one_cell_back & ~words_[word];
  };
  Bitboard result = *this;
  for (std::size_t word = 2 * line_words_; word < words_.size() - 2 * line_words_; ++word) {
    result.words_[word] |= wall_ends(word - line_words_) | wall_ends(word + line_words_);
  }
  return result;
}

}  // namespace mazescope
