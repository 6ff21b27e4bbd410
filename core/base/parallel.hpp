// Shares numbered tasks among the machine's cores.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>

namespace mazescope {

class Tasks {
 public:
  explicit Tasks(std::size_t count) : count_(count) {}

  std::optional<std::size_t> take() {
    const std::size_t task = next_++;
    return task < count_ ? std::optional(task) : std::nullopt;
  }

  void abandon() { next_ = count_; }

 private:
  std::size_t count_;
  std::atomic<std::size_t> next_ = 0;
};

/// Runs `worker` once on each core, to take tasks until none is left. Rethrows what a worker throws.
void share_among_cores(std::size_t task_count, const std::function<void(Tasks&)>& worker);

/// For tasks that may spend long asleep. A task is given a function to call once it leaves its core idle, and
/// another task then starts beside it.
void share_among_idle_cores(
    std::size_t task_count,
    const std::function<void(std::size_t task, const std::function<void()>& leave_core)>& run);

}  // namespace mazescope
