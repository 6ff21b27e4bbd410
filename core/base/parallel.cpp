#include "core/base/parallel.hpp"

#include <algorithm>
#include <condition_variable>
#include <future>
#include <thread>
#include <vector>

namespace mazescope {
namespace {

std::size_t core_count() { return std::max(std::thread::hardware_concurrency(), 1U); }

void share_among_threads(std::size_t threads, std::size_t task_count,
                         const std::function<void(Tasks&)>& worker) {
  Tasks tasks(task_count);
  const auto work = [&] {
    try {
      worker(tasks);
    } catch (...) {
      tasks.abandon();
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < std::min(threads, task_count); ++thread) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace

void share_among_cores(std::size_t task_count, const std::function<void(Tasks&)>& worker) {
  share_among_threads(core_count(), task_count, worker);
}

void share_among_idle_cores(std::size_t task_count,
                            const std::function<void(std::size_t, const std::function<void()>&)>& run) {
  constexpr std::size_t most_tasks_a_core = 8;
  std::mutex mutex;
  std::condition_variable is_free;
  std::size_t free_cores = core_count();
  const auto give_back = [&](void* /*core*/) {
    const std::scoped_lock lock(mutex);
    ++free_cores;
    is_free.notify_one();
  };
  share_among_threads(most_tasks_a_core * core_count(), task_count, [&](Tasks& tasks) {
    while (true) {
      std::unique_lock lock(mutex);
      is_free.wait(lock, [&] { return free_cores > 0; });
      --free_cores;
      lock.unlock();
      std::unique_ptr<void, decltype(give_back)> core(&free_cores, give_back);
      const std::optional<std::size_t> task = tasks.take();
      if (!task) return;
      run(*task, [&] { core.reset(); });
    }
  });
}

}  // namespace mazescope
