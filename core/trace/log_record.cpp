#include "core/trace/log_record.hpp"

#include <algorithm>

namespace mazescope {

LogRecord::LogRecord(const Algorithm& algorithm, std::size_t node_count, std::size_t byte_budget)
    : ordering_(algorithm.ordering),
      node_count_(node_count),
      byte_budget_(byte_budget),
      latest_(algorithm.two_sided ? 2 * node_count : node_count),
      first_pops_(node_count) {}

void LogRecord::pushed(Node node, Side side, std::optional<Cost> old_distance, Cost distance) {
  if (full_) return;
  PushId& newest = latest_[slot(node, side)];
  const PushId push = pushes() + 1;
  if (old_distance && distance < *old_distance) improvements_.push_back(push);
  if (old_distance && ordering_ != Ordering::Oldest) {
    entries_[newest - 1].exit = push;
    entries_[newest - 1].replaced = 1;
    replacements_.push_back(push);
  }
  entries_.push_back({distance, slot(node, side), steps(), newest, 0, 0});
  newest = push;
}

void LogRecord::popped(Node node, Side side, Cost distance, Cost priority) {
  // Each push may also claim a cell in both per-node arrays, and a place in the lists.
  constexpr std::size_t bytes_per_push = sizeof(Entry) + 3 * sizeof(PushId);
  full_ = full_ || pushes() * bytes_per_push + steps() * sizeof(PushId) > byte_budget_;
  if (full_) return;

  if (starts_wave(priority)) {
    if (steps() > 0) wave_ends_.push_back(steps());
    wave_priority_ = priority;
    wave_last_push_ = pushes();
  }
  sources_.push_back(latest_[slot(node, side)]);
  const PushId leaving = ordering_ == Ordering::Oldest ? steps() : sources_.back();
  entries_[leaving - 1].exit = steps();
  if (first_pops_[node] == 0) first_pops_[node] = steps();
  farthest_ = std::max(farthest_, distance);
}

bool LogRecord::starts_wave(Cost priority) const {
  if (ordering_ == Ordering::Oldest) return steps() == wave_last_push_;
  return steps() == 0 || ordering_ == Ordering::Newest || priority != wave_priority_;
}

void LogRecord::close() {
  wave_ends_.push_back(steps());
  block_last_waits_.resize(pushes() / block_size + 1);
  PushId push = 0;
  for (const Entry& waiting : entries_) {
    const Step exit = waiting.replaced != 0 ? pushed_at(waiting.exit) : waiting.exit;
    Step& last = block_last_waits_[push++ / block_size];
    last = std::max(last, waiting.exit == 0 ? steps() : exit);
  }
}

Step LogRecord::popped_at(PushId push) const { return entry(push).replaced != 0 ? 0 : entry(push).exit; }

PushId LogRecord::latest(Node node, Side side) const {
  return slot(node, side) < latest_.size() ? latest_[slot(node, side)] : 0;
}

std::vector<PushId> LogRecord::queue(Moment moment) const {
  std::vector<PushId> waiting;
  for (PushId first = 0; first < moment.pushes; first += block_size) {
    if (block_last_waits_[first / block_size] < moment.step) continue;
    auto candidate = entries_.begin() + first;
    for (PushId push = first + 1; push <= std::min(first + block_size, moment.pushes); ++push, ++candidate) {
      const std::uint32_t now = candidate->replaced != 0 ? moment.pushes : moment.step;
      if (candidate->exit == 0 || candidate->exit > now) waiting.push_back(push);
    }
  }
  return waiting;
}

std::size_t LogRecord::queue_size(Moment moment) const {
  return moment.pushes - moment.step -
         (std::ranges::upper_bound(replacements_, moment.pushes) - replacements_.begin());
}

Buffer<std::uint8_t> LogRecord::bands() const {
  Buffer<std::uint8_t> result(node_count_);
  for (const PushId push : sources_) result[node(push)] = band_of(distance(push), farthest_, side(push));
  return result;
}

}  // namespace mazescope
