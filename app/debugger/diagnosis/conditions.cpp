// Works out a condition's clauses and indices from the recorded values. It knows sums, comparisons and
// entries of tables. At anything else it gives up, and never guesses.
#include <span>
#include <variant>

#include "app/debugger/diagnosis/evidence.hpp"
#include "app/debugger/record/items.hpp"

namespace mazescope {
namespace {

/// Views into one line's text. An operator such as "<=" is one word.
using Expression = std::span<const std::string_view>;
using Value = std::variant<double, std::string_view>;

std::vector<std::string_view> words_of(const SourceText& source, int line, std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t at = 0;
  for (const Token& token : source.tokens(line)) {
    const bool joins = at > 0 && std::set<std::string_view>{"<=", ">=", "==", "!=", "&&", "||"}.contains(
                                     text.substr(at - 1, token.text.size() + 1));
    if (joins) {
      words.back() = text.substr(at - 1, 2);
    } else if (token.kind != TokenKind::Space && token.kind != TokenKind::Comment) {
      words.push_back(text.substr(at, token.text.size()));
    }
    at += token.text.size();
  }
  return words;
}

/// The positions of those signs, outside any brackets. A closing bracket counts as outside.
std::vector<std::size_t> outermost(Expression words, const std::set<std::string_view>& signs) {
  std::vector<std::size_t> found;
  int depth = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == ")" || words[i] == "]") --depth;
    if (depth == 0 && signs.contains(words[i])) found.push_back(i);
    if (words[i] == "(" || words[i] == "[") ++depth;
  }
  return found;
}

std::vector<Expression> split_at(Expression words, const std::vector<std::size_t>& signs) {
  std::vector<Expression> parts;
  std::size_t first = 0;
  for (const std::size_t sign : signs) {
    parts.push_back(words.subspan(first, sign - first));
    first = sign + 1;
  }
  parts.push_back(words.subspan(first));
  return parts;
}

Expression without_brackets(Expression words) {
  while (words.size() > 2 && words[0] == "(" && outermost(words, {")"}) == std::vector{words.size() - 1} &&
         outermost(words, {"("}).size() == 1)
    words = words.subspan(1, words.size() - 2);
  return words;
}

/// What the line's `if` tests. Empty unless the line begins with it, and holds the whole test.
Expression tested_in(Expression words, bool is_python) {
  while (!words.empty() && (words[0] == "}" || words[0] == "else")) words = words.subspan(1);
  if (words.empty() || (words[0] != "if" && words[0] != "elif")) return {};
  const std::vector<std::size_t> ends = outermost(words, {is_python ? ":" : ")"});
  return ends.empty() ? Expression() : without_brackets(words.subspan(1, ends[0] - (is_python ? 1 : 0)));
}

class Evaluator {
 public:
  Evaluator(const ProgramRecord& record, Step before, bool is_python)
      : record_(record), before_(before), is_python_(is_python) {}

  std::optional<bool> truth(Expression clause) const {
    clause = without_brackets(clause);
    if (!clause.empty() && clause[0] == "not") return negated(truth(clause.subspan(1)));
    const std::vector<std::size_t> signs = outermost(clause, {"<", "<=", ">", ">=", "==", "!="});
    if (signs.empty() && !clause.empty() && clause[0] == "!") return negated(truth(clause.subspan(1)));
    if (signs.empty()) {
      const std::optional<double> alone = number(clause);
      return alone ? std::optional(*alone != 0) : std::nullopt;
    }
    // Only Python chains comparisons.
    if (signs.size() > 1 && !is_python_) return std::nullopt;
    const std::vector<Expression> sides = split_at(clause, signs);
    for (std::size_t i = 0; i < signs.size(); ++i) {
      const std::optional<Value> left = value(sides[i]);
      const std::optional<Value> right = value(sides[i + 1]);
      if (!left || !right) return std::nullopt;
      const std::string_view sign = clause[signs[i]];
      const bool holds = *left == *right ? sign != "!=" && sign.ends_with('=')
                                         : sign == "!=" || sign.starts_with(*left < *right ? '<' : '>');
      if (!holds) return false;
    }
    return true;
  }

  std::optional<double> number(Expression words) const {
    const std::optional<Value> found = value(words);
    return found && std::holds_alternative<double>(*found) ? std::optional(std::get<double>(*found))
                                                           : std::nullopt;
  }

 private:
  static std::optional<bool> negated(std::optional<bool> truth) {
    return truth ? std::optional(!*truth) : std::nullopt;
  }

  std::optional<Value> value(Expression words) const {
    words = without_brackets(words);
    if (words.empty()) return std::nullopt;
    const std::vector<std::size_t> signs = outermost(words, {"+", "-"});
    if (signs.empty()) return entry(words);
    const std::size_t last = signs.back();
    const std::optional<double> left = last == 0 ? 0 : number(words.first(last));
    const std::optional<double> right = number(words.subspan(last + 1));
    if (!left || !right) return std::nullopt;
    return words[last] == "+" ? *left + *right : *left - *right;
  }

