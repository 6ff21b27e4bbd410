#include "app/cli/json.hpp"
#include "app/debugger/debugging.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json run_as_json(const DebuggedRun& run, const std::optional<Fix>& fix) {
  const ProgramSearch& search = *run.search;
  const ProgramFrontier& frontier = search.frontier;
  Json json{{"lines", search.record().lines_run()},
            {"complete", run.is_complete()},
            {"output", search.program->is_whole_program       ? search.program->output
                       : run.reply.ending == Ending::Answered ? run.reply.text
                                                              : ""},
            {"tables", Json::array()},
            {"queues", Json::array()},
            {"pops", Json::array()},
            {"fault", nullptr},
            {"fix", fix_as_json(fix)}};
  if (run.problem != nullptr) json.update({{"input", run.text}, {"expected", run.expected}});
  for (const ProgramTable& table : search.tables)
    json["tables"].push_back({{"name", table.name},
                              {"rows", table.extent.rows()},
                              {"cols", table.extent.cols()},
                              {"layers", table.layers.size()}});
  for (const std::string_view name : split(frontier.name, ',')) {
    if (!name.empty() && !frontier.is_recursion) json["queues"].push_back(trim(name));
  }
  const auto upright = [&](Cell cell) {
    return run.is_upside_down ? Cell{search.maze.grid.rows() - 1 - cell.row, cell.col} : cell;
  };
  for (const std::size_t pop : frontier.pops) json["pops"].push_back(upright(frontier.entries[pop].cell));
  if (const std::optional<Fault>& fault = run.fault)
    json["fault"] = {{"line", or_null(proven_line(run, fix))},
                     {"cell", fault->cell ? Json(upright(*fault->cell)) : Json()},
                     {"step", or_null(fault->step)},
                     {"text", fault->text}};
  return json;
}

}  // namespace

std::optional<Fix> look_for_a_fix(const DebugRequest& request, const DebuggedRun& run,
                                  const std::stop_token& stop) {
  const FixSearch search = find_fix(request, run, ProgressLine("looking for a fix").progress(stop));
  if (search.outcome == FixSearch::Outcome::NeedsConsent)
    note(fmt::format("{}; --fix tries edits all the same", search.why_none()));
  if (search.outcome == FixSearch::Outcome::FailsConfined) note(search.why_none());
  return search.fix;
}

Json fix_as_json(const std::optional<Fix>& fix) {
  return fix ? Json{{"line", fix->line}, {"text", fix->text}, {"source", fix->source}} : Json();
}

std::string fix_as_text(const Fix& fix) {
  return fmt::format("A fix for line {}, which passes {}. {}\n\n{}", fix.line,
                     counted(fix.cases, "fresh case"), fix.text, fix.diff);
}

DebugRequest debug_request(const Arguments& arguments) {
  DebugRequest request{.source = read_source(arguments.input),
                       .problem = arguments.problem,
                       .checking = {arguments.cases.value_or(CheckOptions().cases), arguments.recipe.seed},
                       .time_limit = arguments.time_limit,
                       .fix_policy = arguments.fix_policy};
  if (!arguments.case_file.empty()) request.input = read_file(arguments.case_file);
  if (arguments.case_file != "-") request.input_name = Path(arguments.case_file).filename().string();
  request.arguments = arguments.program_arguments;
  if (request.problem != nullptr && !request.arguments.empty())
    throw Error("a judge passes no arguments, so give --problem or --arg, not both");
  return request;
}

ExitStatus debug_command(const Arguments& arguments) {
  const DebugRequest request = debug_request(arguments);
  const DeferredInterruption interruption;
  const DebuggedRun run = [&] {
    ProgressLine line("tracing");
    return debug(request, line.progress(interruption.token()));
  }();
  if (!run.which_case.empty())
    note(fmt::format("{} goes wrong by itself, and is traced alone", run.which_case));
  if (const std::string why = run.why_incomplete(); !why.empty()) note(why);
  const std::optional<Fix> fix = look_for_a_fix(request, run, interruption.token());
  if (fix) note(fix_as_text(*fix));
  print_json(run_as_json(run, fix));
  return run.is_wrong() ? FoundWrongAnswer : Done;
}

}  // namespace mazescope
