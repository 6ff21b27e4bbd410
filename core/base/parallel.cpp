#include "core/base/parallel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace mazescope {

void share_among_cores(std::size_t task_count, const std::function<void(Tasks&)>& worker) {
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
  for (std::size_t core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), task_count);
       ++core) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace mazescope
