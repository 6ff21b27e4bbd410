#include "core/formats/text/rows.hpp"

#include <deque>

#include "core/base/words.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

const WordList start_names{"start", "source", "src", "begin", "ball", "entrance"};
const WordList goal_names{"goal", "goals",  "destination", "dest",  "dst",   "hole",
                          "end",  "target", "exit",        "exits", "finish"};

bool names_start(std::string_view word) { return is_among(start_names, word); }
bool names_marker(std::string_view word) { return names_start(word) || is_among(goal_names, word); }

/// In lower case, with "startPos" as two words, and without comments.
std::string simplified(std::string_view text) {
  std::string plain;
  for (std::string_view line : split(text, '\n')) {
    line = line.substr(0, std::min({line.find('#'), line.find("//"), line.starts_with('%') ? 0 : npos}));
    for (const char c : line) {
      if (c >= 'A' && c <= 'Z' && !plain.empty() &&
          std::islower(static_cast<unsigned char>(plain.back())) != 0)
        plain += '_';
      plain += c;
    }
    plain += '\n';
  }
  return lowercase(plain);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_of(letters); at != npos; at = text.find_first_of(letters, at)) {
    words.push_back(text.substr(at, text.find_first_not_of(letters, at) - at));
    at += words.back().size();
  }
  return words;
}

/// With "2.0" as "2".
std::string without_zero_fractions(std::string_view text) {
  std::string plain;
  for (std::size_t point = text.find('.'); point != npos; point = text.find('.')) {
    const std::size_t end = std::min(text.find_first_not_of('0', point + 1), text.size());
    const bool is_whole = point > 0 && decimal_digits.find(text[point - 1]) != npos &&
                          (end == text.size() || decimal_digits.find(text[end]) == npos);
    plain += text.substr(0, is_whole ? point : end);
    text.remove_prefix(end);
  }
  return plain.append(text);
}

/// With `"row": 3, "col": 0`, or `start_col = 0` and `start_row = 3`, as the pair 3,0.
std::string with_keyed_pairs_joined(std::string_view text) {
  struct Keyed {
    std::size_t begin;  // Of its key.
    std::size_t end;
    bool is_row;
    std::string_view number;
  };
  constexpr std::size_t reach = 40;
  std::string joined;
  std::size_t copied = 0;
  std::optional<Keyed> first;
  for (std::size_t at = text.find_first_of(decimal_digits), end = 0; at != npos;
       at = text.find_first_of(decimal_digits, end)) {
    end = std::min(text.find_first_not_of("0123456789.", at), text.size());
    const std::size_t key_end = text.find_last_not_of(" \"':=", at - 1) + 1;
    const std::size_t key_begin = key_end == 0 ? 0 : text.find_last_not_of(letters, key_end - 1) + 1;
    const std::string_view key = at == 0 || key_end == at ? "" : text.substr(key_begin, key_end - key_begin);
    const bool is_row = key == "row" || key == "r";
    if (!is_row && key != "col" && key != "column" && key != "c") {
      first.reset();
    } else if (const Keyed second{key_begin, end, is_row, text.substr(at, end - at)};
               !first || first->is_row == is_row || key_begin - first->end > reach) {
      first = second;
    } else {
      joined += fmt::format("{} {},{}", text.substr(copied, first->begin - copied),
                            is_row ? second.number : first->number, is_row ? first->number : second.number);
      copied = end;
      first.reset();
    }
  }
  return joined.append(text.substr(copied));
}

struct Pair {
  Cell cell;
  std::string name;  // Empty if it has none.
};

/// A run of whole numbers with commas or spaces between. It crosses lines only inside brackets.
std::string_view numbers_at(std::string_view text, std::size_t at) {
  const std::size_t before = at == 0 ? npos : text.find_last_not_of(" \t\n", at - 1);
  const bool is_bracketed = before != npos && std::string_view("[({").find(text[before]) != npos;
  const std::string_view run = text.substr(
      at, text.find_first_not_of(is_bracketed ? "0123456789-., \t\n" : "0123456789-., \t", at) - at);
  return run.substr(0, run.find_last_of(decimal_digits) + 1);
}

/// The names in the text before a pair. `start, end = (0,1), (1,2)` gives two, for two pairs.
std::deque<std::string> names_in_lead(std::string_view lead) {
  std::deque<std::string> names;
  for (const std::string_view word : words_of(lead)) {
    if (!names_marker(word)) continue;
    if (names.size() != 1 || !names_start(names[0]) || names_start(word) || lead.find('=') < lead.rfind(word))
      names.clear();
    names.emplace_back(word);
  }
  return names;
}

