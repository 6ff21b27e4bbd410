// Walks through a matrix as a program spells it.
#pragma once

#include "core/base/words.hpp"
#include "core/formats/sheet.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

inline bool opens(char c) { return c == '[' || c == '{' || c == '('; }
inline bool closes(char c) { return c == ']' || c == '}' || c == ')'; }
inline bool quotes(char c) { return c == '"' || c == '\''; }
inline bool separates(char c) { return c == ' ' || c == ',' || c == '\n' || c == '\t' || c == ';'; }

/// Whether it is a name that some language builds a list with, such as `intArrayOf`, `vec!` or
/// `Arrays.asList`.
inline bool builds_list(std::string_view name) {
  return mentions_any(lowercase(name), {"array", "list", "vec"});
}

/// The length of a prefix before a row's bracket, such as `listOf`, `new int[]`, `[]int` or `&`. Else 0.
inline std::size_t row_type_length(std::string_view text) {
  if (text.starts_with("&[")) return 1;
  text = text.substr(0, 48);
  if (text.starts_with("new ") || text.starts_with("new[") || (text.starts_with('[') && text.find(']') < 6)) {
    const std::size_t brace = text.find_first_of("{,\n");
    const bool is_type = brace != npos && text[brace] == '{' &&
                         text.substr(0, brace).find_first_of("abcdefghijklmnopqrstuvwxyz") != npos;
    return is_type ? brace : 0;
  }
  const std::size_t bracket =
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.:<>!");
  if (bracket == npos || !opens(text[bracket]) || !builds_list(text.substr(0, bracket))) return 0;
  return text[bracket] != '[' || text[bracket - 1] == '!' ? bracket : 0;
}

/// Moves through the text, and knows its line and column.
class Cursor {
 public:
  explicit Cursor(std::string_view text, int line = 1) : text_(text), line_(line) {}

  bool at_end() const { return at_ >= text_.size(); }
  char peek() const { return at_end() ? '\0' : text_[at_]; }
  std::string_view passed() const { return text_.substr(0, at_); }
  std::string_view rest() const { return text_.substr(at_); }
  Place place() const { return {line_, static_cast<int>(at_ - line_begins_) + 1}; }

  void advance(std::size_t count = 1) {
    for (const std::size_t end = at_ + std::min(count, text_.size() - at_); at_ < end; ++at_) {
      if (text_[at_] != '\n') continue;
      ++line_;
      line_begins_ = at_ + 1;
    }
  }

  /// Inside a row, '#' is a wall and not a comment.
  void skip_filler(bool inside_row) {
    while (!at_end()) {
      if (separates(peek()) || peek() == '\\') {
        advance();
      } else if (peek() == '/' && rest().starts_with("/*")) {
        advance(std::min(rest().find("*/", 2), rest().size()) + 2);
      } else if ((peek() == '/' && rest().starts_with("//")) || (peek() == '#' && !inside_row)) {
        advance(rest().find('\n'));
      } else if (const std::size_t length = inside_row ? 0 : row_type_length(rest()); length > 0) {
        advance(length);
      } else {
        return;
      }
    }
  }

  std::string_view take_string() {
    const std::size_t length = rest().find(peek(), 1);
    const std::string_view content = rest().substr(1, length - 1);
    if (length == npos || content.find('\n') != npos) fail("this quote is never closed");
    advance(length + 1);
    return content;
  }

  std::string_view take_word() {
    const std::size_t begin = at_;
    do {
      ++at_;
    } while (!at_end() && !separates(peek()) && !closes(peek()) && !opens(peek()) && peek() != '/');
    return text_.substr(begin, at_ - begin);
  }

  [[noreturn]] void fail(std::string_view cause) const {
    refuse_invalid_bytes(rest().substr(0, 32), line_);
    throw Error("line {}, column {}: {}", place().line, place().column, cause);
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  int line_;
  std::size_t line_begins_ = 0;
};

}  // namespace mazescope
