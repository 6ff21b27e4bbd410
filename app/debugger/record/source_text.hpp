// A user's source, cut into tokens: enough to colour it, and to tell a condition from a loop.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazescope {

enum class TokenKind : std::uint8_t { Space, Name, Keyword, Number, Text, Comment, Sign };

struct Token {
  TokenKind kind;
  std::string text;
};

/// Put together, their texts are the code. A sign is one character.
std::vector<Token> tokens_in(std::string_view code, bool is_python);

/// Whether any of the signs occurs anywhere in the text.
bool has_any(std::string_view text, std::initializer_list<std::string_view> signs);

/// Lines count from 1. A line number outside the source gives an empty line.
class SourceText {
 public:
  SourceText() = default;
  /// Any other language is taken to have C's comments.
  SourceText(std::string_view code, bool is_python);

  bool is_python() const { return is_python_; }
  int lines() const { return static_cast<int>(lines_.size()) - 1; }
  const std::vector<Token>& tokens(int line) const { return lines_[line > 0 && line <= lines() ? line : 0]; }
  /// The line, with its tabs expanded.
  std::string text(int line) const;
  std::size_t indent(int line) const { return text(line).find_first_not_of(' '); }
  /// The line's tokens, without spaces and comments.
  std::vector<std::string_view> words(int line) const;

  std::size_t count(int line, std::string_view word) const;
  bool mentions(int line, std::initializer_list<std::string_view> any_of) const;
  bool is_condition(int line) const { return mentions(line, {"if", "elif"}); }
  bool is_loop(int line) const { return mentions(line, {"for", "while"}); }

 private:
  std::vector<std::vector<Token>> lines_{{}};
  bool is_python_ = false;
};

}  // namespace mazescope
