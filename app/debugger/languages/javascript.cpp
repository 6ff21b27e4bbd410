// JavaScript: one Node runs each case in a fresh context.
#include "app/debugger/languages/solution.hpp"
#include "app/platform/toolchain.hpp"

namespace mazescope {
namespace {

class JavaScriptSolution final : public Solution {
 public:
  explicit JavaScriptSolution(const SolutionSetup& setup) : Solution(setup) {
    require_node();
    bench_.put_drivers({"driver.js"});
    bench_.put("package.json", "{}");  // Or one further up could make the driver a module.
    bench_.put(server_source_ = "solution.cjs", source().code);
    const auto [arguments, answer] = call_words(problem());
    // Each thread's stack is as large as the first's, and counts against the limit on memory.
    bench_.set_server({"node", "--max-old-space-size=1024", "--v8-pool-size=1",
                       fmt::format("--stack-size={}", toolchain().node_stack_kilobytes), "driver.js",
                       source().name, std::string(problem().function), arguments, answer},
                      {});
  }
};

}  // namespace

std::unique_ptr<Solution> javascript_solution(const SolutionSetup& setup) {
  return std::make_unique<JavaScriptSolution>(setup);
}

}  // namespace mazescope
