// Java: one virtual machine loads the solution's classes afresh for each case, and JDI follows one.
#include <random>

#include "app/debugger/languages/build_cache.hpp"
#include "app/debugger/languages/solution.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

class JavaSolution final : public Solution {
 public:
  explicit JavaSolution(const SolutionSetup& setup) : Solution(setup) {
    require_jdk();
    bench_.put(server_source_ = "solution.txt", source().code);
    bench_.put_drivers({"MazescopeBuilder.java", "MazescopeDriver.java", "MazescopeRecorder.java",
                        "MazescopeTracer.java", "Pair.java"});
    std::string key = identity_of("javac");
    for (const char* file : driver_sources) key += read_file(bench_.file(file));
    std::string complaint;
    const auto compile_drivers = [&](const Path& into) {
      std::vector<std::string> words{"javac",      "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
                                     "-proc:none", "-XDstringConcat=inline",    "-d",        into.string()};
      words.insert(words.end(), driver_sources.begin(), driver_sources.end());
      Run built = bench_.use_tool(words);
      if (built.ending == Ending::Answered) built = make_agent_jar(into);
      complaint = trim(built.errors).substr(0, 4000);
      return built.ending == Ending::Answered;
    };
    drivers_ = cached_folder("java", key, 4, compile_drivers).value_or(bench_.file("driver"));
    if (std::filesystem::create_directory(drivers_) && !compile_drivers(drivers_)) {
      const Run version = bench_.use_tool({"javac", "-version"});
      throw Error("Mazescope needs a JDK of version 11 or later, and cannot build its driver with {}",
                  (version.output + version.errors).find("javac 1.") != std::string::npos
                      ? std::string(trim(version.output + version.errors))
                      : "this one:\n" + complaint);
    }
    bench_.set_server(command({"MazescopeDriver"}), {.limits_memory = false});
  }

  std::string why_untraceable() const override { return ""; }

  TracedRun record(const TracedCase& traced) override {
    // Below the ports that systems give to connections.
    const unsigned port = 20'000 + std::random_device()() % 12'000;
    bench_.put(agent_jar, read_file(drivers_ / agent_jar));
    return run_tracer(
        bench_,
        command(
            {fmt::format("-javaagent:{}={}", agent_jar, port),
             fmt::format("-agentlib:jdwp=transport=dt_socket,server=n,suspend=n,address=127.0.0.1:{}", port),
             "-XX:TieredStopAtLevel=1", "MazescopeTracer"}),
        traced, record_limit::debugger_lines, {.limits_memory = false});
  }

 private:
  /// Java runs a class before its debugging agent starts only if a jar's manifest names it. The `jar` tool
  /// itself may not be on the PATH.
  Run make_agent_jar(const Path& folder) {
    bench_.put("manifest.txt", "Premain-Class: MazescopeTracer\n");
    return bench_.use_tool({"java", "-XX:TieredStopAtLevel=1", "-m", "jdk.jartool/sun.tools.jar.Main", "cfm",
                            (folder / agent_jar).string(), "manifest.txt"});
  }

  /// `main` is the class to start, after any options of its own.
  std::vector<std::string> command(std::initializer_list<std::string> main) const {
    std::vector<std::string> words{"java",
                                   "-Xmx1g",
                                   "-XX:+UseSerialGC",
                                   "-XX:-UsePerfData",
                                   "-XX:-OmitStackTraceInFastThrow",
                                   "-DONLINE_JUDGE=1",
                                   "-DBOJ=1",
                                   "-Dfile.encoding=UTF-8",
                                   "-cp",
                                   drivers_.string()};
    const auto [arguments, answer] = call_words(problem());
    words.insert(words.end(), main);
    words.insert(words.end(), {source().name, std::string(problem().function), arguments, answer,
                               problem().judge() == Judge::LeetCode ? "leetcode" : "other"});
    return words;
  }

  static constexpr std::array driver_sources{"MazescopeBuilder.java", "MazescopeDriver.java",
                                             "MazescopeRecorder.java", "MazescopeTracer.java"};
  static constexpr std::string_view agent_jar = "mazescope-tracer.jar";
  Path drivers_;
};

}  // namespace

std::unique_ptr<Solution> java_solution(const SolutionSetup& setup) {
  return std::make_unique<JavaSolution>(setup);
}

}  // namespace mazescope
