#include "core/formats/text/rows.hpp"

#include "core/base/words.hpp"

namespace mazescope {

std::span<const TextLine> lines_from(const Text& text, std::string_view keyword) {
  constexpr std::size_t longest_title = 8;
  const std::span<const TextLine> lines = text.lines();
  for (std::size_t i = 0; i < std::min(lines.size(), longest_title); ++i) {
    const auto words = split_words(trim(lines[i].text).substr(0, 64));
    if (words.size() == 2 && lowercase(words[0]) == keyword) return lines.subspan(i);
  }
  return {};
}

void read_promised_rows(const Text& text, std::span<const TextLine> lines, std::int64_t rows,
                        std::int64_t cols, Sheet& sheet) {
  require_legal_size(rows, cols);
  if (std::ssize(lines) < rows)
    throw Error("line {}: the file ends after {} of the {} rows that its header promises",
                text.lines().back().number, lines.size(), rows);
  sheet.reserve(text.all().size());
  for (const TextLine& line : lines.first(rows)) {
    text.report(line.text);
    const std::string_view row = trim(line.text);
    const std::int64_t promised = row_length(sheet.stated.tiling, sheet.rows(), static_cast<int>(cols));
    if (const auto length = static_cast<std::int64_t>(count_characters(row)); length != promised) {
      throw Error("line {}, column {}: this row has {}, but the header promises {}", line.number,
                  std::min(length, promised) + 1, counted(length, "cell"), promised);
    }
    sheet.add_characters(row, place_of(row, line));
    sheet.add_row(std::string(cols - promised, '_'), {line.number, 1});
  }
  if (std::ssize(lines) > rows && std::ssize(trim(lines[rows].text)) == cols &&
      trim(lines[rows].text).find(' ') == std::string_view::npos)
    throw Error("line {}: there are more than the {} rows that the header promises", lines[rows].number,
                rows);
}

std::int64_t number_in(const TextLine& line, std::string_view word) {
  const auto number = parse_integer(word);
  if (!number) throw Error("line {}: expected a whole number, but found {}", line.number, excerpt(word));
  return *number;
}

}  // namespace mazescope
