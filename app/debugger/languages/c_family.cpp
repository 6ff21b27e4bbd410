// C and C++: compiled once, and started afresh for each case. gdb follows a build of its own.
#include "app/debugger/languages/c_family.hpp"

#include <map>
#include <numeric>

#include "app/debugger/languages/build_cache.hpp"
#include "app/debugger/languages/solution.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// One way to compile a solution. The first that works is used.
struct Build {
  CommandWords compiler;  ///< With its standard.
  CommandWords sources;   ///< With the macros that they need.
  std::string extension;
  bool supplies_headers = false;
  bool explains_failure = false;  ///< If no build works, the user sees this build's errors.
};

bool needs_a_newer_library(std::string_view complaint) {
  return has_any(complaint,
                 {"error: ranges:", "error: span:", "error: format:", "error: print:", "error: generator:",
                  "error: flat_map:", "error: mdspan:", "std::ranges", "explicit object", "-std=c++2"});
}

class CompiledSolution final : public Solution {
 public:
  explicit CompiledSolution(const SolutionSetup& setup) : Solution(setup) {
    for (const char* name : {"solution.c", "solution.cpp"}) bench_.put(name, source().code + "\n");
    bench_.put_drivers({"driver.c", "driver.cpp", "checked.c", "traced.c"});
    if (problem().judge() == Judge::LeetCode) bench_.put_drivers({"uthash.h"});
  }

  Run run(std::string_view input, TimeLimit limit) override {
    const CommandWords command = CommandWords{bench_.file(executable_).string()} + arguments_;
    if (!std::filesystem::exists(command[0])) {
      compile(false);
      // AddressSanitizer reserves terabytes, and limits its own use of them.
      bench_.set_server(command, {.limits_memory = !is_sanitized_});
    }
    Run ran =
        toolchain().can_fork ? bench_.run_on_server(input, limit) : bench_.run(command, input, limit, {});
    for (const std::string_view stack : marked_lines(ran.errors, "mazescope-stack "))
      ran.line = limit.times < 1 ? std::nullopt : users_line_in(std::string(stack));
    has_failed_in_sanitizer_ = has_failed_in_sanitizer_ || ran.crash_message.starts_with("AddressSanitizer");
    return ran;
  }

  std::string why_untraceable() const override {
    return find_program("gdb") ? ""
                               : "C and C++ are traced by gdb, which is not on the PATH. Install it, " +
                                     toolchain().gdb_source;
  }

  TracedRun record(const TracedCase& traced) override {
    checks_bounds_ = checks_bounds_ || !traced.is_known_to_pass;
    compile(true);
    bench_.put_drivers({"mazescope_recorder.py", "mazescope_gdb_values.py", "mazescope_gdb_tracer.py"});
    return run_tracer(
        bench_,
        {"gdb", "-nx", "-batch", "-ex", fmt::format("set $source = \"solution{}\"", working_->extension),
         "-x", "mazescope_gdb_tracer.py", "traced"},
        traced, record_limit::debugger_lines);
  }

  void try_versions(std::span<const std::string> versions, const IsOver& is_over,
                    const TryVersion& attempt) override {
    std::size_t first = 0;
    for (std::size_t count = 60; toolchain().can_fork && first < versions.size() && !is_over();
         first += count, count = 150) {
      const std::vector<std::size_t> built =
          compile_copies(versions.subspan(first, std::min(count, versions.size() - first)));
      if (built.empty()) break;
      for (std::size_t copy = 0; copy < built.size() && !is_over(); ++copy) {
        bench_.put("copy.txt", std::to_string(copy));
        attempt_quietly(attempt, first + built[copy]);
      }
    }
    // Not every program compiles inside a namespace.
    for (std::string complaint; first < versions.size() && !is_over(); ++first) {
      bench_.put("solution" + working_->extension, versions[first] + "\n");
      if (!try_build(Build(*working_), false, complaint)) continue;
      bench_.set_server({bench_.file(executable_).string()}, {.limits_memory = !is_sanitized_});
      attempt_quietly(attempt, first);
    }
  }

