// Edits of one token or one statement, which know nothing of mazes.
#include "app/debugger/fixes/syntax.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Words that are mistaken for each other. The first two of each are the likeliest pair.
constexpr auto alike_words = std::to_array<std::string_view>({"< <= > !=",
                                                              "> >= < !=",
                                                              "== != >= <= > <",
                                                              "=== !== >= <=",
                                                              "and or",
                                                              "&& ||",
                                                              "+ - *",
                                                              "+= -= =",
                                                              "++ --",
                                                              "| & +",
                                                              "|= &=",
                                                              "True False",
                                                              "true false",
                                                              "break continue return",
                                                              "min max",
                                                              "any all",
                                                              "if while",
                                                              "elif if",
                                                              "less greater",
                                                              "popleft pop",
                                                              "shift pop",
                                                              "front back top",
                                                              "poll pollLast pop",
                                                              "pollFirst pollLast",
                                                              "removeFirst removeLast",
                                                              "append appendleft",
                                                              "push_back push_front",
                                                              "pop_front pop_back",
                                                              "addLast addFirst",
                                                              "offerLast offerFirst",
                                                              "push add unshift",
                                                              "print println"});

/// These take from a queue's front, or add at its back.
constexpr std::string_view conventional_queue_words =
    "popleft shift front poll pollFirst removeFirst pop_front append push_back addLast offerLast";

class SmallEditor : SourceEditor {
 public:
  explicit SmallEditor(const Syntax& syntax) : SourceEditor(syntax) {
    for (int i = 0; i < syntax_.size(); ++i) {
      if (is_variable(i)) names_[syntax_[i + 1] == "[" ? 1 : 0].insert(syntax_[i]);
      if (is_variable(i) && syntax_[i + 1] == "=" && syntax_[i + 2] == "0" && syntax_[i - 3] != "for")
        counters_.insert(syntax_[i]);
      if (is_variable(i) && syntax_[i + 1] == "," && is_variable(i + 2))
        siblings_.insert({{syntax_[i], syntax_[i + 2]}, {syntax_[i + 2], syntax_[i]}});
      if (syntax_.word(i).kind == TokenKind::Text && syntax_[i].size() == 3) symbols_.insert(syntax_[i]);
    }
  }

  std::vector<SourceEdit> edits() {
    for (int i = 0; i < syntax_.size(); ++i) {
      int first = i;
      while (!syntax_.begins_line(first)) --first;
      if (is_one_of(syntax_[first], "import from using package typedef class") ||
          syntax_[first + 1] == "include")
        continue;
      edit_word(i);
      if (syntax_.word(i).kind == TokenKind::Number) edit_number(i);
      if (is_variable(i)) edit_name(i);
      if (syntax_.word(i).partner > i) edit_brackets(i);
    }
    for (const Condition& condition : syntax_.conditions) edit_condition(condition);
    for (std::size_t i = 0; i < syntax_.statements.size(); ++i) edit_statement(i);
    return edits_;
  }

 private:
  bool is_type(int i) const {
    return is_one_of(syntax_[i], "int long bool boolean char auto var let const short double string String");
  }
  bool is_variable(int i) const {
    return syntax_.is_name(i) && syntax_[i + 1] != "(" && syntax_[i + 1] != "::" &&
           !syntax_.is_name(i + 1 + (syntax_.begins_line(i + 1) ? syntax_.size() : 0)) &&
           !is_one_of(syntax_[i],
                      "self std vector pair queue tuple string String System Math sys int cin cout endl") &&
           syntax_[i - 1] != "new";
  }
  bool is_infinity(int i) const {
    const std::string name = lowercase(syntax_[i]);
    return name.starts_with("inf") || name.starts_with("max") || name.starts_with("big");
  }
  using SourceEditor::change;
  void change(int cost, int i, std::string_view text) { change(cost, {i, i + 1}, std::string(text)); }

