#include "app/debugger/record/items.hpp"

#include <cmath>

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

bool is_quoted(std::string_view text) { return text.size() > 1 && (text[0] == '\'' || text[0] == '"'); }

/// The first `sign` outside all brackets and quotes.
std::size_t find_outermost(std::string_view text, char sign) {
  int depth = 0;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote != 0) {
      if (c == '\\') ++i;
      if (c == quote) quote = 0;
    } else if (c == '\'' || c == '"') {
      quote = c;
    } else if (c == '(' || c == '[' || c == '{') {
      ++depth;
    } else if (c == ')' || c == ']' || c == '}') {
      --depth;
    } else if (c == sign && depth == 0) {
      return i;
    }
  }
  return text.size();
}

}  // namespace

Fields CellFields::rest_of(const Fields& fields) const {
  Fields rest;
  for (int field = 0; field < fields.size; ++field) {
    if (!uses(field)) rest.add(fields[field]);
  }
  return rest;
}

Fields numbers_in(std::string_view text) {
  // Small enough that two of them can be added.
  constexpr double largest = 1e9;
  Fields fields;
  while (!text.empty() && fields.size < Fields::most) {
    const std::string_view word = text.substr(0, text.find_first_of(" ,:=()[]{}'\""));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (word == "true" || word == "True" || word == "false" || word == "False") {
      fields.add(word.size() == 4 ? 1 : 0);
    } else if (const auto number = parse_real(word); number && !std::isnan(*number)) {
      fields.add(static_cast<int>(std::clamp(*number, -largest, largest)));
    }
  }
  return fields;
}

std::string fields_text(const Fields& fields, std::string_view between) {
  std::string text;
  for (int i = 0; i < fields.size; ++i) text.append(i > 0 ? between : "").append(std::to_string(fields[i]));
  return text;
}

std::optional<double> number_of(std::string_view text) {
  const auto number = parse_real(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<std::string_view> parts_of(std::string_view text) {
  std::vector<std::string_view> parts;
  const bool is_text = is_quoted(text);
  if (text.size() < 2 || (!is_text && text[0] != '[')) return parts;
  for (text = text.substr(1, text.size() - 2); !text.empty();) {
    if (is_text && text[0] != '\\') {
      parts.push_back(take_character(text));
      continue;
    }
    parts.push_back(text.substr(0, is_text ? 2 : find_outermost(text, ',')));
    text.remove_prefix(std::min(parts.back().size() + (is_text ? 0 : 2), text.size()));
  }
  // A row that was read with its end of line.
  while (!parts.empty() && (parts.back() == "\\n" || parts.back() == "\\r" || parts.back() == "'\\n'"))
    parts.pop_back();
  return parts;
}

std::pair<std::string_view, std::string_view> key_and_value(std::string_view item) {
  const std::size_t colon = find_outermost(item, ':');
  return {item.substr(0, colon), item.substr(std::min(colon + 2, item.size()))};
}

std::string_view bare(std::string_view value) {
  return is_quoted(value) ? value.substr(1, value.size() - 2) : value;
}

std::string cut_to(std::string_view text, std::size_t characters) {
  std::string kept;
  while (!text.empty() && characters-- > 0) kept += take_character(text);
  return text.empty() ? kept : kept + "…";
}

}  // namespace mazescope