 private:
  /// Compiles the versions as one program, which is far quicker than one by one. Gives those that it holds.
  std::vector<std::size_t> compile_copies(std::span<const std::string> versions) {
    const char* chosen = std::getenv("CXX");
    if (working_->extension == ".c" && chosen == nullptr && !find_program("g++")) return {};
    CommandWords command =
        working_->extension == ".c" ? cpp_compiler() + CommandWords{"-w"} : working_->compiler;
    command = command + CommandWords{"-O0", "-fpermissive", "-idirafter.", "-D_GLIBCXX_ASSERTIONS"};
    if (has_failed_in_sanitizer_) command.emplace_back("-fsanitize=address");
    // A precompiled header is used only if it comes first, and not from within another file.
    if (working_->extension == ".cpp" && (working_->supplies_headers || has("<bits/stdc++.h>")))
      command = command + precompiled_header(command) + CommandWords{"-include", "bits/stdc++.h"};
    std::ranges::copy_if(working_->sources, std::back_inserter(command),
                         [](const std::string& word) { return word.starts_with("-D"); });
    command = command + toolchain().link_flags +
              CommandWords{"-DMAZESCOPE_COPIES", "-DONLINE_JUDGE",     "-DBOJ", "copies.cpp",
                           "checked.c",          "-Wl,--wrap=freopen", "-o",    executable_};
    std::vector<std::size_t> kept(versions.size());
    std::iota(kept.begin(), kept.end(), 0);
    for (int tries = 0; tries < 3 && !kept.empty(); ++tries) {
      put_copies(bench_, versions, kept, calls_a_function() ? "driver" + working_->extension : "");
      const Run built = bench_.use_tool(command);
      bench_.set_server({bench_.file(executable_).string()}, {.limits_memory = false});
      if (built.ending == Ending::Answered) return kept;
      // For a name that one copy lacks, GCC suggests the same name in each of the others.
      std::string complaints;
      for (const std::string_view line : split(built.errors, '\n')) {
        if (!has_any(line, {" note: ", " | "})) complaints += line.substr(0, line.find("did you mean"));
      }
      const auto is_blamed = [&](std::size_t number) { return has_any(complaints, {copy_name(number)}); };
      if (std::erase_if(kept, is_blamed) == 0) break;
    }
    return {};
  }

  bool drop_bounds_checks() override {
    // Without AddressSanitizer, the library's checks stand in for it.
    if (problem().judge() == Judge::LeetCode && !is_sanitized_) return false;
    std::filesystem::remove(bench_.file(executable_));
    lines_.clear();
    return std::exchange(checks_bounds_, false);
  }

  bool has(std::string_view sign) const { return source().code.find(sign) != std::string::npos; }

  /// Adds builds with and without LeetCode's headers, the judge's own way first. A solution that has its own
  /// includes may use names that the full set of headers takes.
  void add_builds(std::vector<Build>& builds, const CommandWords& compiler, const std::string& extension,
                  const CommandWords& macros) const {
    const Judge judge = problem().judge();
    const bool is_first = builds.empty();
    if (judge == Judge::Baekjoon)
      return builds.push_back({compiler, {"solution" + extension}, extension, false, is_first});
    const Build bare{compiler, macros + CommandWords{"driver" + extension}, extension};
    const Build supplied{compiler, bare.sources + CommandWords{"-DMAZESCOPE_PRELUDE"}, extension, true,
                         is_first};
    builds.insert(builds.end(),
                  {judge == Judge::LeetCode ? supplied : bare, judge == Judge::LeetCode ? bare : supplied});
  }

