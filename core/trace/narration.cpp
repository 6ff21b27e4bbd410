#include "core/trace/narration.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"
#include "core/trace/detail/search_display.hpp"

namespace mazescope {
namespace {

class Narrator {
 public:
  explicit Narrator(const Frame& frame) : frame_(frame), trace_(frame.trace()) {}

  Sentence tell() {
    if (frame_.step() == 0) {
      tell_beginning();
    } else if (frame_.is_last() && trace_.answer().ended_on_goal && !trace_.is_cut_short()) {
      tell_pop(trace_.maze().goals.empty() ? "Took " : "Took the goal ");
      say(trace_.maze().goals.empty() ? ". Every key is held, so the search ends." : ", so the search ends.");

    } else if (trace_.finds_regions()) {
      tell_region();
    } else {
      tell_step();
      if (frame_.is_last()) tell_ending();
    }
    return std::move(sentence_);
  }

 private:
  void say(std::string text, Tone tone = Tone::Plain) { sentence_.push_back({std::move(text), tone}); }

  std::string_view frontier_name() const { return trace_.algorithm().frontier_name(); }

  void tell_beginning() {
    const Maze& maze = trace_.maze();
    if (trace_.finds_regions())
      return say(
          trace_.steps() == 0
              ? "There is no floor."
              : "The cells are read row by row. Each open cell that is in no region yet starts a new one.");
    if (trace_.record().pushes() == 0)
      return say(maze.starts.empty() ? "There is no start, so there is nothing to search."
                                     : "The start is on a wall, so there is nothing to search.");
    if (frame_.queue_size() > 1 && !trace_.algorithm().two_sided) {
      say(counted(frame_.queue_size(), "start"), Tone::Queued);
      return say(fmt::format(" are queued, all at distance {}.", shown_.distance_text(0)));
    }
    say("The start ");
    say(trace_.maze().name_of(trace_.cell(1)), Tone::Queued);
    say(fmt::format(" {} at distance {}.",
                    trace_.algorithm().two_sided ? "and the goal are queued, each" : "is queued",
                    shown_.distance_text(0)));
  }

  void tell_pop(const char* opening) {
    say(opening);
    say(trace_.maze().name_of(frame_.current()), Tone::Strong);
    const Cost distance = frame_.current_distance();
    const char* whose = frame_.current_side() == Side::Goal ? "the goal's" : "the";
    const Ordering ordering = trace_.algorithm().ordering;
    say(fmt::format(" from {} {}, ", whose, frontier_name()));
    if (const std::string state = clause(frame_.current_layer()); !state.empty()) say(state + ", ");
    const std::string at_distance = "at distance " + shown_.distance_text(distance);
    if (!uses_estimates(ordering)) return say(at_distance);
    const Cost estimate = trace_.space().estimate(trace_.space().node(frame_.current()));
    say(ordering == Ordering::LeastSum
            ? "with " + shown_.estimate_added(distance, estimate)
            : fmt::format("with h {}, {}", shown_.estimate_text(estimate), at_distance));
  }

  std::string clause(LayerId layer) const {
    return trace_.space().has_layers() ? trace_.space().mechanics()->layers().clause(layer) : "";
  }

  void tell_region() {
    const auto [region, before] = trace_.region_at(frame_.step());
    const std::uint64_t size = frame_.step() - before;
    say(size == 1 ? "The cell " : "Took ");
    say(trace_.maze().name_of(frame_.current()), Tone::Strong);
    say(fmt::format("{} region {}", size == 1 ? " is in no region yet, so it starts" : ", which is in",
                    grouped(region + 1)));
    tell_cells(Verdict::Discovered, ". Queued ", Tone::Queued);
    say(size == trace_.answer().sizes[region]
            ? fmt::format(". The region is complete, with {}.", counted(size, "cell"))
            : ".");
  }

  /// The letter of the key that the move picks up. Empty if there is none.
  std::string key_taken_by(const Check& check) const {
    if (!trace_.space().has_layers()) return "";
    const Layers& layers = trace_.space().mechanics()->layers();
    return layers.keys_held(
        layers.id({layers.at(check.layer).keys & ~layers.at(frame_.current_layer()).keys}));
  }

  /// What a move does to the keys, the walls or the cost of turning. Empty if it does nothing.
  std::string change_by(const Check& check) const {
    if (!trace_.space().has_layers()) return "";
    if (const std::string key = key_taken_by(check); !key.empty()) return ", taking key " + key;
    const Layers& layers = trace_.space().mechanics()->layers();
    const Layer before = layers.at(frame_.current_layer());
    if (layers.at(check.layer).broken != before.broken) return ", breaking its wall";
    return before.heading.value_or(check.direction) != check.direction ? ", with a turn" : "";
  }

  /// A key that is taken, or a way that a door or the fire shuts, is what its step is about.
  bool is_news(const Check& check) const {
    return check.obstacle == Obstacle::Door || check.obstacle == Obstacle::Fire ||
           (check.pushes() && !key_taken_by(check).empty());
  }

