// The record of any search: a log of its pushes, each linked to the same cell's push before it.
#pragma once

#include <deque>

#include "core/search/algorithm.hpp"
#include "core/trace/record.hpp"

namespace mazescope {

class LogRecord final : public Record, public Listener {
 public:
  /// Once it holds `byte_budget`, the log ends with the step in hand and ignores the rest.
  LogRecord(const Algorithm& algorithm, std::size_t node_count, std::size_t byte_budget);

  void pushed(Node node, Side side, std::optional<Cost> old_distance, Cost distance) override;
  void popped(Node node, Side side, Cost distance, Cost priority) override;
  /// Call once, when the search has ended.
  void close();

  Step steps() const override { return sources_.size(); }
  PushId pushes() const override { return entries_.size(); }
  Node node(PushId push) const override {
    return entry(push).slot - (side(push) == Side::Goal ? node_count_ : 0);
  }
  Side side(PushId push) const override { return entry(push).slot < node_count_ ? Side::Start : Side::Goal; }
  Cost distance(PushId push) const override { return entry(push).distance; }
  Step pushed_at(PushId push) const override { return entry(push).step; }
  Step popped_at(PushId push) const override;
  PushId previous(PushId push) const override { return entry(push).previous; }
  PushId latest(Node node, Side side) const override;
  PushId source(Step step) const override { return sources_[step - 1]; }
  std::vector<PushId> queue(Moment moment) const override;
  std::size_t queue_size(Moment moment) const override;
  std::span<const PushId> improvements() const override { return improvements_; }
  std::span<const Step> wave_ends() const override { return wave_ends_; }
  Cost farthest() const override { return farthest_; }
  std::span<const Step> first_pops() const override { return first_pops_.span(); }
  Buffer<std::uint8_t> bands() const override;

 private:
  struct Entry {
    Cost distance;
    std::uint32_t slot;  // The node, plus the node count on the goal's side.
    Step step;
    PushId previous;
    std::uint32_t exit : 31;     // The step that popped it, or the push that replaced it. 0 while it waits.
    std::uint32_t replaced : 1;  // Which of the two.
  };

  static constexpr PushId block_size = 64;

  const Entry& entry(PushId push) const { return entries_[push - 1]; }
  std::uint32_t slot(Node node, Side side) const { return side == Side::Goal ? node + node_count_ : node; }
  bool starts_wave(Cost priority) const;

  Ordering ordering_;
  Node node_count_;
  std::size_t byte_budget_;
  bool full_ = false;

  std::deque<Entry> entries_;  // Deques, since a vector would need twice the budget while it grows.
  std::deque<PushId> sources_;
  Buffer<PushId> latest_;
  Buffer<Step> first_pops_;
  std::vector<PushId> improvements_;
  std::vector<PushId> replacements_;
  std::vector<Step> wave_ends_;
  std::vector<Step> block_last_waits_;  // The last step at which anything in each block of entries waits.
  Cost farthest_ = 0;
  Cost wave_priority_ = 0;
  PushId wave_last_push_ = 0;
};

}  // namespace mazescope
