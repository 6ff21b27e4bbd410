// What a long subcommand needs of its terminal.
#pragma once

#include <chrono>
#include <csignal>
#include <string>
#include <thread>

#include "core/base/progress.hpp"

namespace mazescope {

/// Shows progress on standard error once the work has taken a second: in place on a terminal, and
/// otherwise as a line now and then.
class ProgressLine {
 public:
  explicit ProgressLine(std::string activity) : activity_(std::move(activity)) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// Report to it from one thread at a time.
  Progress progress(std::stop_token stop = {});

 private:
  using Clock = std::chrono::steady_clock;

  std::string activity_;
  Clock::time_point next_ = Clock::now() + std::chrono::seconds(1);
  bool must_erase_ = false;
};

/// While it lives, Ctrl+C and SIGTERM request a stop instead of ending the program, so that children
/// and half-written files are cleaned up.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  sigset_t signals_{};
  std::stop_source source_;
  std::thread watcher_;
};

}  // namespace mazescope
