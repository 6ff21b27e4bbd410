#include "app/check/solution.hpp"

#include <cmath>
#include <fstream>

#include "app/platform/child.hpp"
#include "core/base/embed.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/check/judge.hpp"
#include "core/formats/text.hpp"

namespace mazescope {

MAZESCOPE_EMBED(cpp_driver, MAZESCOPE_ASSETS "/drivers/driver.cpp")
MAZESCOPE_EMBED(python_driver, MAZESCOPE_ASSETS "/drivers/driver.py")

namespace {

constexpr std::string_view answer_mark = "\nmazescope-answer ";
constexpr std::string_view ready_mark = " mazescope-ready\n";
constexpr double compile_time_limit = 120;

std::string_view last_line(std::string_view text) {
  text = trim(text);
  return trim(text.substr(text.rfind('\n') + 1));
}

/// Where one check's runs take place.
class Bench {
 public:
  Bench(const Problem& problem, double time_limit, const Progress& progress)
      : problem_(problem), time_limit_(time_limit), progress_(progress) {}

  Path file(std::string_view name) const { return folder_.path() / name; }

  /// These files need not survive a crash, so they are not synced to disk as write_file() would.
  void put(std::string_view name, std::string_view bytes) const {
    if (!(std::ofstream(file(name), std::ios::binary) << bytes << std::flush))
      throw Error("cannot write {}", file(name).string());
  }

  /// A command runs in the user's folder, as they typed it. A compiled solution runs in ours.
  Reply run(const std::vector<std::string>& command, std::string_view input, bool is_wrapped,
            Patience patience) const {
    put("case.txt", input);
    Child child(command, {.input = file("case.txt"),
                          .folder = command[0] == file("solution") ? folder_.path() : "",
                          .limited = true});
    const Child::Event event = child.wait(seconds(patience), progress_);
    return reply_of(event, child.status(), child.output(), child.errors(), is_wrapped);
  }

  void start_python(std::vector<std::string> command) {
    python_command_ = std::move(command);
    python_.emplace(python_command_, ChildOptions{.folder = folder_.path(), .limited = true});
    if (python_->wait(compile_time_limit, progress_, ready_mark) != Child::Event::Said)
      throw Error("{}", trim(python_->errors()));
  }

  Reply run_python(const Maze& maze, Patience patience) {
    if (!python_) start_python(python_command_);
    put("case.txt", judge_input(problem_, maze));
    python_->send("\n");
    const Child::Event event = python_->wait(seconds(patience), progress_, ready_mark);
    std::string_view output = python_->output();
    int status = python_->status();
    if (event == Child::Event::Said) {
      output.remove_suffix(ready_mark.size());
      status = static_cast<int>(parse_integer(last_line(output)).value_or(1));
      output = output.substr(0, output.rfind('\n'));
    }
    Reply reply = reply_of(event, status, output, python_->errors(), !problem_.entry_point.empty());
    if (event != Child::Event::Said) python_.reset();
    return reply;
  }

  /// Returns the compiler's complaint, or nothing.
  std::optional<std::string> compile(std::vector<std::string> arguments) const {
    const char* chosen = std::getenv("CXX");
    std::string compiler = chosen != nullptr && *chosen != '\0' ? chosen : "g++";
    if (compiler == "g++" && !find_program("g++") && find_program("clang++")) compiler = "clang++";
    // The assertions turn an index out of range into a crash with a message, instead of a random answer.
    arguments.insert(arguments.begin(),
                     {compiler, "-std=gnu++20", "-O1", "-w", "-D_GLIBCXX_ASSERTIONS", "-o", "solution"});
    Child child(arguments, {.folder = folder_.path()});
    if (child.wait(compile_time_limit, progress_) != Child::Event::Exited)
      return "the compiler did not finish";
    if (child.status() == 0) return std::nullopt;
    return std::string(trim(child.errors()).substr(0, 4000));
  }

 private:
  double seconds(Patience patience) const {
    return patience == Patience::Full ? time_limit_ : time_limit_ / 10;
  }

  static Reply reply_of(Child::Event event, int status, std::string_view output, std::string_view errors,
                        bool is_wrapped) {
    if (event == Child::Event::TimedOut) return {Ending::TimedOut};
    if (event == Child::Event::Flooded) return {Ending::Flooded};
    if (status != 0) {
      std::string_view words = last_line(errors);
      // The standard library says where its assertion is, at length, before it says what failed.
      if (const std::size_t failed = words.rfind("Assertion '"); failed != std::string_view::npos)
        words.remove_prefix(failed);
      return {Ending::Crashed, std::nullopt,
              words.empty() ? describe_status(status) : std::string(words.substr(0, 200))};
    }
    std::string_view answer = last_line(output);
    if (is_wrapped) {
      const std::size_t mark = output.rfind(answer_mark);
      answer = mark == std::string_view::npos ? "" : output.substr(mark + answer_mark.size());
      answer = answer.substr(0, answer.find('\n'));
    }
    std::optional<double> value = parse_real(answer);
    if (value && !std::isfinite(*value)) value.reset();
    return {Ending::Answered, value, std::string(answer.substr(0, 200))};
  }

