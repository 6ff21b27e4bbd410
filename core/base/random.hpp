// Seeded randomness that is the same on every machine. The standard fixes what its engines yield,
// but not what its distributions or std::shuffle make of that.
#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace mazescope {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 up to, but not including, `bound`.
  int below(std::size_t bound) { return static_cast<int>(((engine_() >> 32) * bound) >> 32); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(double probability) { return static_cast<double>(engine_() >> 11) < probability * 0x1p53; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

/// One that has probably not been used before, and is short enough to be noted down.
inline std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000; }

}  // namespace mazescope
