// Edits that know how a grid is searched: marks, tests of a neighbour, directions, and the queue.
#include "app/debugger/fixes/syntax.hpp"
#include "core/base/words.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

/// A cell as the program writes it, such as `nr` and `nc`.
using Place = std::pair<std::string, std::string>;

class SearchEditor : SourceEditor {
 public:
  SearchEditor(const Syntax& syntax, Rule rule) : SourceEditor(syntax) {
    for (const Direction way : directions_for(rule)) offsets_.push_back(offset(way));
    for (int i = 0; i < syntax_.size(); ++i) {
      if (const std::optional<Place> place = place_at(i + 1); place && syntax_.is_name(i)) {
        places_.insert(*place);
        tables_.insert(name_ending_at(i));
        const int end = end_of_place(i + 1);
        if (is_one_of(syntax_[end], "= == != === !==") && !syntax_.is_name(end + 1))
          values_.insert(syntax_.text({end + 1, end + (syntax_[end + 1] == "-" ? 3 : 2)}));
      }
      if (syntax_[i] == "(" && syntax_.is_name(i + 1) && syntax_[i + 2] == "," && syntax_.is_name(i + 3) &&
          syntax_[i + 4] == ")" && (is_one_of(syntax_[i + 5], "in not") || syntax_[i - 1] == "("))
        places_.emplace(syntax_[i + 1], syntax_[i + 3]);
      if (syntax_.is_python() && syntax_.is_name(i) && syntax_[i + 1] == "=" &&
          is_one_of(syntax_[i + 2], "set {"))
        sets_.insert(name_ending_at(i));
      if (is_one_of(syntax_[i], "< >=") && syntax_.is_name(i + 1) && syntax_[i + 2] != "(" &&
          syntax_[i + 2] != ".")
        bounds_.emplace(syntax_[i + 1]);
    }
  }

  std::vector<SourceEdit> edits() {
    for (const WordRange statement : syntax_.statements) {
      if (is_push(statement)) mark_when_pushed(statement);
      if (syntax_.is_python()) use_the_heap(statement);
    }
    for (const Condition& condition : syntax_.conditions) {
      if (condition.is_loop) continue;
      add_tests(condition);
      compare_distances(condition);
      allow_for_unreached(condition);
    }
    for (int i = 0; i < syntax_.size(); ++i) {
      complete_directions(i);
      take_the_size_first(i);
      separate_rows(i);
      use_another_cell(i);
    }
    use_a_queue();
    if (syntax_.is_python() && syntax_.size() > 0) raise_the_recursion_limit();
    return edits_;
  }

 private:
  /// Below any opening comments and docstring, and below imports from __future__, which must come first.
  void raise_the_recursion_limit() {
    int first = 0;
    while (first < syntax_.size() &&
           (syntax_.word(first).kind == TokenKind::Text || syntax_[first + 1] == "__future__")) {
      do {
        ++first;
      } while (first < syntax_.size() && !syntax_.begins_line(first));
    }
    if (first == syntax_.size()) return;
    const std::size_t at = syntax_.word(first).at;
    add_edit(1, first, "Raise the recursion limit.",
             {{at, at, "import sys; sys.setrecursionlimit(10**6)\n"}});
  }
  std::string name_ending_at(int i) const {
    return syntax_.text({syntax_[i - 1] == "." && syntax_[i - 2] == "self" ? i - 2 : i, i + 1});
  }
  const char* both() const { return syntax_.is_python() ? " and " : " && "; }
  const char* either() const { return syntax_.is_python() ? " or " : " || "; }
  const char* negation() const { return syntax_.is_python() ? "not " : "!"; }

  /// If "[row][col]" begins there, with a name in each.
  std::optional<Place> place_at(int opening) const {
    const int second = syntax_.word(opening).partner + 1;
    if (syntax_[opening] != "[" || syntax_[second] != "[" || !syntax_.is_name(opening + 1) ||
        !syntax_.is_name(second + 1))
      return std::nullopt;
    return Place{syntax_.text(syntax_.inside(opening)), syntax_.text(syntax_.inside(second))};
  }

  /// The word after the "[row][col]" that begins there.
  int end_of_place(int opening) const { return syntax_.word(syntax_.word(opening).partner + 1).partner + 1; }

  bool holds(WordRange words, const Place& place) const {
    const auto has = [&](const std::string& index) {
      return index.find_first_of(" +-.[") == std::string::npos
                 ? syntax_.mentions(words, index)
                 : syntax_.text(words).find(index) != std::string::npos;
    };
    return has(place.first) && has(place.second);
  }

  bool is_push(WordRange statement) const {
    return std::ranges::any_of(
        std::array{"append", "push", "add", "offer", "emplace", "push_back", "addLast", "heappush", "put"},
        [&](const char* name) { return syntax_.mentions(statement, name); });
  }

