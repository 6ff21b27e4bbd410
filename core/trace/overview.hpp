// A search reduced to blocks of 2 x 2, 4 x 4 and so on, so that a zoomed-out view costs what its pixels
// cost. A block keeps the first step that expands any of it, which makes any step a comparison.
#pragma once

#include "core/trace/trace.hpp"

namespace mazescope {

class Overview {
 public:
  /// In reading order. A first pop of 0 means never.
  struct Level {
    int cols = 0;
    Buffer<Step> first_pops;
    Buffer<std::uint8_t> bands;
  };

  /// A search of states has none, and this is then empty.
  explicit Overview(const Trace& trace, const Progress& progress = {});

  /// Level 0 is the record's own first_pops() with these bands, both by Node.
  std::span<const std::uint8_t> node_bands() const { return node_bands_.span(); }
  const Level& level(int level) const { return levels_[level - 1]; }

 private:
  Buffer<std::uint8_t> node_bands_;
  std::vector<Level> levels_;
};

}  // namespace mazescope
