// A growing list of numbers in which neighbours are alike. Each block keeps only the bits that its own spread
// needs, and any number can still be read at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/buffer.hpp"

namespace mazescope {

class PackedNumbers {
 public:
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t) + blocks_.size() * sizeof(Block); }

  std::uint64_t operator[](std::size_t index) const {
    if (index / block_size == size_ / block_size) return open_[index % block_size];
    const Block& block = blocks_[index / block_size];
    const std::size_t bit = index % block_size * block.bits;
    const std::uint64_t* word = &words_[block.first_word + bit / 64];
    // In two shifts, since one of 64 is undefined.
    const std::uint64_t bits = word[0] >> bit % 64 | word[1] << 1 << (63 - bit % 64);
    return block.least + (bits & ~(~std::uint64_t{0} << block.bits));
  }

  /// It must be below 2^63.
  void push_back(std::uint64_t number) {
    open_[size_++ % block_size] = number;
    if (size_ % block_size == 0) pack();
  }

  void shrink_to_fit() {
    blocks_.shrink_to_fit();
    std::vector<std::uint64_t> exact;
    exact.reserve(words_.size());
    ask_for_huge_pages(exact.data(), words_.size() * sizeof(std::uint64_t));
    exact.assign(words_.begin(), words_.end());
    words_ = std::move(exact);
  }

 private:
  static constexpr std::size_t block_size = 128;
  static constexpr std::size_t spare_words = 2;  // So that reading never needs to ask where the end is.

  struct Block {
    std::uint64_t least;
    std::uint32_t first_word;
    std::uint32_t bits;
  };

  void pack() {
    const std::uint64_t least = std::ranges::min(open_);
    std::uint64_t spread = 0;
    for (std::uint64_t& number : open_) {
      number -= least;
      spread |= number;
    }
    const auto bits = static_cast<std::uint32_t>(std::bit_width(spread));
    std::size_t next_word = words_.size() - spare_words;
    blocks_.push_back({least, static_cast<std::uint32_t>(next_word), bits});
    if (bits == 0) return;
    words_.resize(words_.size() + block_size * bits / 64);
    std::uint64_t word = 0;
    std::uint32_t used = 0;
    for (const std::uint64_t number : open_) {
      word |= number << used;
      used += bits;
      if (used < 64) continue;
      words_[next_word++] = word;
      used -= 64;
      word = number >> (bits - used);
    }
  }

  std::size_t size_ = 0;
  std::vector<Block> blocks_;
  std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(spare_words);
  std::array<std::uint64_t, block_size> open_{};  // The numbers that do not fill a block yet.
};

}  // namespace mazescope