  TemporaryFolder folder_;
  const Problem& problem_;
  double time_limit_;
  const Progress& progress_;
  std::vector<std::string> python_command_;
  std::optional<Child> python_;
};

/// In terms of the variables of assets/drivers/driver.cpp.
std::string cpp_call(const Problem& problem) {
  std::string arguments = "numbers_argument";
  if (problem.spelling == GridSpelling::Characters) arguments = "characters_argument";
  if (problem.spelling == GridSpelling::Strings) arguments = "strings_argument";
  if (problem.markers == MarkerConvention::Pairs || problem.markers == MarkerConvention::NearestExit)
    arguments += ", start_argument";
  if (problem.markers == MarkerConvention::Pairs) arguments += ", goal_argument";
  // On the heap, since a Solution may hold large arrays.
  const std::string_view entry = problem.entry_point;
  const std::size_t dot = entry.find('.');
  if (dot == std::string_view::npos) return fmt::format("{}({})", entry, arguments);
  return fmt::format("(new {})->{}({})", entry.substr(0, dot), entry.substr(dot + 1), arguments);
}

Program cpp_program(const std::shared_ptr<Bench>& bench, const std::string& name, const std::string& code,
                    const Problem& problem) {
  std::string quotable = name;
  std::ranges::replace_if(
      quotable, [](char c) { return c == '"' || c == '\\' || c == '\n'; }, '_');
  bench->put("solution.cpp", fmt::format("#line 1 \"{}\"\n{}\n", quotable, code));
  bench->put("driver.cpp", cpp_driver());

  const bool is_wrapped = !problem.entry_point.empty();
  const std::string call = "-DMAZESCOPE_CALL=" + cpp_call(problem);
  std::optional<std::string> complaint = is_wrapped
                                             ? bench->compile({"driver.cpp", call, "-DMAZESCOPE_PRELUDE"})
                                             : bench->compile({"solution.cpp"});
  // A solution that brings its own headers may use names that the full set of them takes.
  if (complaint && is_wrapped && code.find("#include") != std::string::npos &&
      !bench->compile({"driver.cpp", call}))
    complaint.reset();
  if (complaint) throw Error("{} does not compile:\n{}", name, *complaint);

  return [bench, &problem, is_wrapped](const Maze& maze, Patience patience) {
    const Cell goal = maze.goals.empty() ? Cell{} : maze.goals[0];
    const std::string input =
        is_wrapped
            ? fmt::format("{} {} {} {} {} {}\n{}\n", maze.grid.rows(), maze.grid.cols(), maze.start.row,
                          maze.start.col, goal.row, goal.col, join(judge_rows(problem, maze), "\n"))
            : judge_input(problem, maze);
    return bench->run({bench->file("solution")}, input, is_wrapped, patience);
  };
}

/// Editors add byte-order marks and web pages no-break spaces, which a compiler takes for stray symbols.
std::string as_typed(std::string code) {
  if (code.find('\0') != std::string::npos) return normalised_text(code);  // UTF-16
  if (code.starts_with("\uFEFF")) code.erase(0, 3);
  for (std::size_t at = code.find("\u00A0"); at != std::string::npos; at = code.find("\u00A0", at))
    code.replace(at, 2, " ");
  return code;
}

bool is_python(const Path& source, std::string_view code) {
  const std::string extension = lowercase(source.extension().string());
  if (extension == ".py") return true;
  for (const std::string_view cpp : {".cpp", ".cc", ".cxx", ".c++", ".c", ".h", ".hpp"}) {
    if (extension == cpp) return false;
  }
  if (extension.empty() || extension == ".txt")
    return code.find("};") == std::string_view::npos && code.find("#include") == std::string_view::npos;
  throw Error("{} is neither C++ nor Python; for another language, give the command that runs it after --",
              source.string());
}

}  // namespace

Program program_from_source(const Path& source, const Problem& problem, double time_limit,
                            const Progress& progress) {
  const std::string code = as_typed(read_file(source));
  const auto bench = std::make_shared<Bench>(problem, time_limit, progress);
  if (!is_python(source, code)) return cpp_program(bench, source.filename(), code, problem);

  bench->put("solution.py", code);
  bench->put("driver.py", python_driver());
  bench->start_python({"python3", "-B", "driver.py", source.filename(), std::string(problem.entry_point)});
  return [bench](const Maze& maze, Patience patience) { return bench->run_python(maze, patience); };
}

Program program_from_command(std::vector<std::string> command, const Problem& problem, double time_limit,
                             const Progress& progress) {
  const auto bench = std::make_shared<Bench>(problem, time_limit, progress);
  return [bench, command = std::move(command), &problem](const Maze& maze, Patience patience) {
    return bench->run(command, judge_input(problem, maze), false, patience);
  };
}

}  // namespace mazescope
