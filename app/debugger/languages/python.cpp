// Python: one interpreter forks for each case, and sys.settrace follows one.
#include "app/debugger/languages/solution.hpp"

namespace mazescope {
namespace {

class PythonSolution final : public Solution {
 public:
  explicit PythonSolution(const SolutionSetup& setup) : Solution(setup) {
    bench_.put(server_source_ = "solution.py", source().code);
    bench_.put_drivers({"driver.py"});
    bench_.set_server(command(), {});
  }

  std::string why_untraceable() const override { return ""; }

  TracedRun record(const TracedCase& traced) override {
    bench_.put_drivers({"mazescope_recorder.py", "mazescope_python_tracer.py"});
    std::vector<std::string> tracing = command();
    tracing.emplace_back("trace");
    return run_tracer(bench_, tracing, traced, record_limit::python_lines);
  }

 private:
  std::vector<std::string> command() const {
    const auto [arguments, answer] = call_words(problem());
    const std::string entry =
        fmt::format("{}{}", problem().judge() == Judge::LeetCode ? "Solution()." : "", problem().function);
    return {python_, "-B", "-X", "utf8", "driver.py", source().name, entry, arguments, answer};
  }

  std::string python_ = python_program();
};

}  // namespace

std::unique_ptr<Solution> python_solution(const SolutionSetup& setup) {
  return std::make_unique<PythonSolution>(setup);
}

}  // namespace mazescope
