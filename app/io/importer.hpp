// Reads a file or pasted text in the background, into a draft that the user may adjust before it
// replaces the maze. Until then the open maze is untouched.
#pragma once

#include "app/io/maze_files.hpp"
#include "app/jobs/notices.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

struct Draft {
  Path file;          ///< Empty for pasted text.
  std::string stamp;  ///< Of the file, from before it was read.
  std::shared_ptr<const std::string> bytes;
  ReadOptions options;
  Import import;
  std::optional<Answer> answer;  ///< For a picture that leaves no question.
  std::vector<Query> queries;    ///< The rows of a .scen file.
  std::string error;             ///< Why the latest options failed. `import` is then from the ones before.

  bool is_for_another_mode = false;  ///< If the text is no maze either, `error` says so.

  const JudgeProblem* problem = nullptr;
  std::shared_ptr<const JudgeInput> cases;
  std::vector<const JudgeProblem*> fitting;  ///< The problems for which the text is valid input.

  bool needs_preview() const {
    return !fitting.empty() || !import.guesses.empty() || import.question || is_for_another_mode;
  }
};

using TakeDraft = std::function<void(const Draft&)>;

class Importer {
 public:
  Importer(const Wake& wake, Notices& notices) : worker(wake), notices_(notices) {}

  void open(const Path& file, const ReadOptions& options = {}, const JudgeProblem* problem = nullptr);
  void paste(std::string text);
  /// Reads the draft again, after its options or its problem have changed.
  void reread();
  void dismiss();

  /// Whether some mode has a use of its own for such a text, which is then kept even if it is no maze.
  bool (*another_mode_reads)(std::string_view bytes) = nullptr;
  std::optional<Draft> draft;
  Worker worker;

 private:
  void read(Draft fresh, const std::string& failure_title);

  Notices& notices_;
};

}  // namespace mazescope
