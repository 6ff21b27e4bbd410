// The containers that cells wait in. Each has push(node, priority), pop() and empty().
#pragma once

#include <algorithm>
#include <bit>
#include <deque>
#include <vector>

#include "core/rules/board.hpp"
#include "core/rules/cost.hpp"

namespace mazescope {

struct Waiting {
  Node node;
  Cost priority;
};

/// A queue, or with `NewestFirst` a stack.
template <bool NewestFirst>
class Line {
 public:
  bool empty() const { return nodes_.empty(); }
  void push(Node node, Cost /*priority*/) { nodes_.push_back(node); }

  Waiting pop() {
    const Node node = NewestFirst ? nodes_.back() : nodes_.front();
    NewestFirst ? nodes_.pop_back() : nodes_.pop_front();
    return {node, 0};
  }

 private:
  std::deque<Node> nodes_;
};

/// Dial's queue: a ring with a stack for each priority. No push may be below the last pop, nor more
/// than `widest_gap` above it.
class Buckets {
 public:
  Buckets(Cost lowest, Cost widest_gap)
      : ring_(std::bit_ceil(static_cast<std::size_t>(widest_gap) + 1)),
        mask_(ring_.size() - 1),
        lowest_(lowest) {}

  bool empty() const { return size_ == 0; }

  void push(Node node, Cost priority) {
    ring_[priority & mask_].push_back(node);
    ++size_;
  }

  Waiting pop() {
    while (ring_[lowest_ & mask_].empty()) ++lowest_;
    std::vector<Node>& bucket = ring_[lowest_ & mask_];
    const Node node = bucket.back();
    bucket.pop_back();
    --size_;
    return {node, lowest_};
  }

 private:
  std::vector<std::vector<Node>> ring_;
  std::size_t mask_;
  Cost lowest_;
  std::size_t size_ = 0;
};

/// For any priorities: the lowest first, and the latest among equals.
class Heap {
 public:
  bool empty() const { return entries_.empty(); }
  Waiting top() const { return {entries_.front().node, entries_.front().priority}; }

  void push(Node node, Cost priority) {
    entries_.push_back({priority, ++pushes_, node});
    std::push_heap(entries_.begin(), entries_.end());
  }

  Waiting pop() {
    const Waiting first = top();
    std::pop_heap(entries_.begin(), entries_.end());
    entries_.pop_back();
    return first;
  }

 private:
  struct Entry {
    Cost priority;
    std::uint32_t serial;
    Node node;

    bool operator<(const Entry& other) const {
      return priority != other.priority ? priority > other.priority : serial < other.serial;
    }
  };

  std::vector<Entry> entries_;
  std::uint32_t pushes_ = 0;
};

}  // namespace mazescope
