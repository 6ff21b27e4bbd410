// Keeps a process, and all that it starts, from changing anything outside one folder.
#pragma once

#include "app/platform/files.hpp"
#include "app/platform/posix/descriptor.hpp"

namespace mazescope {

class Confinement {
 public:
  /// Throws an Error if the kernel cannot confine a process.
  explicit Confinement(const Path& folder);

  /// Confines the calling process for good. Safe between fork and exec. If it returns false, errno says why.
  bool enter() const;

 private:
  Descriptor ruleset_;
};

}  // namespace mazescope