  /// A constant, a variable, or an entry such as "grid[r + 1][c]" or "rows[r].charAt(c)".
  std::optional<Value> entry(Expression words) const {
    // Outside Python, == compares a string's address.
    if (!is_python_ && words[0].starts_with('"')) return std::nullopt;
    const RecordedVariable* variable = record_.variable_at(before_, words[0]);
    std::string_view text = variable != nullptr ? variable->texts.at(before_) : words[0];
    const Collection* collection = variable != nullptr ? record_.collection_in(text) : nullptr;
    bool is_character = false;
    for (words = words.subspan(1); !words.empty();) {
      if (words.size() > 2 && words[0] == "." && words[1] == "charAt") {
        words = words.subspan(2);
      } else if (words[0] != "[") {
        return std::nullopt;
      }
      const std::vector<std::size_t> ends = outermost(words, {"]", ")"});
      const double index = ends.empty() ? -1 : number(words.subspan(1, ends[0] - 1)).value_or(-1);
      if (index < 0 || (collection != nullptr && collection->kind != "list")) return std::nullopt;
      const auto place = static_cast<std::size_t>(index);
      const std::vector<std::string_view> parts = parts_of(text);
      is_character = bare(text) != text;
      text = collection != nullptr  ? collection->item_at(before_, place)
             : place < parts.size() ? parts[place]
                                    : "";
      collection = nullptr;
      words = words.subspan(ends[0] + 1);
    }
    if (is_character || bare(text) != text) return character(is_character ? text : bare(text));
    if (text == "True" || text == "true") return 1.0;
    if (text == "False" || text == "false") return 0.0;
    const std::optional<double> found = number_of(text);
    return found ? std::optional<Value>(*found) : std::nullopt;
  }

  /// In Python it is a text, which equals no number. In the other languages it is its code.
  std::optional<Value> character(std::string_view text) const {
    if (text.size() != 1) return std::nullopt;
    return is_python_ ? Value(text) : Value(static_cast<double>(text[0]));
  }

  const ProgramRecord& record_;
  Step before_;
  bool is_python_;
};

}  // namespace

std::set<Cell> cells_indexed(const ProgramSearch& search, Step step) {
  const ProgramRecord& record = search.record();
  if (step < 2 || record.lines[step].call != record.lines[step - 1].call) return {};
  const bool is_python = search.source().is_python();
  const std::string text = search.source().text(record.line_at(step));
  const std::vector<std::string_view> words = words_of(search.source(), record.line_at(step), text);
  const Evaluator evaluator(record, step - 1, is_python);
  std::set<Cell> cells;
  for (Expression rest = tested_in(words, is_python); !rest.empty(); rest = rest.subspan(1)) {
    const std::vector<std::size_t> ends = outermost(rest, {"]"});
    if (rest[0] != "[" || ends.size() < 2 || rest[ends[0] + 1] != "[") continue;
    const std::optional<double> row = evaluator.number(rest.subspan(1, ends[0] - 1));
    const std::optional<double> col = evaluator.number(rest.first(ends[1]).subspan(ends[0] + 2));
    const int origin = search.frontier.cell.origin;
    if (row && col && std::max(std::abs(*row), std::abs(*col)) <= longest_side)
      cells.insert({static_cast<int>(*row) - origin, static_cast<int>(*col) - origin});
  }
  return cells;
}

std::string deciding_clause(const ProgramSearch& search, Step step, bool outcome) {
  const ProgramRecord& record = search.record();
  const bool is_python = search.source().is_python();
  const std::string text = search.source().text(record.line_at(step));
  const std::vector<std::string_view> words = words_of(search.source(), record.line_at(step), text);
  const Expression test = tested_in(words, is_python);
  // One true clause decides an "or", and one false clause an "and".
  const std::vector<std::size_t> ors = outermost(test, {"or", "||"});
  const std::vector<Expression> clauses = split_at(test, outcome ? ors : outermost(test, {"and", "&&"}));
  if (clauses.size() < 2 || (!outcome && !ors.empty()) || !outermost(test, {"?", "if", "=", ","}).empty() ||
      record.lines[step].call != record.lines[step - 1].call)
    return "";

  const Evaluator evaluator(record, step - 1, is_python);
  for (const Expression& clause : clauses) {
    const std::optional<bool> truth = evaluator.truth(clause);
    if (truth == !outcome) continue;
    // If none of the others decided, the last one did.
    if (clause.empty() || (!truth && &clause != &clauses.back())) break;
    return {clause.front().begin(), clause.back().end()};
  }
  return "";
}

}  // namespace mazescope
