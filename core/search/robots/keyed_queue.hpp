// A priority queue that holds a node at most once, and can change its key or take it out.
#pragma once

#include "core/base/buffer.hpp"
#include "core/rules/move.hpp"

namespace mazescope::robots {

/// Two numbers and a node, in such a form that one comparison orders two keys.
class Key {
 public:
  Key() = default;
  /// The second number breaks ties. It is in whole moves, so that it fits.
  Key(Cost first, Cost second, Node node)
      : bits_(static_cast<__uint128_t>(first) << 64 | static_cast<std::uint64_t>(second) << 32 | node) {}

  Cost first() const { return static_cast<Cost>(bits_ >> 64); }
  std::uint64_t rest() const { return static_cast<std::uint64_t>(bits_); }
  Node node() const { return static_cast<Node>(bits_); }
  bool operator<(const Key& other) const { return bits_ < other.bits_; }

 private:
  __uint128_t bits_ = 0;
};

class KeyedQueue {
 public:
  explicit KeyedQueue(std::size_t node_count) : places_(node_count) {}

  std::size_t size() const { return keys_.size() - 1; }
  bool empty() const { return size() == 0; }
  Key top() const { return keys_[1]; }

  void put(Key key) {
    if (const std::size_t place = places_[key.node()]; place != 0) return settle(place, key);
    keys_.emplace_back();
    rise(size(), key);
  }

  /// The node need not be in the queue.
  void remove(Node node) {
    const std::size_t place = std::exchange(places_[node], 0);
    if (place == 0) return;
    const Key last = keys_.back();
    keys_.pop_back();
    if (place <= size()) settle(place, last);
  }

  void clear() {
    for (const Key key : keys_) places_[key.node()] = 0;
    keys_.resize(1);
  }

 private:
  void place_at(std::size_t place, Key key) {
    keys_[place] = key;
    places_[key.node()] = place;
  }

  void rise(std::size_t hole, Key key) {
    for (; key < keys_[hole / 2]; hole /= 2) place_at(hole, keys_[hole / 2]);
    place_at(hole, key);
  }

  /// The hole sinks to the bottom along the smaller children, with no branch on a comparison.
  void settle(std::size_t hole, Key key) {
    const std::size_t last = key < keys_[hole] ? 0 : size();
    for (std::size_t child = 2 * hole; child <= last; child = 2 * hole) {
      child += static_cast<std::size_t>(keys_[std::min(child + 1, last)] < keys_[child]);
      place_at(std::exchange(hole, child), keys_[child]);
    }
    rise(hole, key);
  }

  std::vector<Key> keys_{Key()};  // A binary heap from index 1, after the least key that there can be.
  Buffer<std::uint32_t> places_;  // 0 for a node that is not in the queue.
};

}  // namespace mazescope::robots
