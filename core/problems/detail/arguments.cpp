// A function's input: `name = value, name = value`, or a line of JSON for each argument.
#include "core/base/words.hpp"
#include "core/problems/detail/judge_text.hpp"

namespace mazescope {
namespace {

class ArgumentReader {
 public:
  ArgumentReader(const JudgeProblem& problem, const Text& text)
      : problem_(problem), names_(split_words(problem.heading)), rest_(text.all()), rows_(problem) {}

  InputRead run() {
    skip_labels();
    std::vector<bool> is_given(names_.size());
    for (std::size_t position = 0; position < names_.size(); ++position) {
      if (position > 0) take(',');
      const std::size_t argument = take_name(position);
      if (is_given[argument]) throw Error("line {}: {} is given twice", line_, names_[argument]);
      if (is_at_end())
        throw Error("line {}: {} is missing; {} takes {}", line_, names_[argument], problem_.short_title(),
                    replaced(problem_.heading, " ", ", "));
      is_given[argument] = true;
      argument == 0 ? read_grid() : problem_.gives_breaks() ? read_breaks() : read_place(argument - 1);
    }
    take(';');
    if (!is_at_end()) fail(fmt::format("nothing after {}", names_.back()));
    for (int i = 0; i < problem_.given_places(); ++i)
      given_.places.push_back(
          checked_cell(problem_, given_, places_.at(i).row, places_.at(i).col, places_.at(i).line));
    return {.cases = {std::move(given_)}, .has_other_names = has_other_names_};
  }

 private:
  struct GivenPlace {
    std::int64_t row = 0;
    std::int64_t col = 0;
    int line = 0;
  };

  void skip_space() {
    for (; !rest_.empty() && rest_[0] >= 0 && rest_[0] <= ' '; rest_.remove_prefix(1))
      line_ += rest_[0] == '\n' ? 1 : 0;
  }

  bool take(std::string_view sign) {
    skip_space();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  /// Without a call to compare strings, since a grid has a sign for each cell.
  bool take(char sign) {
    skip_space();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw Error("line {}: expected {}, but found {}", line_, expected,
                rest_.empty() ? "the end" : excerpt(rest_.substr(0, rest_.find('\n'))));
  }

  /// What a problem's page, or a note in Markdown, has around an example.
  void skip_labels() {
    while (take("```") || take("Example ")) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    if (take("Input")) take(':');
  }
  bool is_at_end() {
    skip_space();
    return rest_.empty() || rest_.starts_with("Output") || rest_.starts_with("```");
  }

  std::string_view take_word() {
    skip_space();
    const auto* const end = std::ranges::find_if_not(rest_, [](char symbol) {
      return (symbol >= '0' && symbol <= '9') || (symbol >= 'A' && symbol <= 'Z') ||
             (symbol >= 'a' && symbol <= 'z') || symbol == '-' || symbol == '_';
    });
    const std::string_view word(rest_.begin(), end);
    rest_.remove_prefix(word.size());
    return word;
  }

  /// Which argument comes next.
  std::size_t take_name(std::size_t position) {
    skip_space();
    const std::pair before(rest_, line_);
    const std::string_view name = take_word();
    if (name.empty() || !take('=')) {
      std::tie(rest_, line_) = before;
      return position;
    }
    const auto known = std::ranges::find(names_, name);
    has_other_names_ = has_other_names_ || known == names_.end();
    return known == names_.end() ? position : known - names_.begin();
  }

  template <class ReadItem>
  void read_list(std::string_view what, const ReadItem& read_item) {
    const bool is_braced = take('{');
    if (!is_braced && !take('[')) fail(what);
    const char closing = is_braced ? '}' : ']';
    while (!take(closing)) {
      read_item();
      if (take(',')) continue;
      if (take(closing)) return;
      fail(fmt::format("a comma or {}", closing));
    }
  }

  std::string_view take_quoted(std::string_view what) {
    skip_space();
    const std::size_t end =
        rest_.starts_with('"') || rest_.starts_with('\'') ? rest_.find(rest_[0], 1) : std::string_view::npos;
    if (end == std::string_view::npos) fail(what);
    const std::string_view text = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return text;
  }

  std::int64_t take_number() {
    skip_space();
    const std::string_view before = rest_;
    if (const auto number = parse_integer(take_word())) return *number;
    rest_ = before;
    fail("a whole number");
  }

  void read_cell() {
    const std::string_view symbol =
        problem_.layout == GridLayout::Characters ? take_quoted("a character in quotes") : take_word();
    if (symbol.empty()) fail("a number");
    rows_.add_cell(symbol, line_);
  }

  void read_grid() {
    read_list("a grid in brackets", [&] {
      if (problem_.layout == GridLayout::Strings) {
        const std::string_view row = take_quoted("a row in quotes");
        rows_.add_characters(row, line_);
      } else {
        read_list("a row in brackets", [&] { read_cell(); });
      }
      rows_.end_row(line_);
    });
    given_.rows = rows_.take_rows();
    if (given_.rows.empty()) throw Error("line {}: {} has no rows", line_, names_[0]);
  }

  void read_place(std::size_t which) {
    std::vector<std::int64_t> numbers;
    read_list("a row and a column in brackets", [&] { numbers.push_back(take_number()); });
    if (numbers.size() != 2) throw Error("line {}: {} takes a row and a column", line_, names_[which + 1]);
    places_.at(which) = {numbers[0], numbers[1], line_};
  }

  void read_breaks() {
    const std::int64_t breaks = take_number();
    if (!any_number.holds(breaks)) throw Error("line {}: {} cannot be {}", line_, names_[1], breaks);
    given_.breaks = static_cast<int>(breaks);
  }

  const JudgeProblem& problem_;
  std::vector<std::string_view> names_;
  std::string_view rest_;
  int line_ = 1;
  RowReader rows_;
  JudgeCase given_;
  std::array<GivenPlace, 2> places_;
  bool has_other_names_ = false;
};

}  // namespace

InputRead read_arguments(const JudgeProblem& problem, const Text& text) {
  return ArgumentReader(problem, text).run();
}

}  // namespace mazescope