  void edit_word(int i) {
    const std::string_view word = syntax_[i];
    // These are the brackets of a template.
    if (!syntax_.is_python() &&
        (is_type(i + 1) || is_type(i - 1) || is_one_of(syntax_[i - 1], "vector pair queue tuple Queue")) &&
        is_one_of(word, "< >"))
      return;
    // This makes a reference.
    if (word == "&" && (is_type(i - 1) || is_one_of(syntax_[i - 1], "> >> ( ,"))) return;
    for (const std::string_view group : alike_words) {
      const std::vector<std::string_view> words = split(group, ' ');
      const auto place = std::ranges::find(words, word) - words.begin();
      for (std::ptrdiff_t other = 0;
           other < std::ssize(words) && place < 2 + (group.starts_with("break") ? 1 : 0); ++other) {
        if (other == place || (!syntax_.is_python() && words[other] == "elif")) continue;
        const int cost = other < 2 ? 0 : 2;
        change(is_one_of(words[other], conventional_queue_words) ? SourceEdit::conventional : cost, i,
               words[other]);
      }
    }
    if (is_one_of(word, "not !")) change(1, i, "");
    if (word == "in" && syntax_[i - 1] != "not") change(2, i, "not in");
    if (word == "=" && syntax_[i - 1] == "]") change(3, i, "+=");
    // An expression whose value goes unused.
    if (is_one_of(word, "+ - ==") && syntax_.begins_line(i - 1) && syntax_.is_name(i - 1))
      change(0, i, word == "==" ? "=" : fmt::format("{}=", word));
    if (word == "return" && syntax_.is_name(i + 1) && syntax_[i + 2] == "(")
      change(2, {i, i + 2}, std::string(syntax_[i + 1]));
    if (word == "pop" && syntax_[i + 2] == ")" && syntax_.is_python())
      change(SourceEdit::conventional, {i, i + 3}, "pop(0)");
    if (word == "return" && !syntax_.begins_line(i + 1) && !is_one_of(syntax_[i + 1], "; }") &&
        (syntax_.begins_line(i + 2) || syntax_[i + 2] == ";"))
      change(2, {i, i + 2}, "continue");
    if (is_one_of(word, "+ -") && (is_variable(i - 1) || is_one_of(syntax_[i - 1], "] )")) &&
        syntax_[i + 2] != "[" && syntax_[i + 2] != "(" && syntax_[i + 2] != ".")
      add_edit(syntax_[i + 1] == "1" ? 0 : 3, i, fmt::format("Take out `{}`.", syntax_.text({i, i + 2})),
               {{replacing(syntax_, {i - 1, i}, "").to, replacing(syntax_, {i, i + 2}, "").to, ""}});
    if (!symbols_.contains(word)) return;
    for (const std::string_view other : symbols_) change(1, i, other);
    if (const char symbol = word[1]; symbol == '0' || symbol == '1') {
      change(1, i, fmt::format("{0}{1}{0}", word[0], symbol == '0' ? 1 : 0));
      change(1, i, word.substr(1, 1));
    }
  }

