#include "app/cli/debug.hpp"

#include "app/platform/terminal.hpp"
#include "app/window/application.hpp"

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

ExitStatus print_run(const DebugRequest& request) {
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

void case_options(CLI::App& app, DebugRequest& request) {
  whole_option(app, "--cases", "How many cases to try (300, or 100 for a command)", request.checking.cases, 1,
               100'000);
  app.add_flag_callback(
      "--no-fix", [&] { request.fix_policy = FixPolicy::Never; },
      "Do not try edits on a copy of the source, which takes up to ten seconds");
  app.add_flag_callback(
         "--fix", [&] { request.fix_policy = FixPolicy::EvenUnconfined; },
         "Try edits even where the system cannot keep them from changing your files")
      ->excludes("--no-fix");
  whole_option(app, "--seed", "Picks the cases (1)", request.checking.seed, 0, any_size);
  real_option(app, "--time-limit", "Seconds of processor time for each case (4)", request.time_limit, 0.01,
              3600);
}

Invocation debug_command(CLI::App& app, Input& input) {
  const auto request = std::make_shared<DebugRequest>();
  const auto case_file = std::make_shared<std::string>();
  positional(app, "SOURCE", "A C, C++, Java or Python file, as typed into the judge", input.file);
  problem_option(app, input);
  text_option(app, "--input", "FILE",
              "The case to run on: the program's standard input, and a file of that name in its folder",
              *case_file);
  repeatable(app, "--arg", "TEXT", "An argument for the program; may repeat",
             [request](const std::string& text) { request->arguments.push_back(text); });
  case_options(app, *request);
  app.footer(
      "With --json it prints what it found, and opens no window.\nThis runs the code with your rights. It is "
      "no sandbox.");
  return [&input, request, case_file, json = flag(app, "--json", "Print JSON")] {
    request->source = read_source(input.file);
    request->problem = input.problem;
    if (!case_file->empty()) request->input = read_file(*case_file);
    if (*case_file != "-") request->input_name = Path(*case_file).filename().string();
    if (request->problem != nullptr && !request->arguments.empty())
      throw Error("a judge passes no arguments, so give --problem or --arg, not both");
    if (json->as<bool>()) return print_run(*request);
    if constexpr (!MAZESCOPE_GUI) throw Error("this build has no window; add --json");
    if constexpr (MAZESCOPE_GUI) run_application(input.file, *request);
    return Done;
  };
}

}  // namespace mazescope