  std::vector<Build> c_builds() const {
    // From GCC 14, a call to a function with no declaration is an error unless it is permitted.
    const CommandWords compiler = c_compiler() + CommandWords{"-std=gnu17", "-fpermissive"};
    std::vector<Build> builds;
    const bool is_leetcode = problem().judge() == Judge::LeetCode;
    add_builds(builds, compiler, ".c", c_macros(problem(), is_leetcode));
    if (is_leetcode) add_builds(builds, compiler, ".c", c_macros(problem(), false));
    return builds;
  }

  std::vector<Build> cpp_builds() {
    const CommandWords compiler = cpp_compiler();
    bench_.put("empty.cpp", "");
    constexpr std::array standards{"-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a"};
    const auto* newest = std::find_if(standards.begin(), standards.end() - 1, [&](const char* standard) {
      return bench_.tool_works(compiler + CommandWords{standard, "-E", "empty.cpp"});
    });
    std::vector<Build> builds;
    // A newer standard takes some names that were free before, such as `visit` and `erase`.
    const std::vector<const char*> offered = problem().judge() == Judge::Baekjoon
                                                 ? std::vector{"-std=gnu++17", *newest, "-std=gnu++11"}
                                                 : std::vector{*newest, "-std=gnu++17"};
    for (const char* standard : offered)
      add_builds(builds, compiler + CommandWords{standard, "-w"}, ".cpp", cpp_macros(problem()));
    return builds;
  }

  void compile(bool is_for_tracing) {
    // A C function that returns a list has no way to say how long it is.
    const bool may_be_c = source().language == Language::C && problem().returns != Returns::List;
    const bool looks_like_cpp =
        has_any(source().code, {"std::", "namespace", "vector<", "<iostream>", "class "});
    if (source().language == Language::C && !may_be_c && !looks_like_cpp)
      throw Error("{} is checked in C++, Java, JavaScript and Python, and not in C", problem().short_title());
    const bool needs_class = problem().judge() == Judge::LeetCode && !may_be_c;
    if (calls_a_function() && (!has(problem().function) || (needs_class && !has("Solution"))))
      throw Error("{} does not define {}{}, which this problem calls", source().name,
                  needs_class ? "Solution::" : "", problem().function);
    std::string complaint;
    const auto works = [&](const std::vector<Build>& builds) {
      return std::ranges::any_of(
          builds, [&](const Build& build) { return try_build(build, is_for_tracing, complaint); });
    };
    if ((working_ && works({*working_})) || (may_be_c && !looks_like_cpp && works(c_builds())) ||
        works(cpp_builds()) || (may_be_c && looks_like_cpp && works(c_builds())))
      return;
    throw Error("{} does not compile:\n{}{}", source().name, complaint,
                needs_a_newer_library(complaint) ? "\nIf the judge takes it, this compiler is too old: the "
                                                   "newest C++ needs GCC 14 or later, which $CXX can name."
                                                 : "");
  }

  bool has_address_sanitizer(const Build& build) {
    if (!has_sanitizer_) {
      const std::string probe = "probe" + build.extension;
      bench_.put(probe, "int main(void) { return 0; }\n");
      has_sanitizer_ =
          bench_.tool_works(build.compiler + toolchain().link_flags +
                            CommandWords{"-fsanitize=address", probe, "-o", "probe"}) &&
          bench_.use_tool({bench_.file("probe").string()}).errors.find("Shadow memory") == std::string::npos;
    }
    return *has_sanitizer_;
  }

  /// GCC takes a precompiled bits/stdc++.h from a folder that is searched first, if its options are the same.
  CommandWords precompiled_header(const CommandWords& compiler) {
    constexpr std::size_t most_headers = 6;
    const std::optional<Path> folder = cached_folder(
        "headers", identity_of(compiler[0]) + join(compiler, " "), most_headers, [&](const Path& into) {
          if (has_any(bench_.use_tool({compiler[0], "--version"}).output, {"clang"})) return false;
          bench_.put("everything.hpp", "#include <bits/stdc++.h>\n");
          std::filesystem::create_directory(into / "bits");
          // A second include of it needs the header itself.
          write_file(into / "bits" / "stdc++.h", "#include_next <bits/stdc++.h>\n");
          return bench_.tool_works(compiler + CommandWords{"-x", "c++-header", "everything.hpp", "-o",
                                                           (into / "bits" / "stdc++.h.gch").string()});
        });
    return folder ? CommandWords{"-I" + folder->string()} : CommandWords();
  }

