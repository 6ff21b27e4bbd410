#include "core/formats/scenario.hpp"

#include <cmath>

#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

Query read_query(const TextLine& line) {
  const auto words = split_words(line.text);
  if (words.size() < 9)
    throw Error(
        "line {}: expected 9 columns (bucket, map, width, height, start x, start y, goal x, goal y, length), "
        "but found {}",
        line.number, words.size());
  // Counted from the end, since the map's name may have spaces in it.
  const auto last = std::span(words).last(7);
  const auto whole = [&](std::size_t i) {
    return static_cast<int>(std::clamp<std::int64_t>(number_in(line, last[i]), -1, longest_side + 1));
  };
  const auto length = parse_real(last[6]);
  if (!length) throw Error("line {}: expected a length, but found {}", line.number, excerpt(last[6]));
  return {.line = line.number,
          .map = std::string(trim({words[1].data(), last[0].data()})),
          .map_rows = whole(1),
          .map_cols = whole(0),
          .start = {whole(3), whole(2)},
          .goal = {whole(5), whole(4)},
          .length = *length};
}

}  // namespace

bool Query::matches(double answer) const {
  return answer < 0 ? length == 0 : std::abs(answer - length) <= std::max(0.00501, 1e-5 * length);
}

bool is_scenario(std::string_view bytes) {
  const std::string opening = decoded_text(bytes.substr(0, 64));
  const auto words = split_words(opening);
  return words.size() >= 2 && words[0] == "version" && (words[1] == "1" || words[1] == "1.0");
}

std::vector<Query> read_scenario(std::string_view bytes) {
  if (!is_scenario(bytes)) throw Error("line 1: a Moving AI scenario begins with 'version 1'");
  const std::string text = normalised_text(bytes);
  std::vector<Query> queries;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!trim(line).empty() && !trim(line).starts_with("version"))
      queries.push_back(read_query({line, number}));
  }
  if (queries.empty()) throw Error("this scenario has no rows");
  return queries;
}

void require_fit(const Query& query, const Grid& grid) {
  if (query.map_rows != grid.rows() || query.map_cols != grid.cols())
    throw Error("line {}: this row is for a map of {} x {}, but the map is {} x {}", query.line,
                query.map_rows, query.map_cols, grid.rows(), grid.cols());
  if (!grid.contains(query.start) || !grid.contains(query.goal))
    throw Error("line {}: the start or the goal is outside the map", query.line);
}

}  // namespace mazescope
