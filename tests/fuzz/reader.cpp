// Any bytes must give a maze or an Error, and any maze must survive being saved. So must a judge's input.
#include "core/formats/reader.hpp"

#include <cstdlib>

#include "core/base/error.hpp"
#include "core/formats/scenario.hpp"
#include "core/formats/writer.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/import.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazescope;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  ReadOptions options{.pixels = size % 5 == 0};
  if (size % 3 == 0) options.assign("1", Meaning::Wall);
  const JudgeProblem* judged = size % 7 == 0 ? &judge_problems()[size % judge_problems().size()] : nullptr;

  for (const JudgeProblem* problem : problems_fitting(bytes)) {
    const std::string written = write_input(*problem, read_input(*problem, bytes).cases);
    if (write_input(*problem, read_input(*problem, written).cases) != written) std::abort();
  }

  std::optional<Maze> maze;
  try {
    if (is_scenario(bytes)) read_scenario(bytes);
    Import import = import_for(judged, bytes, options).import;
    if (import.question) return 0;
    maze = std::move(import.maze);
  } catch (const Error&) {
    return 0;
  }
  Maze saved = read_maze(write_maze(*maze, format_named("maze")));
  // A picture is saved as a JPEG, and so comes back a little changed.
  if (saved.backdrop) saved.backdrop = maze->backdrop;
  if (saved != *maze) std::abort();
  return 0;
}
