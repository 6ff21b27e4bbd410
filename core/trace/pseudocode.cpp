// An algorithm's code in the words of one maze, and the line of it that a frame is at.
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/trace/narration.hpp"

namespace mazescope {

std::vector<std::string> pseudocode(const Algorithm& algorithm, const Maze& maze) {
  using enum CodeRole;
  std::vector<std::string> lines;
  const Layers layers(as_searched(maze));
  const int parts =
      (layers.letters().empty() ? 0 : 1) + (layers.counts_breaks() ? 1 : 0) + (layers.has_headings() ? 1 : 0);
  const std::string state = parts > 1                ? "state"
                            : layers.counts_breaks() ? "broken"
                            : layers.has_headings()  ? "heading"
                                                     : "keys";
  for (const auto& [role, text] : algorithm.code) {
    std::string& line = lines.emplace_back(replaced(text, "{}(", std::string(info(maze.rule).verb) + "("));
    if (role == Start && maze.starts.size() > 1) line = "push every start, at distance 0";
    if (role == Goal && maze.collect)
      line = maze.goals.empty() ? "  if every key is held: stop" : "  if a goal, with every key: stop";
    if (role == Goal && maze.find == Find::Farthest) line = "  note the distance of cell";
    if (role == EachMove && maze.features.has(FeatureKind::Fire)) line = "  for each way that does not burn:";
    if (maze.find == Find::Regions) {
      constexpr std::array<std::string_view, 8> flood{"push the next cell with no region",
                                                      "",
                                                      "",
                                                      "  size += 1",
                                                      "",
                                                      "    next = walk(cell)",
                                                      "    if next is in no region yet:",
                                                      "      mark it; push(next)"};
      if (const std::string_view own = flood.at(static_cast<std::size_t>(role)); !own.empty()) line = own;
    }
    if (parts == 0) continue;
    for (const auto& [plain, layered] : std::initializer_list<std::pair<std::string_view, std::string>>{
             {"cell = pop", "cell, " + state + " = pop"},
             {"next, cost =", "next, now ="},
             {"(cell)", "(cell, " + state + ")"},
             {"dist[cell] + cost", "the way"},
             {"g[cell] + cost", "the way"},
             {"next has no distance yet", "dist[next] is unset"},
             {"next is not", "(next, now) is not"},
             {"[next]", "[next][now]"},
             {"push(next)", "push it"}})
      line = replaced(line, plain, layered);
  }
  return lines;
}

CodeRole current_role(const Frame& frame) {
  if (frame.step() == 0) return CodeRole::Start;
  if (frame.is_last() && !frame.is_by_check() && !frame.trace().is_cut_short())
    return frame.trace().answer().ended_on_goal ? CodeRole::Goal : CodeRole::Loop;
  const auto checks = frame.checks_made();
  if (checks.empty()) return CodeRole::Pop;
  if (!frame.is_by_check())
    return std::ranges::any_of(checks, &Check::pushes) ? CodeRole::Update : CodeRole::Test;
  if (checks.back().verdict == Verdict::Blocked) return CodeRole::Move;
  return checks.back().pushes() ? CodeRole::Update : CodeRole::Test;
}

}  // namespace mazescope