  bool try_build(const Build& build, bool is_for_tracing, std::string& complaint) {
    const bool is_sanitized =
        !is_for_tracing && problem().judge() == Judge::LeetCode && has_address_sanitizer(build);
    // In DWARF 5, addr2line takes the lines of an included file for the driver's.
    CommandWords command =
        build.compiler + (is_for_tracing ? toolchain().tracing_flags + CommandWords{"-O0", "-g"}
                                         : CommandWords{"-O1", "-gdwarf-4", "-g1"});
    if (is_sanitized) command.emplace_back("-fsanitize=address");
    // These turn an index out of range into a crash with a message, instead of a random answer.
    if (checks_bounds_) command.emplace_back("-D_GLIBCXX_ASSERTIONS");
    const bool is_usual = !is_for_tracing && checks_bounds_ && (build.explains_failure || working_);
    if (is_usual && build.extension == ".cpp" && (build.supplies_headers || has("<bits/stdc++.h>")))
      command = command + precompiled_header(command);
    command = command + build.sources + toolchain().link_flags +
              CommandWords{"-DONLINE_JUDGE", "-idirafter.", "-lm"} +
              (is_for_tracing ? CommandWords{"traced.c", "-Wl,--wrap=main", "-o", "traced"}
                              : CommandWords{"checked.c", "-Wl,--wrap=freopen", "-o", executable_});
    if (problem().judge() == Judge::Baekjoon) command.emplace_back("-DBOJ");
    const Run built = bench_.use_tool(command);
    if (built.ending != Ending::Answered) {
      if (build.explains_failure && complaint.empty())
        complaint = replaced(trim(built.errors).substr(0, 4000), "solution" + build.extension + ":",
                             source().name + ":");
      return false;
    }
    if (build.supplies_headers && problem().judge() == Judge::Programmers)
      bench_.reject(
          "It compiles only with headers that it does not include, and Programmers does not supply them.");
    working_ = build;
    if (!is_for_tracing) is_sanitized_ = is_sanitized;
    return true;
  }

  /// The innermost frame that is the user's own, and not the library's.
  std::optional<int> users_line_in(const std::string& stack) {
    const auto [known, is_new] = lines_.try_emplace(stack);
    if (!is_new || !find_program("addr2line")) return known->second;
    std::vector<std::string> command{"addr2line", "--inlines", "--basenames", "--exe", executable_};
    for (const std::string_view address : split_words(stack)) {
      if (address.starts_with("0x")) command.emplace_back(address);
    }
    if (command.back() == executable_) return std::nullopt;
    const Run found = bench_.use_tool(command);
    for (const std::string_view place : marked_lines(found.output, "solution" + working_->extension + ":")) {
      if (const auto line = parse_integer(place.substr(0, place.find(' '))); line > 0)
        return known->second = line;
    }
    return std::nullopt;
  }

  std::string executable_ = "solution" + toolchain().executable_suffix;
  std::optional<Build> working_;
  bool checks_bounds_ = true;
  std::optional<bool> has_sanitizer_;
  bool is_sanitized_ = false;
  bool has_failed_in_sanitizer_ = false;
  std::map<std::string, std::optional<int>> lines_;  // Cached by stack.
};

}  // namespace

std::unique_ptr<Solution> c_family_solution(const SolutionSetup& setup) {
  return std::make_unique<CompiledSolution>(setup);
}

}  // namespace mazescope