std::vector<Pair> pairs_in(std::string_view text) {
  std::vector<Pair> pairs;
  std::deque<std::string> names;
  bool is_foreign = false;  // Pairs under some other name, such as a list of directions, are no markers.
  std::size_t last_end = 0;
  for (std::size_t at = text.find_first_of(decimal_digits); at != npos;
       at = text.find_first_of(decimal_digits, at)) {
    if (at > 0 && (text[at - 1] == '_' || letters.find(text[at - 1]) != npos)) {
      at = text.find_first_not_of(decimal_digits, at);  // Part of a name.
      continue;
    }
    if (at > 0 && text[at - 1] == '-') --at;
    std::string run(numbers_at(text, at));
    const std::size_t begin = std::exchange(at, at + run.size());
    std::ranges::replace(run, ',', ' ');
    const auto numbers = split_words(run);
    if (numbers.size() != 2 || !parse_real(numbers[0]) || !parse_real(numbers[1])) continue;

    const std::string_view lead = text.substr(last_end, begin - last_end);
    last_end = at;
    if (!words_of(lead).empty()) {
      names = names_in_lead(lead);
      is_foreign = names.empty() && !words_of(lead.substr(lead.rfind('\n') + 1)).empty();
    }
    const bool is_whole = parse_integer(numbers[0]) && parse_integer(numbers[1]);
    if (is_foreign || (!is_whole && names.empty())) continue;
    if (!is_whole)
      throw Error("the {} is at {}, {}, but a row and a column are whole numbers", names.front(),
                  excerpt(numbers[0]), excerpt(numbers[1]));
    pairs.push_back({parse_cell(fmt::format("{},{}", numbers[0], numbers[1]), "a marker"),
                     names.empty() ? "" : names.front()});
    if (!names.empty()) names.pop_front();
  }
  return pairs;
}

/// What follows the input in a judge's example must not be taken for more of it.
std::string_view before_output(std::string_view text) {
  for (const std::string_view heading : {"output", "explanation", "\nexample", "输出", "解释", "출력"})
    text = text.substr(0, text.find(heading));
  return text;
}

/// A line such as `"start": {"x": 1, "y": 0}`, whose numbers could be either way round.
bool sets_a_start(std::string_view text) {
  return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
    const std::size_t sign = line.find_first_of("=:");
    const auto words = words_of(line.substr(0, sign));
    return sign != npos && words.size() <= 3 && std::ranges::count(words, "start") > 0 &&
           line.find_first_of("0123456789{", sign) != npos;
  });
}

bool sets_a_goal_by_x_and_y(std::string_view text) {
  for (const std::string_view name : goal_names) {
    for (std::size_t at = text.find(name); at != npos; at = text.find(name, at + 1)) {
      const std::string_view near = text.substr(at, 48);
      const auto words = words_of(near);
      const bool is_word = (at == 0 || letters.find(text[at - 1]) == npos) && words[0] == name;
      if (is_word && words.size() > 1 && (words[1] == "x" || words[1] == "y") &&
          near.find_first_of(":=") < near.find_first_of(decimal_digits) &&
          near.find_first_of(decimal_digits) != npos)
        return true;
    }
  }
  return false;
}

void infer_rule(const std::vector<Pair>& pairs, Sheet& sheet) {
  const auto has = [&](std::string_view name) { return std::ranges::count(pairs, name, &Pair::name) > 0; };
  if (has("entrance") && sheet.stated.goals.empty()) {
    sheet.conventions = {.wall = "+", .floor = ".", .markers = Conventions::Markers::Exits};
    sheet.rule_guess = Guess("'entrance' means that any other open cell of the border is a goal");
  } else if (has("ball") && has("hole")) {
    sheet.stated.rule = Rule::RollCatch;
    sheet.rule_guess = Guess("'ball' and 'hole' mean the rule roll-catch");
  } else if (has("start") && has("destination")) {
    sheet.stated.rule = Rule::Roll;
    sheet.rule_guess = Guess("'start' and 'destination' mean the rule roll");
  } else if (!pairs.empty() && pairs.front().name.empty()) {
    sheet.rule_guess = Guess("the rule is walk", Remedy::RollTheBall);
  }
}

}  // namespace

void read_markers(std::string_view above, std::string_view below, Sheet& sheet) {
  constexpr std::size_t most_above = std::size_t{1} << 22;
  constexpr std::size_t most_below = 48 * most_listed_goals;
  const auto tidied = [](std::string_view text) {
    return with_keyed_pairs_joined(without_zero_fractions(simplified(text)));
  };
  const std::string before = tidied(last_bytes(above, most_above));
  const std::string after(before_output(tidied(below.substr(0, most_below))));
  std::vector<Pair> pairs = pairs_in(before);
  pairs.erase(pairs.begin(),
              std::ranges::find_if(pairs, [](const Pair& pair) { return !pair.name.empty(); }));
  std::ranges::move(pairs_in(after), std::back_inserter(pairs));

  for (const Pair& pair : pairs) {
    const bool is_start = pair.name.empty() ? sheet.stated.starts.empty() && sheet.stated.goals.empty()
                                            : names_start(pair.name);
    if (!is_start) {
      sheet.stated.goals.push_back(pair.cell);
    } else if (!sheet.stated.starts.empty()) {
      break;  // The next example has begun.
    } else {
      sheet.stated.starts = {pair.cell};
    }
  }
  if (sheet.stated.starts.empty() && (sets_a_start(before) || sets_a_start(after)))
    sheet.doubt_about_markers = "The text sets a start, but not as a pair of row and column.";
  if (sheet.stated.goals.empty() && (sets_a_goal_by_x_and_y(before) || sets_a_goal_by_x_and_y(after)))
    sheet.has_unread_goal = true;
  infer_rule(pairs, sheet);
}

bool ends_with_marker_name(std::string_view text) {
  const std::string plain = simplified(text);
  const auto words = words_of(plain);
  return !words.empty() && names_marker(words.back());
}

}  // namespace mazescope
