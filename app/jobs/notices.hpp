// What the window has to tell the user.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "app/jobs/worker.hpp"
#include "app/platform/files.hpp"

namespace mazescope {

struct Notices {
  struct Failure {
    std::string title;
    std::string cause;
  };

  struct Exported {
    std::string words;
    Path file;
    bool is_many_files = false;  ///< `file` then stands for their names, and does not exist.
  };

  std::optional<Exported> exported;  ///< It is shown over the maze until it is dismissed.
  std::string status;                ///< The last thing that went well. It needs no answer.
  std::deque<Failure> failures;      ///< Each must be seen.

  Worker::OnFailure on_failure(std::string title) {
    return [this, title = std::move(title)](const std::string& cause) { failures.push_back({title, cause}); };
  }
};

}  // namespace mazescope
