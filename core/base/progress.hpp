// How long work says how far it is, and learns that it is no longer wanted.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <stop_token>

namespace mazescope {

struct Cancelled : std::exception {};

struct Progress {
  std::stop_token stop;
  std::function<void(double fraction)> on_report;

  /// Throws Cancelled once a stop has been requested.
  void check() const {
    if (stop.stop_requested()) throw Cancelled();
  }

  void report(double done, double total) const {
    check();
    if (on_report && total > 0) on_report(done / total);
  }

  /// For an inner task that may be cancelled, but must not move the outer task's bar.
  Progress quiet() const { return {stop, {}}; }
};

inline double seconds_since(std::chrono::steady_clock::time_point then) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - then).count();
}

}  // namespace mazescope
