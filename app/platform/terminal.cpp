#include "app/platform/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace mazescope {

ProgressLine::~ProgressLine() {
  if (must_erase_) std::fputs("\r\x1b[K", stderr);
}

Progress ProgressLine::progress(std::stop_token stop) {
  return {std::move(stop), [this](double fraction) {
            if (Clock::now() < next_) return;
            must_erase_ = isatty(STDERR_FILENO) != 0;
            next_ = Clock::now() + std::chrono::milliseconds(must_erase_ ? 100 : 3000);
            fmt::print(stderr, "{}{}: {:.0f}%{}", must_erase_ ? "\r" : "", activity_, 100 * fraction,
                       must_erase_ ? "\x1b[K" : "\n");
          }};
}

Interruption::Interruption() {
  sigemptyset(&signals_);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals_, signal);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  watcher_ = std::thread([this] {
    int signal = 0;
    sigwait(&signals_, &signal);
    source_.request_stop();
  });
}

Interruption::~Interruption() {
  pthread_kill(watcher_.native_handle(), SIGHUP);  // Ends its wait, if no signal has.
  watcher_.join();
  pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
}

}  // namespace mazescope