  /// Copies each statement that marks some cell, with the pushed cell in its place.
  void mark_when_pushed(WordRange push) {
    // The start's row and column may index no table, so they are also taken from the push itself.
    std::set<Place> places = places_;
    for (int i = push.first; i < push.end; ++i) {
      if (is_one_of(syntax_[i], "( [ {") && syntax_[i + 2] == "," && is_one_of(syntax_[i + 4], ", ) ] }"))
        places.emplace(syntax_[i + 1], syntax_[i + 3]);
    }
    for (const Place& pushed : places) {
      if (!holds(push, pushed)) continue;
      const auto add = [&](int cost, const std::string& mark) {
        add_edit(cost, push.first, fmt::format("Mark the cell when it is pushed, with `{}`.", mark),
                 {beside(syntax_, push, mark, false)});
      };
      for (const std::string& set : sets_)
        add(1, fmt::format("{}.add(({}, {}))", set, pushed.first, pushed.second));
      for (const std::string& table : tables_) {
        const std::string target = fmt::format("{}[{}][{}] = ", table, pushed.first, pushed.second);
        for (const std::string& value : values_) add(1, target + value);
        add(2, target + "0");
        for (const Place& from : places_) {
          if (from != pushed) add(2, fmt::format("{}{}[{}][{}] + 1", target, table, from.first, from.second));
        }
      }
    }
    // A cell may be marked, and never pushed.
    for (const WordRange mark : syntax_.statements) {
      const std::optional<Place> marked = place_at(mark.first + 1);
      for (const Place& pushed : marked ? places_ : std::set<Place>()) {
        if (pushed == *marked || !holds(push, pushed)) continue;
        std::string copy = syntax_.text(push);
        for (int i = push.end - 1; i >= push.first; --i) {
          if (syntax_[i] == pushed.first || syntax_[i] == pushed.second)
            copy.replace(syntax_.word(i).at - syntax_.word(push.first).at, syntax_[i].size(),
                         syntax_[i] == pushed.first ? marked->first : marked->second);
        }
        add_edit(2, mark.first, fmt::format("Push the cell too, with `{}`.", copy),
                 {beside(syntax_, mark, copy, true)});
      }
    }
  }

  void add_test(int cost, const Condition& condition, const std::string& passes, const std::string& fails,
                bool goes_first) {
    const std::string& clause = condition.skips ? fails : passes;
    const bool needs_brackets = !condition.skips && syntax_.split(condition.test, "or ||").size() > 1;
    const std::string own =
        needs_brackets ? "(" + syntax_.text(condition.test) + ")" : syntax_.text(condition.test);
    const char* joint = condition.skips ? either() : both();
    add_edit(cost, condition.test.first, fmt::format("Add the test `{}`.", clause),
             {replacing(syntax_, condition.test, goes_first ? clause + joint + own : own + joint + clause)});
  }

  void add_tests(const Condition& condition) {
    for (const auto& [row, col] : places_) {
      if (!holds(condition.test, {row, col})) continue;
      for (const std::string& set : sets_)
        add_test(1, condition, fmt::format("({}, {}) not in {}", row, col, set),
                 fmt::format("({}, {}) in {}", row, col, set), false);
      for (const std::string& table : tables_) {
        const std::string cell = fmt::format("{}[{}][{}]", table, row, col);
        add_test(1, condition, negation() + cell, cell, false);
        for (const std::string& value : values_) {
          const std::string equal = fmt::format("{} == {}", cell, value);
          const std::string unequal = fmt::format("{} != {}", cell, value);
          add_test(3, condition, equal, unequal, false);
          add_test(3, condition, unequal, equal, false);
        }
      }
      add_test(2, condition, fmt::format("{} >= 0{}{} >= 0", row, both(), col),
               fmt::format("{} < 0{}{} < 0", row, either(), col), true);
      for (const std::string& index : {row, col}) {
        add_test(2, condition, index + " >= 0", index + " < 0", true);
        for (const std::string& bound : bounds_)
          add_test(3, condition, fmt::format("{} < {}", index, bound), fmt::format("{} >= {}", index, bound),
                   true);
      }
    }
  }

