#include "core/formats/text/lesson_lines.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/replay/position.hpp"
#include "core/search/options.hpp"

namespace mazescope {
namespace {

/// From "astar heuristic=manhattan weight=1.5". People also put spaces around the signs.
Lesson::Pane read_pane(std::string_view value) {
  const std::string text = lowercase(replaced(value, "=", " = "));
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) throw Error("a pane names an algorithm, as in pane astar heuristic=manhattan");
  Lesson::Pane pane{std::string(words[0])};
  const Algorithm& algorithm = algorithm_named(pane.algorithm);
  for (std::size_t at = 1; at < words.size(); at += 3) {
    const std::string_view key = words[at];
    if (at + 2 >= words.size() || words[at + 1] != "=" ||
        (key != "heuristic" && key != "weight" && key != "ties"))
      throw Error("after its algorithm a pane takes heuristic=NAME, weight=W and ties=WAY, not {}",
                  excerpt(key));
    if (key == "ties" ? !algorithm.has_priority_queue() : !algorithm.takes_estimate())
      throw Error("{} takes no {}", algorithm.name,
                  key == "ties" ? "ties, since it has no priority queue" : key);
    if (key == "weight") {
      pane.weight = real_number(words[at + 2], key, 0, Estimate::heaviest);
    } else {
      (key == "ties" ? pane.ties : pane.heuristic) = words[at + 2];
    }
  }
  options_of(pane);
  return pane;
}

/// From "5 Here the two differ." A second line for the same step goes on from the first.
void read_caption(std::string_view value, Lesson& lesson) {
  const std::size_t gap = std::min(value.find_first_of(" \t"), value.size());
  const std::optional<std::int64_t> step =
      parse_integer(value.substr(0, value.substr(0, gap).ends_with(':') ? gap - 1 : gap));
  const std::string_view text = trim(value.substr(gap));
  if (!step || *step < 0 || *step >= Position::last_step || text.empty())
    throw Error("a caption has the number of a step and then its text, as in caption 5 Here they differ");
  std::string& caption = lesson.captions[static_cast<Step>(*step)];
  caption.append(caption.empty() ? "" : " ").append(text);
  if (count_characters(caption) > longest_caption)
    throw Error("a caption has at most {} characters", longest_caption);
}

void write_text(std::ostream& out, std::string_view key, std::string_view words) {
  const std::string text = with_controls_as_spaces(std::string(words));
  out << key << (trim(text).empty() ? "" : " ") << trim(text) << '\n';
}

}  // namespace

bool read_lesson_line(std::string_view key, std::string_view value, Lesson& lesson) {
  if (key == "title") {
    if (!lesson.title.empty()) throw Error("a lesson has one title; further lines of text begin with note");
    lesson.title = value;
  } else if (key == "note") {
    lesson.note.append(lesson.note.empty() ? "" : "\n").append(value);
  } else if (key == "pane") {
    if (lesson.panes.size() == most_panes) throw Error("a lesson has at most {} panes", most_panes);
    lesson.panes.push_back(read_pane(value));
  } else if (key == "caption") {
    read_caption(value, lesson);
  } else {
    return false;
  }
  return true;
}

void write_lesson_lines(std::ostream& out, const Lesson& lesson) {
  if (!lesson.title.empty()) write_text(out, "title", lesson.title);
  if (!lesson.note.empty()) {
    for (const std::string_view line : split(lesson.note, '\n')) write_text(out, "note", line);
  }
  for (const auto& [algorithm, heuristic, weight, ties] : lesson.panes) {
    out << "pane " << algorithm << (heuristic.empty() ? "" : " heuristic=") << heuristic
        << (weight == 1 ? "" : fmt::format(" weight={}", weight)) << (ties.empty() ? "" : " ties=") << ties
        << '\n';
  }
  for (const auto& [step, text] : lesson.captions) write_text(out, fmt::format("caption {}", step), text);
}

}  // namespace mazescope
