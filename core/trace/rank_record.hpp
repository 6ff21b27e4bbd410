// The record of a search in FastBfs. Nothing is logged: the n-th push is the n-th pop, so every
// question is a comparison of ranks.
#pragma once

#include <memory>

#include "core/search/fast_bfs.hpp"
#include "core/trace/search_record.hpp"

namespace mazescope {

class RankRecord final : public SearchRecord {
 public:
  RankRecord(FastBfs search, std::shared_ptr<const Space> space, Step steps)
      : fast_bfs_(std::move(search)), space_(std::move(space)), steps_(steps) {}

  Step steps() const override { return steps_; }
  PushId pushes() const override { return fast_bfs_.pushes(); }
  Node node(PushId push) const override { return fast_bfs_.node(push); }
  Side side(PushId /*push*/) const override { return Side::Start; }
  Cost distance(PushId push) const override { return fast_bfs_.distance(push); }
  Step pushed_at(PushId push) const override { return fast_bfs_.parent_rank(*space_, push); }
  Step popped_at(PushId push) const override { return push <= steps_ ? push : 0; }
  PushId previous(PushId /*push*/) const override { return 0; }
  PushId latest(Node node, Side side) const override {
    return side == Side::Start ? fast_bfs_.ranks()[node] : 0;
  }
  PushId source(Step step) const override { return step; }
  void lineage(Step step, std::span<Pop> out) const override;
  std::vector<PushId> queue(Moment moment) const override;
  std::size_t queue_size(Moment moment) const override { return moment.pushes - moment.step; }
  std::span<const PushId> improvements() const override { return {}; }
  std::span<const Step> wave_ends() const override { return fast_bfs_.wave_ends(); }
  Cost farthest() const override { return std::ssize(fast_bfs_.wave_ends()) - 1; }
  std::span<const Step> first_pops() const override { return fast_bfs_.ranks(); }
  Buffer<std::uint8_t> bands() const override;

 private:
  FastBfs fast_bfs_;
  std::shared_ptr<const Space> space_;
  Step steps_;
};

}  // namespace mazescope