  /// Lets a shorter distance through a test for a cell that has been seen.
  void compare_distances(const Condition& condition) {
    const auto first =
        std::ranges::lower_bound(syntax_.statements, condition.test.end, {}, &WordRange::first);
    for (const WordRange statement :
         std::ranges::subrange(first, syntax_.statements.end()) | std::views::take(4)) {
      const std::vector<WordRange> sides =
          syntax_.split({statement.first, statement.end - (syntax_[statement.end - 1] == ";" ? 1 : 0)}, "=");
      if (sides.size() != 2 || syntax_[sides[0].end - 1] != "]") continue;
      const std::string test = fmt::format("{} {} {}", syntax_.text(sides[1]), condition.skips ? ">=" : "<",
                                           syntax_.text(sides[0]));
      const std::vector<WordRange> clauses = syntax_.split(condition.test, "and or && ||");
      for (const WordRange clause : clauses) {
        const std::string joined = syntax_.text(clause) + (condition.skips ? both() : either()) + test;
        add_edit(1, clause.first, fmt::format("Compare the distances too, with `{}`.", test),
                 {replacing(syntax_, clause, clauses.size() > 1 ? "(" + joined + ")" : joined)});
      }
    }
  }

  /// Where two times are compared, such as the runner's and the fire's, 0 or -1 may mean "never".
  void allow_for_unreached(const Condition& condition) {
    for (const WordRange clause : syntax_.split(condition.test, "and or && ||")) {
      const std::vector<WordRange> sides = syntax_.split(clause, "< <= > >=");
      if (sides.size() != 2) continue;
      const bool is_rising = syntax_[sides[0].end].starts_with('<');
      const WordRange smaller = sides[is_rising ? 0 : 1];
      const WordRange larger = sides[is_rising ? 1 : 0];
      for (const char* never : {"0", "-1"}) {
        std::string test = syntax_.text(clause);
        if (place_at(larger.first + 1)) {
          test = fmt::format("({} == {}{}{})", syntax_.text(larger), never, either(), test);
          change(1, clause, test);
        }
        if (place_at(smaller.first + 1))
          change(1, clause, fmt::format("{} != {}{}{}", syntax_.text(smaller), never, both(), test));
      }
    }
  }

  /// Of `-1`, `r` or `r + 1`: the name, if any, and the number.
  std::optional<std::pair<std::string, int>> offset_in(WordRange item) const {
    const bool has_name = syntax_.is_name(item.first);
    const std::string digits =
        replaced(replaced(syntax_.text({item.first + (has_name ? 1 : 0), item.end}), " ", ""), "+", "");
    const std::optional<std::int64_t> number = has_name && digits.empty() ? 0 : parse_integer(digits);
    if (!number || std::abs(*number) > 2) return std::nullopt;
    return {{std::string(has_name ? syntax_[item.first] : ""), static_cast<int>(*number)}};
  }

  /// The items between the brackets, if all are offsets.
  std::vector<std::pair<std::string, int>> offsets_in(int opening) const {
    if (syntax_.word(opening).partner <= opening) return {};
    std::vector<std::pair<std::string, int>> found;
    for (const WordRange item : syntax_.split(syntax_.inside(opening), ",")) {
      const auto one = offset_in(item);
      if (!one) return {};
      found.push_back(*one);
    }
    return found;
  }

  /// Replaces a run of pairs, or two lists of numbers, with all of the problem's directions.
  void complete_directions(int opening) {
    const auto first = offsets_in(opening);
    if (first.size() < 2 ||
        (syntax_[opening - 1] == "," && offsets_in(syntax_.word(opening - 2).partner).size() == 2))
      return;
    SourceEdit edit{2, syntax_.word(opening).line, fmt::format("List all {} directions.", offsets_.size())};
    std::size_t count = 1;
    int end = syntax_.word(opening).partner + 1;
    for (; first.size() == 2 && syntax_[end] == "," && offsets_in(end + 1).size() == 2; ++count)
      end = syntax_.word(end + 1).partner + 1;
    std::array<std::vector<std::string>, 3> lists;
    for (const Cell way : offsets_) {
      const auto spelled = [](const std::string& name, int by) {
        return name.empty() ? std::to_string(by)
               : by == 0    ? name
                            : fmt::format("{} {} {}", name, by < 0 ? '-' : '+', std::abs(by));
      };
      lists[0].push_back(std::to_string(way.row));
      lists[1].push_back(std::to_string(way.col));
      lists[2].push_back(fmt::format("{}{}, {}{}", syntax_[opening], spelled(first[0].first, way.row),
                                     spelled(first[1].first, way.col), syntax_[end - 1]));
    }
    if (count > 1) {
      edit.splices = {replacing(syntax_, {opening, end}, join(lists[2], ", "))};
    } else {
      int second = end;
      while (second < end + 12 && offsets_in(second).size() != first.size()) ++second;
      if (second == end + 12 || !first[0].first.empty()) return;
      count = first.size();
      edit.splices = {replacing(syntax_, syntax_.inside(opening), join(lists[0], ", ")),
                      replacing(syntax_, syntax_.inside(second), join(lists[1], ", "))};
    }
    // The lengths of the lists and of the loop over them follow.
    for (int i = 0; i < syntax_.size() && count != offsets_.size(); ++i) {
      if (syntax_[i] == std::to_string(count) &&
          (syntax_[i - 1] == "<" || syntax_[i - 2] == "range" ||
           (syntax_[i - 1] == "[" && i > opening - 10 && i < end + 10 && syntax_[i + 1] == "]")))
        edit.splices.push_back(replacing(syntax_, {i, i + 1}, std::to_string(offsets_.size())));
    }
    edits_.push_back(edit);
  }