  void edit_number(int i) {
    const std::optional<std::int64_t> size = parse_integer(syntax_[i]);
    if (!size || *size > 1'000'000'000) return;
    const bool is_negative = syntax_[i - 1] == "-" && !is_variable(i - 2) &&
                             !is_one_of(syntax_[i - 2], "] )") &&
                             syntax_.word(i - 2).kind != TokenKind::Number;
    const WordRange words{is_negative ? i - 1 : i, i + 1};
    const std::int64_t value = is_negative ? -*size : *size;
    for (const std::int64_t other : {value + 1, value - 1, -value})
      change(other == -value ? 2 : value / 3 == 0 ? 0 : 1, words, std::to_string(other));
    if (value == 4) change(2, words, "8");
    if (value == 8) change(2, words, "4");
    if (*size > 1) change(3, words, "0");
    if (value >= 9) {
      for (const std::int64_t other : {value + 2, 10 * value + 5, std::int64_t{1'000'000'000}})
        change(2, words, std::to_string(other));
    }
    if (value / 2 == 0 && is_one_of(syntax_[i - 1], "== != === !== =") && syntax_[i - 2] == "]")
      change(syntax_[i - 1] == "=" ? 2 : 0, words, fmt::format("'{}'", value));
    // A constant may stand where a length belongs.
    if (syntax_.is_python() && syntax_[i - 2] == "range") {
      for (const std::string_view name : names_[0]) change(5, words, fmt::format("len({})", name));
    }
  }

  /// Names that are declared side by side, or that differ in one letter, are the ones that get mixed up.
  bool are_alike(std::string_view one, std::string_view other) const {
    return siblings_.contains({one, other}) ||
           (one.size() > 1 && one.size() == other.size() &&
            (one.substr(1) == other.substr(1) ||
             one.substr(0, one.size() - 1) == other.substr(0, one.size() - 1))) ||
           one.substr(1) == other || other.substr(1) == one;
  }

  void edit_name(int i) {
    if (is_type(i - 1) || syntax_[i - 1] == "for" || (syntax_[i - 1] == "," && syntax_[i + 1] == "in"))
      return;
    const bool is_member = is_one_of(syntax_[i - 1], ". ->");
    for (const std::string_view other : names_[syntax_[i + 1] == "[" ? 1 : 0]) {
      const bool is_alike = are_alike(syntax_[i], other);
      const int cost_if_unlike = syntax_[i].size() == 1 && other.size() == 1 ? 4 : 5;
      if (is_alike || !is_member) change(is_alike ? 1 : cost_if_unlike, i, other);
    }
    if (syntax_[i] == "first" || syntax_[i] == "second")
      change(1, i, syntax_[i] == "first" ? "second" : "first");
    if (syntax_[i + 1] != "[" && syntax_[i + 1] != ".") shift_by_one(i, i + 1);
  }

  /// Where the value is used, and is not itself changed.
  void shift_by_one(int first, int end) {
    if (is_one_of(syntax_[end], "= += -= |= ++ -- [ ( . {") || is_one_of(syntax_[first - 1], "++ -- & >>") ||
        (is_one_of(syntax_[end], "+ -") && syntax_[end + 1] == "1"))
      return;
    const bool is_likely = is_one_of(syntax_[first - 1], "return < <= > >= == = <<") ||
                           is_one_of(syntax_[first - 2], "range print println");
    for (const char* more : {" + 1", " - 1"})
      change(is_likely ? 3 : 5, {first, end}, syntax_.text({first, end}) + more);
  }

  void swap(int cost, WordRange one, WordRange other) {
    add_edit(cost, one.first, fmt::format("Exchange `{}` and `{}`.", syntax_.text(one), syntax_.text(other)),
             {replacing(syntax_, one, syntax_.text(other)), replacing(syntax_, other, syntax_.text(one))});
  }

  void edit_brackets(int opening) {
    const int end = syntax_.word(opening).partner + 1;
    if (syntax_[opening] == "[" && syntax_[end] == "[") swap(1, syntax_.inside(opening), syntax_.inside(end));
    const std::vector<WordRange> items = syntax_.split(syntax_.inside(opening), ",");
    for (std::size_t i = 1;
         i < items.size() && items.size() <= 6 && !syntax_.mentions(syntax_.inside(opening), ";"); ++i)
      swap(1, items[i - 1], items[i]);
    if (syntax_.is_name(opening - 1) && syntax_[opening] == "[" && !is_type(opening - 2))
      shift_by_one(opening - 1, syntax_[end] == "[" ? syntax_.word(end).partner + 1 : end);
    if (syntax_[opening - 1] == "len" || syntax_[opening - 1] == "size") shift_by_one(opening - 1, end);
  }

  void edit_condition(const Condition& condition) {
    const WordRange test = condition.test;
    const std::vector<WordRange> clauses = syntax_.split(test, "and or && ||");
    for (std::size_t i = 0; i < clauses.size() && clauses.size() > 1; ++i) {
      change(2, clauses[i], "");
      // The operator goes too: the one before the clause, or else the one after it.
      SourceEdit::Splice& gap = edits_.back().splices[0];
      if (i > 0) gap.from = replacing(syntax_, clauses[i - 1], "").to;
      if (i == 0) gap.to = syntax_.word(clauses[1].first).at;
    }
    for (const std::string_view counter : condition.is_loop ? counters_ : std::set<std::string_view>())
      change(3, test,
             fmt::format("{} {} {} > 0", syntax_.text(test), syntax_.is_python() ? "and" : "&&", counter));
    exchange_siblings(test);
  }

  /// Two names change places all through some words, as when rows and columns are mixed up.
  void exchange_siblings(WordRange words) {
    for (const auto& [one, other] : siblings_) {
      if (one >= other || !syntax_.mentions(words, one) || !syntax_.mentions(words, other)) continue;
      std::vector<SourceEdit::Splice> splices;
      for (int i = words.first; i < words.end; ++i) {
        if (syntax_[i] == one || syntax_[i] == other)
          splices.push_back(replacing(syntax_, {i, i + 1}, std::string(syntax_[i] == one ? other : one)));
      }
      add_edit(1, words.first, fmt::format("Exchange `{}` and `{}`.", one, other), std::move(splices));
    }
  }

  void edit_statement(std::size_t place) {
    const WordRange statement = syntax_.statements[place];
    const std::string text = syntax_.text(statement);
    exchange_siblings(statement);
    if (!is_type(statement.first))
      add_edit(2, statement.first, fmt::format("Take out `{}`.", text), {removing(syntax_, statement)});
    // A value that stands for infinity may be too small.
    if (const std::vector<WordRange> sides = syntax_.split(statement, "=");
        sides.size() == 2 && is_infinity(sides[0].end - 1))
      change(1, {sides[1].first, sides[1].end - (text.ends_with(';') ? 1 : 0)}, "1000000000");
    const std::string bare = text.substr(0, text.size() - (text.ends_with(';') ? 1 : 0));
    for (const int apart : {-1, 1, -2, 2, -3, 3}) {
      if (place + apart >= syntax_.statements.size() || is_type(statement.first)) continue;
      const WordRange other = syntax_.statements[place + apart];
      for (const bool is_after : {false, true})
        add_edit(2 + std::abs(apart), statement.first,
                 fmt::format("Move `{}` {} line {}.", bare, is_after ? "below" : "above",
                             syntax_.word(other.first).line),
                 {removing(syntax_, statement), beside(syntax_, other, bare, is_after)});
    }
    for (const std::string_view counter : counters_) {
      for (const char* sign : {"+", "-"}) {
        const std::string counting = fmt::format("{} {}= 1", counter, sign);
        add_edit(text == "pass" ? 1 : 5, statement.first, fmt::format("Add `{}`.", counting),
                 {text == "pass" ? replacing(syntax_, statement, counting)
                                 : beside(syntax_, statement, counting, true)});
      }
    }
    syntax_.is_python() ? reindent(statement) : move_across_brace(statement);
  }

  void reindent(WordRange statement) {
    if (!syntax_.begins_line(statement.first)) return;
    const std::string_view own = syntax_.indent_of(statement.first);
    std::set<std::string_view> levels;
    for (int i = 0; i < statement.first; ++i) levels.insert(syntax_.indent_of(i));
    const std::size_t at = syntax_.word(statement.first).at;
    for (const std::string_view level : levels)
      add_edit(2, statement.first,
               fmt::format("Move `{}` {} the block above it.", syntax_.text(statement),
                           level.size() < own.size() ? "out of" : "into"),
               {{at - own.size(), at, std::string(level)}});
  }

  void move_across_brace(WordRange statement) {
    for (const int brace : {statement.end, statement.first - 1}) {
      if (syntax_[brace] != "}") continue;
      swap(2, statement, {brace, brace + 1});
      edits_.back().text =
          fmt::format("Move `{}` {} it.", syntax_.text(statement),
                      brace == statement.end ? "out of the block around" : "into the block above");
    }
  }

  std::array<std::set<std::string_view>, 2> names_;  // Plain ones, and then those that take an index.
  std::set<std::pair<std::string_view, std::string_view>> siblings_;
  std::set<std::string_view> counters_;
  std::set<std::string_view> symbols_;
};

}  // namespace

std::vector<SourceEdit> small_edits(const Syntax& syntax) { return SmallEditor(syntax).edits(); }

}  // namespace mazescope
