#include "app/modes/code/code_session.hpp"

#include <iomanip>
#include <sstream>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {
namespace {

Conclusion conclusion_of(const DebuggedRun& run) {
  const auto is_brief = [](const std::string& text) {
    return !text.empty() && text.size() <= 16 && text.find('\n') == std::string::npos;
  };
  const bool has_answered = run.reply.ending == Ending::Answered && !run.reply.text.empty();
  const std::string answer = !has_answered              ? "No answer"
                             : is_brief(run.reply.text) ? run.reply.text
                                                        : "A long answer";
  if (!run.is_wrong()) return {answer, "", "right"};
  const bool names_answer = run.has_wrong_reply() && is_brief(run.expected);
  return {answer, "", names_answer ? "the answer is " + run.expected : "the judge would reject it",
          Conclusion::Grade::Wrong};
}

constexpr std::size_t longest_text = std::size_t{1} << 20;

void require_short(std::uintmax_t bytes) {
  if (bytes > longest_text) throw Error("it is past the limit of 1 MiB for a program or its input");
}

bool is_plainly_no_program(std::string_view text) { return text.find('(') == std::string_view::npos; }

}  // namespace

void CodeSession::open(const Path& file) {
  try {
    std::error_code unknown;
    if (const std::uintmax_t size = std::filesystem::file_size(file, unknown); !unknown) require_short(size);
    const std::string text = decoded_text(read_file(file));
    is_plainly_no_program(text) ? paste(text) : take(read_source(file), std::filesystem::absolute(file));
  } catch (const Error& error) {
    notices_.failures.push_back({"Cannot open the program", error.what()});
  }
}

void CodeSession::paste(const std::string& text) {
  try {
    require_short(text.size());
    if (trim(text).empty()) throw Error("there is no text in it");
    if (!is_plainly_no_program(text)) return take(pasted_source(text), {});
    input = normalised_text(text);
    is_setting_up = true;
    notices_.status = "Took the text as the program's input";
  } catch (const Error& error) {
    notices_.failures.push_back({"Cannot open this as a program", error.what()});
  }
}

void CodeSession::take(Source source, const Path& file) {
  ProgramFile program(std::move(source), file);
  worker.cancel();
  fix_worker.cancel();
  is_editing = false;
  watch_.reset();
  refusal_.reset();
  result_.reset();
  fix_search_.reset();
  roles_ = {};
  stepper.reset();
  stepper.give_up("Nothing runs until you press Run.");
  text_ = program.source().text();
  if (const JudgeProblem* named = problem_named_in(program.source())) problem = named;
  mouse.meet(program.source(), file);
  program_ = std::move(program);
  is_setting_up = true;
}

void CodeSession::begin_with(const Path& file, const DebugRequest& request) {
  // A pipe cannot be read again.
  take(request.source, file == "-" || !is_regular_file(file) ? Path() : std::filesystem::absolute(file));
  options_ = request;
  if (request.problem != nullptr || request.input)
    std::tie(problem, mouse.is_chosen) = std::pair(request.problem, false);
  input_name = request.input_name;
  arguments.clear();
  for (const std::string& argument : request.arguments)
    arguments += (std::ostringstream() << std::quoted(argument, '"', '^') << ' ').str();
  input = normalised_text(request.input.value_or(""));
  if (request.problem != nullptr || request.input) run();
}

void CodeSession::run() {
  if (!program_) return;
  try {
    program_->reload();
    text_ = program_->source().text();
    watch_the_file();
  } catch (const Error& error) {
    refusal_ = {error.what()};
    is_setting_up = true;
    return;
  }
  fix_worker.cancel();
  is_editing = is_amid_an_edit_ = false;
  refusal_.reset();
  if (mouse.is_chosen) {
    const auto take_over = [this] {
      result_.reset();
      fix_search_.reset();
      is_setting_up = false;
    };
    return worker.submit(mouse.job(program_->source(), program_->file(), take_over),
                         [this](const std::string& message) { refuse(message); });
  }
  DebugRequest request = options_;
  request.source = program_->source();
  request.problem = problem;
  request.prefers_one_case = true;
  request.input = trim(input).empty() ? std::nullopt : std::optional(input);
  request.input_name = input_name;
  request.arguments.clear();
  std::istringstream typed(problem == nullptr ? arguments : "");
  for (std::string argument; typed >> std::quoted(argument, '"', '^');) request.arguments.push_back(argument);
  if (result_ && result_->report && result_->problem == problem)
    request.last_failure = result_->report->failure;
  worker.submit(
      [this, request, roles = roles_,
       revision = program_->revision()](const Progress& progress) -> Worker::Delivery {
        DebuggedRun run = debug(request, progress);
        if (roles != Roles()) run = with_roles(std::move(run), roles, progress);
        return [this, run, request, revision] {
          show(run);
          run_request_ = request;
          run_revision_ = revision;
          look_for_a_fix(request.fix_policy);
          stepper.playback.pause();
          stepper.playback.seek({Position::last_step}, 0);
          go_to_fault();
        };
      },
      [this](const std::string& message) { refuse(message); });
}

