// A lock that the system frees when its process dies, however that happens.
#pragma once

#include <fcntl.h>
#include <sys/file.h>

#include "app/platform/descriptor.hpp"
#include "app/platform/files.hpp"

namespace mazescope {

/// Creates the file if need be. The Descriptor is empty if someone else holds the lock.
inline Descriptor try_to_lock(const Path& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  return file && flock(file.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(file) : Descriptor();
}

}  // namespace mazescope
