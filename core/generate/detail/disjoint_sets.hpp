// Union-find, for the generators that join sets of rooms.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace mazescope {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parents_(count, -1) {}

  std::size_t root_of(std::size_t item) {
    while (parents_[item] >= 0) {
      if (const std::int32_t grandparent = parents_[parents_[item]]; grandparent >= 0)
        parents_[item] = grandparent;
      item = parents_[item];
    }
    return item;
  }

  /// Takes two different roots, and gives that of the larger set, which the other joins.
  std::size_t join(std::size_t one, std::size_t other) {
    if (parents_[one] > parents_[other]) std::swap(one, other);
    parents_[one] += std::exchange(parents_[other], static_cast<std::int32_t>(one));
    return one;
  }

  /// Takes any two items. Returns false if they are in one set already.
  bool unite(std::size_t one, std::size_t other) {
    one = root_of(one);
    other = root_of(other);
    if (one != other) join(one, other);
    return one != other;
  }

 private:
  std::vector<std::int32_t> parents_;  // For a root, minus the size of its set.
};

}  // namespace mazescope
