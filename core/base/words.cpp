#include "core/base/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include "core/base/error.hpp"

namespace mazescope {
namespace {

constexpr std::string_view blanks = " \t\r\n";

template <class Number>
std::optional<Number> parse(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return number;
}

}  // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string uppercase(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
  }
  return upper;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] -= 'a' - 'A';
  return result;
}

std::string replaced(std::string_view text, std::string_view each, std::string_view with) {
  std::string result;
  for (std::size_t at = text.find(each); at != std::string_view::npos; at = text.find(each)) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + each.size());
  }
  return result.append(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += between;
    text += part;
  }
  return text;
}

std::string listed(std::vector<std::string> parts) {
  if (parts.size() < 2) return join(parts, "");
  const std::string last = parts.back();
  parts.pop_back();
  return join(parts, ", ") + " and " + last;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(blanks)));
  }
  return words;
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse<std::int64_t>(text); }
std::optional<double> parse_real(std::string_view text) { return parse<double>(text); }

std::int64_t whole_number(std::string_view text, std::string_view option, std::int64_t least,
                          std::int64_t most) {
  const auto number = parse_integer(text);
  if (!number || *number < least || *number > most)
    throw Error("{} takes a whole number from {} to {}, not {}", option, least, most, excerpt(text));
  return *number;
}

double real_number(std::string_view text, std::string_view option, double least, double most) {
  const auto number = parse_real(text);
  if (!number || !(*number >= least && *number <= most))
    throw Error("{} takes a number from {} to {}, not {}", option, least, most, excerpt(text));
  return *number;
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
  if (seconds < 1e-3) return fmt::format("{:.0f} µs", seconds * 1e6);
  if (seconds < 1) return fmt::format("{:.1f} ms", seconds * 1e3);
  return fmt::format("{:.2f} s", seconds);
}

std::string excerpt(std::string_view text) {
  std::size_t length = 32;
  if (text.size() <= length) return fmt::format("'{}'", text);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Never cut inside a character.
  return fmt::format("'{}…'", text.substr(0, length));
}

}  // namespace mazescope