  std::string obstacle_of(const Check& check) const {
    const Maze& maze = trace_.maze();
    switch (check.obstacle) {
      case Obstacle::None:
      case Obstacle::Edge:
        return !maze.is_inside(check.end)     ? "is blocked by the edge"
               : maze.grid.is_open(check.end) ? "is blocked by a corner"
                                              : "is blocked by a wall";
      case Obstacle::Wall:
        return maze.breaks > 0 ? "is blocked by a wall, and no break is left" : "is blocked by a wall";
      case Obstacle::ThinWall:
        return maze.breaks > 0 ? "is blocked by a thin wall, which cannot be broken" : "is blocked by a wall";
      case Obstacle::Door:
        return fmt::format("is blocked by {}, whose key has not been picked up",
                           describe(maze.features.at(check.end)));
      case Obstacle::Arrow: return "is not the way that the arrow points";
      case Obstacle::Loop: return "would go round for ever";
      case Obstacle::Fire: return "is on fire by then";
    }
    past_last_case();
  }

  void tell_step() {
    tell_pop("Took ");
    const auto checks = frame_.checks_made();
    const auto pushes = std::ranges::count_if(checks, &Check::pushes);
    const auto missed =
        std::ranges::find_if(checks, [&](const Check& check) { return frame_.misses_shortcut(check); });
    if (checks.empty() && !frame_.is_whole()) {
      say(".");
    } else if (frame_.is_by_check() && !checks.empty()) {
      tell_check(checks.back());
    } else if (missed != checks.end()) {
      tell_check(*missed);
    } else if (const auto change =
                   std::ranges::find_if(checks, [&](const Check& check) { return is_news(check); });
               change != checks.end()) {
      tell_check(*change);
    } else if (pushes == 1) {
      tell_check(*std::ranges::find_if(checks, &Check::pushes));
    } else if (pushes == 0) {
      say(". It leads to nothing new.");
    } else {
      tell_cells(Verdict::Discovered, ". Queued ", Tone::Queued);
      tell_cells(Verdict::Improved, ". Improved ", Tone::Improved);
      tell_cells(Verdict::Moved, ". Moved up ", Tone::Queued);
      say(".");
    }
  }

  void tell_cells(Verdict verdict, const char* verb, Tone tone) {
    std::vector<Cell> cells;
    for (const Check& check : frame_.checks_made()) {
      if (check.verdict == verdict) cells.push_back(check.end);
    }
    if (cells.empty()) return;
    say(verb);
    list_cells(sentence_, cells, tone, trace_.maze());
  }

  void tell_check(const Check& check) {
    const std::string_view way = name(check.direction);
    if (check.verdict == Verdict::Blocked)
      return say(fmt::format(". The way {} {}.", way, obstacle_of(check)));
    say(trace_.algorithm().jumps ? fmt::format(". Jumping {} lands on ", way)
                                 : fmt::format(". {} ", move_words(trace_.maze().rule, check.direction)));
    const Tone pushed = check.verdict == Verdict::Improved ? Tone::Improved : Tone::Queued;
    say(trace_.maze().name_of(check.end), check.pushes() ? pushed : Tone::Strong);
    say(change_by(check));
    if (check.is_closed && !frame_.misses_shortcut(check))
      return say(fmt::format(", which {}.", closed_words()));
    // A search that never improves a distance never compares two.
    if (check.verdict == Verdict::Kept && !trace_.algorithm().can_improve && !frame_.misses_shortcut(check))
      return say(trace_.space().has_layers() ? ". It has been seen in that layer already."
                                             : ", which has been seen already.");
    say(": " + shown_.move_added(frame_.current_distance(), check.cost));
    say(consequence(check), check.verdict == Verdict::Improved ? Tone::Improved
                            : frame_.misses_shortcut(check)    ? Tone::Wrong
                                                               : Tone::Plain);
  }

  std::string_view closed_words() const {
    return trace_.algorithm().ordering == Ordering::Newest ? "has been expanded" : "is closed";
  }

  std::string consequence(const Check& check) const {
    const std::string known = shown_.distance_text(check.known);
    if (check.verdict == Verdict::Discovered)
      return fmt::format(" is its first distance{}, so it is queued.",
                         trace_.space().has_layers() ? " in that layer" : "");
    if (check.verdict == Verdict::Improved) return " beats " + known + ", so it is queued again.";
    if (check.verdict == Verdict::Moved) return ", and it moves to the top of the stack.";
    if (check.is_closed)
      return fmt::format(" would beat {}, but that cell {}, so it is skipped.", known, closed_words());
    if (frame_.misses_shortcut(check))
      return " would beat " + known + ", but this algorithm does not look again.";
    return " does not beat " + known + ".";
  }

  void tell_ending() {
    if (trace_.is_cut_short()) return say(" The recording ends here.");
    if (trace_.answer().gave_up) return say(fmt::format(" The search {}.", trace_.answer().why_it_gave_up));
    if (frame_.queue_size() == 0) return say(fmt::format(" The {} is now empty.", frontier_name()));
    say(trace_.algorithm().two_sided && trace_.answer().cost
            ? " The two searches cannot meet by a shorter route."
            : " The search ends.");
  }

  const Frame& frame_;
  const Trace& trace_;
  ShownCosts shown_ = shown_costs(trace_);
  Sentence sentence_;
};

}  // namespace

Sentence narrate(const Frame& frame) { return Narrator(frame).tell(); }

}  // namespace mazescope
