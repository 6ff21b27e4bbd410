#include "app/io/importer.hpp"

#include "core/search/solver.hpp"

namespace mazescope {
namespace {

/// The preview shows the markers and lets the user move them, so the window may guess more boldly.
void read_maze_of(Draft& draft, const Progress& progress) {
  ReadOptions options = draft.options;
  options.chooses_open_markers = true;
  JudgedImport judged = import_file(draft.problem, *draft.bytes, options, progress);
  draft.import = std::move(judged.import);
  if (draft.import.scan && !draft.import.question) draft.answer = solve(draft.import.maze, {}, progress);
  draft.cases = std::make_shared<const JudgeInput>(std::move(judged.cases));
}

/// It is read for a problem if it fits just one, or if it makes no other sense.
void read_maze_or_case(Draft& draft, const Progress& progress) {
  if (draft.problem == nullptr) draft.fitting = problems_fitting(*draft.bytes, progress);
  if (draft.fitting.size() == 1 && draft.options == ReadOptions()) draft.problem = draft.fitting[0];
  try {
    read_maze_of(draft, progress);
  } catch (const Error&) {
    if (draft.fitting.empty()) throw;
    draft.problem = draft.fitting[0];
    read_maze_of(draft, progress);
  }
}

}  // namespace

void Importer::open(const Path& file, const ReadOptions& options, const JudgeProblem* problem) {
  read({.file = file, .options = options, .problem = problem}, "Cannot open the file");
}

void Importer::paste(std::string text) {
  read({.bytes = std::make_shared<const std::string>(std::move(text))}, "Cannot paste this as a maze");
}

void Importer::read(Draft fresh, const std::string& failure_title) {
  draft.reset();
  worker.submit(
      [this, fresh = std::move(fresh)](const Progress& progress) mutable -> Worker::Delivery {
        fresh.stamp = stamp_of(fresh.file);
        if (!fresh.bytes) fresh.bytes = std::make_shared<const std::string>(read_file(fresh.file, progress));
        if (!fresh.file.empty() && is_scenario(*fresh.bytes)) {
          Scenario scenario =
              load_scenario(fresh.file, *fresh.bytes, {}, fresh.options, fresh.problem, progress);
          fresh.import.maze = std::move(scenario.maze);
          fresh.queries = std::move(scenario.queries);
        } else {
          const std::string name = fresh.file.empty() ? "the clipboard" : fresh.file.filename().string();
          fresh.is_for_another_mode =
              !is_svg(*fresh.bytes) && another_mode_reads != nullptr && another_mode_reads(*fresh.bytes);
          try {
            naming(name, [&] { read_maze_or_case(fresh, progress); });
          } catch (const Error& error) {
            if (!fresh.is_for_another_mode) throw;
            fresh.error = error.what();
          }
        }
        return [this, fresh] { draft = fresh; };
      },
      notices_.on_failure(failure_title));
}

void Importer::reread() {
  if (!draft) return;
  worker.submit(
      [this, again = Draft{.bytes = draft->bytes, .options = draft->options, .problem = draft->problem}](
          const Progress& progress) mutable -> Worker::Delivery {
        read_maze_of(again, progress);
        return [this, again] {
          draft->import = again.import;
          draft->answer = again.answer;
          draft->cases = again.cases;
          draft->error.clear();
        };
      },
      [this](const std::string& message) { draft->error = message; });
}

void Importer::dismiss() {
  worker.cancel();
  draft.reset();
}

}  // namespace mazescope