void CodeSession::refuse(const std::string& message) {
  refusal_ = {message, line_in_message(message, program_->source())};
  is_setting_up = true;
}

void CodeSession::watch_the_file() {
  if (!program_->file().empty())
    watch_ = std::make_unique<FileWatch>(program_->file(), stamp_of(program_->file()), wake_);
}

void CodeSession::run_if_saved() {
  if (watch_ && watch_->has_changed() && !is_dirty()) run();
}

void CodeSession::collect() {
  worker.collect();
  fix_worker.collect();
  mouse.collect();
  is_amid_an_edit_ = is_amid_an_edit_ && is_editing;
  is_dirty() ? recovery.keep(
                   program_->revision(), [code = program_->source().code](std::ostream& out) { out << code; },
                   name(), program_->file(), program_->stamp())
             : recovery.drop();
}

void CodeSession::look_for_a_fix(FixPolicy policy) {
  fix_search_.reset();
  DebugRequest request = run_request_;
  request.fix_policy = policy;
  fix_worker.submit(
      [this, request, run = *result_](const Progress& progress) -> Worker::Delivery {
        return [this, search = find_fix(request, run, progress)] { fix_search_ = search; };
      },
      notices_.on_failure("Cannot look for a fix"));
}

void CodeSession::apply_fix() {
  program_->edit(fix()->source, true);
  run();
}

void CodeSession::edit(std::string code) {
  if (code == program_->source().code) return;
  program_->edit(std::move(code), !std::exchange(is_amid_an_edit_, true));
  text_ = program_->source().text();
}

void CodeSession::undo() {
  program_->undo();
  text_ = program_->source().text();
  is_amid_an_edit_ = false;
  is_editing = true;
}

bool CodeSession::save_as(const Path& file) {
  try {
    program_->save_as(file);
  } catch (const Error& error) {
    notices_.failures.push_back({"The program was not saved", error.what()});
    return false;
  }
  if (watch_) watch_the_file();
  notices_.status = "Saved " + name();
  return true;
}

void CodeSession::restore(Recovery::Orphan orphan) {
  try {
    std::string code = read_file(orphan.copy);
    std::error_code missing;
    const bool has_file = is_regular_file(orphan.file, missing);
    take(has_file ? read_source(orphan.file) : Source{orphan.name, code, pasted_source(code).language},
         has_file ? orphan.file : Path());
    program_->restore(std::move(code), orphan.stamp);
    text_ = program_->source().text();
    recovery.adopt(std::move(orphan));
  } catch (const Error& error) {
    notices_.failures.push_back({"Cannot restore the program", error.what()});
  }
}

void CodeSession::show(DebuggedRun run) {
  // The table that was on view stays so, for whoever mends the program and runs it again.
  const std::vector<ProgramTable>& tables = run.search->tables;
  ProgramView view;
  if (result_ && view_.table > 0) {
    const auto same =
        std::ranges::find(tables, result_->search->tables[view_.table].name, &ProgramTable::name);
    view.table = same == tables.end() ? 0 : same - tables.begin();
  }
  if (!result_ || result_->search->maze != run.search->maze) {
    stepper.breakpoints.clear();
    stepper.pinned_cell.reset();
  }
  if (result_) worker.discard(result_->search);
  result_ = std::move(run);
  mouse.forget();
  is_setting_up = false;
  set_view(view);
}

void CodeSession::set_view(const ProgramView& view) {
  view_ = view;
  stepper.show({replay_program(result_->search, view_, result_->fault)});
}

void CodeSession::set_roles(const Roles& roles) {
  roles_ = roles;
  // The latest job wins, and the one in hand may be a run of a mended source.
  if (worker.is_busy()) return run();
  worker.submit(
      [this, run = *result_, roles](const Progress& progress) -> Worker::Delivery {
        return [this, found = with_roles(run, roles, progress)] { show(found); };
      },
      notices_.on_failure("Cannot analyse the run again"));
}

void CodeSession::go_to_fault() {
  if (const std::optional<Step> fault = stepper.descriptions()[0].fault)
    stepper.playback.step_to({*fault}, stepper.length());
}

std::span<const Cell> CodeSession::true_route() const {
  return shows_true_route && result_ ? std::span(result_->true_route) : std::span<const Cell>();
}

ExportSource CodeSession::export_source(const Maze& otherwise) const {
  if (!has_run()) return {otherwise};
  PaneSet pane_set = stepper.pane_set();
  if (mouse.result()) {
    pane_set.conclusions = mouse.conclusions();
    return {mouse.result()->maze, true, pane_set, stepper.playback.position(), nullptr, program_->file()};
  }
  pane_set.true_route.assign(true_route().begin(), true_route().end());
  if (result_->problem != nullptr && !pane_set.panes.empty())
    pane_set.conclusions = {conclusion_of(*result_)};
  return {result_->search->maze, true, pane_set, stepper.playback.position(), nullptr, program_->file()};
}

}  // namespace mazescope
