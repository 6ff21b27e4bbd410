// A pause that a request to stop cuts short.
#pragma once

#include <chrono>
#include <stop_token>
#include <thread>

namespace mazescope {

/// It polls, because with MinGW's libstdc++ 12 a condition variable that waits on a stop token can deadlock.
inline void sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds duration) {
  const auto end = std::chrono::steady_clock::now() + duration;
  while (!stop.stop_requested() && std::chrono::steady_clock::now() < end)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace mazescope
