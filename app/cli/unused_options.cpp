// Tells the user of options that were given, and that change nothing for this maze.
#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"
#include "core/base/words.hpp"

namespace mazescope {

void note_unused_options(const Input& input, const Import& import) {
  const ReadOptions& reading = input.reading;
  const SearchOptions& search = input.search;
  const Maze& maze = import.maze;
  const auto note_if = [](bool is_unused, std::string_view option, std::string_view why) {
    if (is_unused) note(fmt::format("{} has no effect, since {}", option, why));
  };

  if (maze.find == Find::Regions) {
    constexpr std::string_view why = "only walls matter to regions";
    note_if(reading.breaks > 0, "--breaks", why);
    note_if(reading.turn_cost > 0, "--turn-cost", why);
    note_if(reading.count.has_value(), "--count", why);
    note_if(reading.start.has_value(), "--start", why);
  } else {
    note_if(reading.breaks > 0 && maze.count == Count::Walls, "--breaks",
            "a count of walls lets any number be broken");
  }
  const std::string ignores_goals = fmt::format("goals play no part in finding the {}", info(maze.find).name);
  note_if(maze.find != Find::Goal && !reading.goals.empty(), "--goal", ignores_goals);
  note_if(maze.find != Find::Goal && reading.collect == true, "--collect", ignores_goals);
  note_if(maze.find == Find::Goal && reading.collect == true && !maze.features.has(FeatureKind::Key),
          "--collect", "the maze has no keys");

  note_if(reading.threshold && !import.scan, "--threshold", "this is no picture");
  note_if(reading.pixels && !import.scan, "--pixels", "this is no picture");
  note_if(reading.blocks && maze.backdrop != nullptr, "--blocks", "the picture has no grid");
  note_if(reading.literal && import.scan, "--literal", "this is a picture");

  if (search.algorithm == nullptr) return;
  note_if(search.pop_budget != default_pop_budget && !search.algorithm->has_pop_budget, "--max-steps",
          "only relax, iddfs and idastar have a budget");
  note_if(search.ties != Ties::Newest && !search.algorithm->has_priority_queue(), "--ties",
          search.algorithm->is_robot() ? "a robot has its own rule for ties"
                                       : fmt::format("{} has no priority queue", search.algorithm->name));
  note_if(!search.order.empty() && search.algorithm->walks && !search.algorithm->is_robot(), "--order",
          "a walker takes the sides of a cell as they come");
  note_if(search.flood && search.algorithm->walks, "--flood",
          search.algorithm->is_robot() ? "a robot stops on the goal" : "a walker stops on the goal");
  note_if(!search.order.empty() && search.algorithm->jumps, "--order", "jps orders its own jumps");
}

}  // namespace mazescope
