// The state of the My code mode: the user's program, and stepping through its last run.
#pragma once

#include "app/debugger/debugging.hpp"
#include "app/debugger/fixes/fix.hpp"
#include "app/debugger/record/program_replay.hpp"
#include "app/editor/stepper.hpp"
#include "app/io/exports.hpp"
#include "app/jobs/file_watch.hpp"
#include "app/modes/code/mouse_session.hpp"
#include "app/modes/code/program_file.hpp"
#include "app/storage/recovery.hpp"

namespace mazescope {

class CodeSession {
 public:
  /// Why the last run never began, such as a compiler's message.
  struct Refusal {
    std::string message;
    std::optional<int> line;
  };

  CodeSession(const Document& document, Notices& notices, Wake wake, const Path& state_folder)
      : stepper(notices),
        mouse(document, stepper, notices, wake),
        worker(wake),
        fix_worker(wake),
        recovery(state_folder / "unsaved-code", "unsaved.txt", wake, notices),
        notices_(notices),
        wake_(std::move(wake)) {}

  Stepper stepper;
  MouseSession mouse;  ///< It has a result, or result() has, but never both.
  Worker worker;
  Worker fix_worker;  ///< Looks for a fix, once the verdict is on show.
  Recovery recovery;
  const JudgeProblem* problem = nullptr;
  std::string input;  ///< If this is blank, the judge looks for a counterexample.
  // For a program with no problem.
  std::string input_name;
  std::string arguments;  ///< Parted by spaces, outside double quotes.
  bool is_setting_up = true;
  bool is_editing = false;
  bool shows_true_route = false;

  /// Takes what the jobs have finished, and keeps unsaved code safe from a crash.
  void collect();

  // These run nothing, and drop any unsaved code. Text that is plainly no program becomes the input.
  void open(const Path& file);
  void paste(const std::string& text);
  /// Opens the file and runs it at once, as `mazescope debug` asks.
  void begin_with(const Path& file, const DebugRequest& request);

  /// Runs the program. From then on, saving its file runs it again.
  void run();
  /// Call this only while the mode is on show, so that nothing runs unseen.
  void run_if_saved();

  void restore(Recovery::Orphan orphan);
  /// The first change since the editor was opened is a step that undo() takes back.
  void edit(std::string code);
  void undo();
  /// Returns whether it has been saved. If not, the user is told why.
  bool save_as(const Path& file);
  /// Null unless the search for a fix has ended, for the text as it is.
  const FixSearch* fix_search() const {
    return fix_search_ && run_revision_ == program_->revision() ? &*fix_search_ : nullptr;
  }
  const Fix* fix() const {
    return fix_search() != nullptr && fix_search()->fix ? &*fix_search()->fix : nullptr;
  }
  /// For the run on show. Each run does this by itself, with the policy of the command line.
  void look_for_a_fix(FixPolicy policy);
  /// Changes the text and not the file, and runs it.
  void apply_fix();

  const ProgramFile* program() const { return program_ ? &*program_ : nullptr; }
  bool is_dirty() const { return program_ && program_->is_dirty(); }
  bool has_source() const { return program_.has_value(); }
  const std::string& name() const { return program_->source().name; }
  bool is_watching() const { return watch_ != nullptr; }
  /// The source of the run on show, which may be older than the file.
  const SourceText& text() const { return result_ && !is_setting_up ? result_->search->source() : text_; }
  const std::optional<Refusal>& refusal() const { return refusal_; }
  const DebuggedRun* result() const { return result_ ? &*result_ : nullptr; }

  bool has_run() const { return result_ || mouse.result(); }

  const ProgramView& view() const { return view_; }
  void set_view(const ProgramView& view);
  const Roles& roles() const { return roles_; }
  void set_roles(const Roles& roles);
  void go_to_fault();
  std::span<const Cell> true_route() const;
  ExportSource export_source(const Maze& otherwise) const;

 private:
  void take(Source source, const Path& file);
  void show(DebuggedRun run);
  void watch_the_file();
  void refuse(const std::string& message);

  Notices& notices_;
  Wake wake_;
  std::optional<ProgramFile> program_;
  SourceText text_;
  bool is_amid_an_edit_ = false;
  // What the run on show was made from, and the search for its fix.
  DebugRequest run_request_;
  std::uint64_t run_revision_ = 0;
  std::optional<FixSearch> fix_search_;
  DebugRequest options_;
  std::unique_ptr<FileWatch> watch_;
  std::optional<Refusal> refusal_;
  std::optional<DebuggedRun> result_;
  ProgramView view_;
  Roles roles_;
};

}  // namespace mazescope
