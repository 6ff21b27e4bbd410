#include "app/debugger/languages/workbench.hpp"

#include <fstream>

#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr std::string_view ready_mark = " mazescope-ready\n";

std::string_view last_line(std::string_view text) {
  text = trim(text);
  return trim(text.substr(text.rfind('\n') + 1));
}

std::string crash_message_in(std::string_view errors, int status) {
  std::vector<std::string_view> lines = split(errors, '\n');
  std::erase_if(lines,
                [](std::string_view line) { return trim(line).empty() || line.starts_with("mazescope-"); });
  if (lines.empty()) return describe_status(status);
  for (const std::string_view summary : marked_lines(errors, "SUMMARY: AddressSanitizer: "))
    return fmt::format("AddressSanitizer: {}", summary.substr(0, summary.find(' ')));
  std::string_view words = trim(lines.back());
  // The standard library says where its assertion is, at length, before it says what failed.
  if (const std::size_t failed = words.rfind("Assertion '"); failed != std::string_view::npos)
    words.remove_prefix(failed);
  return std::string(words.substr(0, 200));
}

}  // namespace

std::array<std::string, 2> call_words(const JudgeProblem& problem) {
  const std::string arguments = std::to_string(split_words(problem.heading).size());
  switch (problem.returns) {
    case Returns::Number: return {arguments, "number"};
    case Returns::Boolean: return {arguments, "boolean"};
    case Returns::List:
    case Returns::Table: return {arguments, "json"};
    case Returns::ChangedGrid: return {arguments, "argument"};
  }
  past_last_case();
}

std::vector<std::string_view> marked_lines(std::string_view text, std::string_view mark) {
  std::vector<std::string_view> found;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with(mark)) found.push_back(trim(line.substr(mark.size())));
  }
  return found;
}

void Workbench::warn(std::string_view warning) {
  if (std::ranges::count(warnings_, warning) == 0) warnings_.emplace_back(warning);
}

void Workbench::reject(std::string_view reason) {
  if (std::ranges::count(rejections_, reason) == 0) rejections_.emplace_back(reason);
}

void Workbench::put(std::string_view name, std::string_view bytes) const {
  if (!(std::ofstream(file(name), std::ios::binary) << bytes << std::flush))
    throw Error("cannot write {}", file(name).string());
}

ChildOptions Workbench::options_for(const Launch& launch) const {
  return {.folder = launch.folder.value_or(folder_.path()),
          .limited = true,
          .limits_memory = launch.limits_memory,
          .temporary_folder = is_confined_ ? folder_.path() : Path(),
          .is_confined = is_confined_};
}

Run Workbench::outcome_of(Child::Event event, int status, std::string_view output, std::string_view errors) {
  for (const std::string_view warning : marked_lines(errors, "mazescope-warning ")) warn(warning);
  for (const std::string_view reason : marked_lines(errors, "mazescope-rejection ")) reject(reason);
  for (const std::string_view fault : marked_lines(errors, "mazescope-setup ")) throw Error("{}", fault);
  Run run{.output = std::string(output), .errors = std::string(errors)};
  if (event == Child::Event::TimedOut || event == Child::Event::Flooded) {
    run.ending = event == Child::Event::TimedOut ? Ending::TimedOut : Ending::TooMuchOutput;
  } else if (status != 0) {
    run.ending = Ending::Crashed;
    run.crash_message = crash_message_in(errors, status);
    for (const std::string_view line : marked_lines(errors, "mazescope-line "))
      run.line = parse_integer(line);
  }
  return run;
}

Run Workbench::use_tool(const std::vector<std::string>& command) {
  // A compiler that is killed cannot remove its temporary files, so they go where ours do.
  Child child(command, {.folder = folder_.path(), .temporary_folder = folder_.path()});
  if (child.wait(tool_time_limit, progress_) != Child::Event::Exited)
    throw Error("{} did not finish", command[0]);
  return outcome_of(Child::Event::Exited, child.status(), child.output(), child.errors());
}

Child Workbench::start_on(std::string_view input, const std::vector<std::string>& command,
                          const Launch& launch) {
  put("case.txt", input);
  ChildOptions options = options_for(launch);
  options.input = file("case.txt");
  return Child(command, options);
}

Run Workbench::run(const std::vector<std::string>& command, std::string_view input, TimeLimit limit,
                   const Launch& launch) {
  Child child = start_on(input, command, launch);
  const Child::Event event = child.wait_for_work(time_limit_ * limit.times, progress_);
  Run run = outcome_of(event, child.status(), child.output(), child.errors());
  run.seconds = child.processor_seconds();
  return run;
}

Run Workbench::run_watched(const std::vector<std::string>& command, std::string_view input,
                           const Launch& launch,
                           const std::function<std::optional<Child::Event>(const Child&)>& watch) {
  Child child = start_on(input, command, launch);
  std::string errors;
  for (;;) {
    std::optional<Child::Event> event = child.wait(0.1, progress_);
    errors = errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 1 << 16)) + child.errors();
    if (event == Child::Event::TimedOut) event = watch(child);
    if (event) return outcome_of(*event, child.status(), "", errors);
  }
}

void Workbench::set_server(std::vector<std::string> command, const Launch& launch) {
  server_command_ = std::move(command);
  server_launch_ = launch;
  server_.reset();
}

void Workbench::wake_server() {
  if (server_) return;
  auto server = std::make_unique<Child>(server_command_, options_for(server_launch_));
  const Child::Event event = server->wait(tool_time_limit, progress_, ready_mark);
  outcome_of(event, 0, "", server->errors());
  if (event != Child::Event::Said) throw Error("{}", trim(server->errors()).substr(0, 4000));
  server_ = std::move(server);
}

bool Workbench::compile_on_server(std::string_view name, std::string_view code) {
  wake_server();
  put(name, code);
  server_->send("c");
  if (server_->wait(tool_time_limit, progress_, ready_mark) == Child::Event::Said)
    return server_->output().ends_with(fmt::format("\n0{}", ready_mark));
  server_.reset();
  return false;
}

Run Workbench::run_on_server(std::string_view input, TimeLimit limit) {
  wake_server();
  put("case.txt", input);
  std::unique_ptr<Child> server = std::move(server_);
  const double before = server->processor_seconds();
  // Ending the server would cost more than a short run does.
  const int doublings =
      static_cast<int>(std::ceil(std::log2(std::max(time_limit_ * limit.times / 0.01, 1.0))));
  const bool is_short = limit.times < 1 && doublings < 8;
  server->send(std::string(1, is_short ? static_cast<char>('A' + doublings) : 'r'));
  const Child::Event event = server->wait_for_work(
      before + (is_short ? 0.3 + 0.02 * (1 << doublings) : time_limit_ * limit.times), progress_, ready_mark);
  // Where it cannot fork, a server runs one case in itself.
  const bool is_ready = event == Child::Event::Said;
  const std::string_view output =
      std::string_view(server->output())
          .substr(0, server->output().size() - (is_ready ? ready_mark.size() : 0));
  Run run = is_ready ? outcome_of(event, static_cast<int>(parse_integer(last_line(output)).value_or(1)),
                                  output.substr(0, output.rfind('\n')), server->errors())
                     : outcome_of(event, server->status(), output, server->errors());
  if (is_ready && last_line(output) == "-27") run = {Ending::TimedOut};
  run.seconds = server->processor_seconds() - before;
  if (is_ready) server_ = std::move(server);
  return run;
}

}  // namespace mazescope