  /// for (int k = 0; k < q.size(); k++)
  void take_the_size_first(int i) {
    if (syntax_[i] != "for" || syntax_[i + 1] != "(") return;
    const std::vector<WordRange> parts = syntax_.split(syntax_.inside(i + 1), ";");
    if (parts.size() != 3) return;
    const std::vector<WordRange> sides = syntax_.split(parts[1], "<");
    if (sides.size() != 2 || sides[1].end - sides[1].first < 3) return;
    const std::string size = syntax_.text(sides[1]);
    add_edit(1, i, fmt::format("Take `{}` before the loop.", size),
             {replacing(syntax_, parts[0], syntax_.text(parts[0]) + ", wave_size = " + size),
              replacing(syntax_, sides[1], "wave_size")});
  }

  /// The visited cell may stand where its neighbour belongs, or the reverse.
  void use_another_cell(int opening) {
    const std::optional<Place> place = place_at(opening);
    if (!place || !syntax_.is_name(opening - 1)) return;
    for (const auto& [row, col] : places_) {
      if (row.ends_with(place->first) || place->first.ends_with(row))
        change(2, {opening - 1, end_of_place(opening)},
               fmt::format("{}[{}][{}]", syntax_[opening - 1], row, col));
    }
  }

  /// `[[0] * m] * n` in Python, and `Arrays.fill(rows, new int[m])` in Java.
  void separate_rows(int i) {
    if (syntax_[i] == "fill" && syntax_[i - 2] == "Arrays" && syntax_[i + 4] == "new")
      change(0, {i, i + 5}, fmt::format("setAll({}, eachRow -> new", syntax_[i + 2]));
    const int end = syntax_.word(i).partner + 1;
    if (syntax_[i] != "[" || syntax_[i + 1] != "[" || syntax_[end] != "*") return;
    const int last = std::max({end + 1, syntax_.word(end + 1).partner,
                               syntax_[end + 2] == "(" ? syntax_.word(end + 2).partner : 0});
    change(0, {i, last + 1},
           fmt::format("[{} for _ in range({})]", syntax_.text(syntax_.inside(i)),
                       syntax_.text({end + 1, last + 1})));
  }

  void use_the_heap(WordRange statement) {
    const char* prefix = syntax_.mentions({0, syntax_.size()}, "heappop") &&
                                 syntax_.code.find("heapq.heappop") == std::string_view::npos
                             ? ""
                             : "heapq.";
    for (int i = statement.first + 2; i < statement.end; ++i) {
      if (!is_one_of(syntax_[i], "append pop popleft") || syntax_[i - 1] != ".") continue;
      const std::string call =
          syntax_[i] == "append"
              ? fmt::format("{}heappush({}, {})", prefix, syntax_[i - 2], syntax_.text(syntax_.inside(i + 1)))
              : fmt::format("{}heappop({})", prefix, syntax_[i - 2]);
      change(1, {i - 2, syntax_.inside(i + 1).end + 1}, call);
    }
  }

  /// In C++, where a search reads its next entry and removes it in two calls.
  void use_a_queue() {
    SourceEdit edit{SourceEdit::conventional, 0, "Use a queue, so that the oldest entry is taken first."};
    for (int i = 0; i < syntax_.size(); ++i) {
      const auto replace = [&](const char* word) {
        edit.splices.push_back(replacing(syntax_, {i, i + 1}, word));
      };
      if (syntax_[i] == "stack" && is_one_of(syntax_[i + 1], "< >")) replace("queue");
      if (syntax_[i - 1] != ".") continue;
      if (syntax_[i] == "pop_back") replace("pop_front");
      if (syntax_[i] != "back" && (syntax_[i] != "top" || edit.splices.empty())) continue;
      replace("front");
      if (edit.line == 0) edit.line = syntax_.word(i).line;
    }
    if (edit.line > 0) edits_.push_back(edit);
  }

  std::vector<Cell> offsets_;
  std::set<Place> places_;
  std::set<std::string> tables_, sets_, bounds_;
  // That cells are given or compared with.
  std::set<std::string> values_{"1", syntax_.is_python() ? "True" : "true"};
};

}  // namespace

std::vector<SourceEdit> search_edits(const Syntax& syntax, Rule rule) {
  return SearchEditor(syntax, rule).edits();
}

}  // namespace mazescope
