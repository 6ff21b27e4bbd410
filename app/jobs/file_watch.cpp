#include "app/jobs/file_watch.hpp"

#include "app/jobs/sleep.hpp"

namespace mazescope {

FileWatch::FileWatch(const Path& file, std::string stamp, const Wake& wake)
    : thread_([this, file, known = std::move(stamp), wake](const std::stop_token& stop) mutable {
        for (std::string seen = known; !stop.stop_requested();) {
          sleep_unless_stopped(stop, std::chrono::milliseconds(200));
          // An editor may remove the file, or empty it, on the way. So a change must stand for two looks.
          const std::string now = stamp_of(file);
          if (std::exchange(seen, now) != now || now.empty() || std::exchange(known, now) == now) continue;
          has_changed_ = true;
          wake();
        }
      }) {}

}  // namespace mazescope
