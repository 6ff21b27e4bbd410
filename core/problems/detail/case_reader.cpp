#include "core/problems/detail/judge_text.hpp"

#include <ranges>
#include <utility>

#include "core/base/words.hpp"

namespace mazescope {

RowReader::RowReader(const JudgeProblem& problem) : problem_(problem), spellings_(spellings_of(problem)) {
  for (const auto& [symbol, text] : spellings_) {
    if (text.size() == 1) by_character_[static_cast<std::uint8_t>(text[0])] = symbol;
  }
}

char RowReader::look_up(std::string_view symbol, int line) const {
  for (const auto& [known, text] : spellings_) {
    if (text == symbol) return known;
  }
  refuse_invalid_bytes(symbol, line);
  std::vector<std::string> own;
  for (const std::string_view text : spellings_ | std::views::values) {
    if (std::ranges::count(own, text) == 0) own.emplace_back(text);
  }
  const bool is_run_together = problem_.layout == GridLayout::Spaced && symbol.size() > 2;
  throw Error("line {}: {} has no symbol {}; its cells are {}{}", line, problem_.short_title(),
              excerpt(symbol), join(own, " "),
              is_run_together ? ", with spaces between them"
              : symbol == " " ? ", with no spaces between them"
                              : "");
}

void RowReader::add_characters(std::string_view symbols, int line) {
  const std::size_t before = row_.size();
  row_.resize(before + symbols.size());
  std::ranges::transform(symbols, &row_[before],
                         [&](char symbol) { return by_character_[static_cast<std::uint8_t>(symbol)]; });
  if (const std::size_t unknown = row_.find('\0', before); unknown != std::string::npos) {
    symbols.remove_prefix(unknown - before);
    look_up(take_character(symbols), line);
  }
}

void RowReader::end_row(int line, std::optional<int> width) {
  if (width && std::cmp_not_equal(row_.size(), *width))
    throw Error("line {}: this row has {}, but the size says {}; {} gives it as {}", line,
                counted(row_.size(), "cell"), *width, problem_.short_title(),
                replaced(replaced(replaced(problem_.heading, "H", "rows"), "W", "columns"), " ", ", "));
  if (!rows_.empty() && row_.size() != rows_[0].size())
    throw Error("line {}: row {} has {}, but the first has {}", line, rows_.size() + 1,
                counted(row_.size(), "cell"), rows_[0].size());
  if (row_.empty()) throw Error("line {}: a row is empty", line);
  require_legal_size(std::ssize(rows_) + 1, std::ssize(row_));
  rows_.push_back(row_);
  row_.clear();
}

std::vector<std::string> RowReader::take_rows() {
  for (std::string& row : rows_) {
    const std::size_t first =
        problem_.symbols.start == problem_.symbols.goal ? row.find(JudgeCase::goal) : std::string::npos;
    if (first == std::string::npos) continue;
    row[first] = JudgeCase::start;
    break;
  }
  return std::exchange(rows_, {});
}

Cell checked_cell(const JudgeProblem& problem, const JudgeCase& given, std::int64_t row, std::int64_t col,
                  int line) {
  const auto [rows, cols] = given.size();
  const int first = problem.first_index;
  if (row < first || row >= rows + first || col < first || col >= cols + first)
    throw Error("line {}: row {}, column {} is outside the grid, whose {} and {} count from {}", line, row,
                col, counted(rows, "row"), counted(cols, "column"), first);
  return {static_cast<int>(row) - first, static_cast<int>(col) - first};
}

}  // namespace mazescope
