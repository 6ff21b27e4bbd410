// Background jobs.
#include <future>

#include "app/jobs/sleep.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST(Worker, TheLatestJobWinsAndTheOlderIsStopped) {
  Worker worker([] {});
  std::promise<void> started;
  std::string delivered;
  worker.submit(
      [&](const Progress& progress) -> Worker::Delivery {
        started.set_value();
        while (!progress.stop.stop_requested()) std::this_thread::yield();
        return [&] { delivered += "old"; };
      },
      {});
  started.get_future().wait();
  worker.submit([&](const Progress&) -> Worker::Delivery { return [&] { delivered += "new"; }; }, {});
  worker.collect(std::chrono::minutes(1));
  EXPECT_EQ(delivered, "new");
}

TEST(Worker, AJobThatSleepsEndsWhenItIsCancelled) {
  constexpr int jobs = 50;
  int ended = 0;
  for (int job = 0; job < jobs; ++job) {
    std::promise<void> started;
    Worker worker([] {});
    worker.submit(
        [&](const Progress& progress) -> Worker::Delivery {
          started.set_value();
          sleep_unless_stopped(progress.stop, std::chrono::hours(1));
          ++ended;
          return nullptr;
        },
        {});
    started.get_future().wait();
  }
  EXPECT_EQ(ended, jobs);
}

TEST(Worker, ACancelledResultIsFreedOnItsOwnThread) {
  std::promise<void> finished;
  std::promise<std::thread::id> freed_on;
  std::once_flag once;
  Worker worker([&] { std::call_once(once, [&] { finished.set_value(); }); });
  worker.submit(
      [&](const Progress&) -> Worker::Delivery {
        return [result = std::shared_ptr<void>(
                    nullptr, [&](void*) { freed_on.set_value(std::this_thread::get_id()); })] {};
      },
      {});
  finished.get_future().wait();
  worker.cancel();
  EXPECT_NE(freed_on.get_future().get(), std::this_thread::get_id());
}

TEST_F(EditorTest, RunningOutOfMemoryInAJobIsReportedAndLosesNothing) {
  const Maze before = document.maze();
  generation.worker.submit([](const Progress&) -> Worker::Delivery { throw std::bad_alloc(); },
                           workspace.notices.on_failure("Cannot generate"));
  settle();
  EXPECT_THAT(workspace.notices.failures.at(0).cause, HasSubstr("memory"));
  EXPECT_EQ(document.maze(), before);
}

}  // namespace
}  // namespace mazescope
