#include "app/debugger/record/source_text.hpp"

#include <algorithm>
#include <utility>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr std::string_view python_keywords =
    " False None True and as assert break class continue def del elif else except finally for from global if "
    "import in is lambda nonlocal not or pass raise return try while with yield ";
constexpr std::string_view c_keywords =
    " auto bool boolean break case catch char class const constexpr continue default define do double else "
    "enum extends false final float for function if implements import include int let long namespace new "
    "null nullptr operator package private public return short sizeof static struct switch template this "
    "throws true try typedef typename unsigned using var void while ";
constexpr std::size_t tab_width = 4;

bool is_name_byte(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c < 0; }

std::size_t past_quote(std::string_view code) {
  std::size_t at = 1;
  while (at < code.size() && code[at] != code[0] && code[at] != '\n') at += code[at] == '\\' ? 2 : 1;
  return at + 1;
}

/// A comment or a text may run over several lines.
Token first_token(std::string_view code, bool is_python) {
  const auto take = [&](TokenKind kind, std::size_t length) {
    return Token{kind, std::string(code.substr(0, length))};
  };
  const auto past = [&](std::string_view end) {
    return std::min(code.find(end, end.size()), code.size()) + end.size();
  };
  const char first = code[0];
  if (code.starts_with(is_python ? "#" : "//")) return take(TokenKind::Comment, code.find('\n'));
  if (!is_python && code.starts_with("/*")) return take(TokenKind::Comment, past("*/"));
  if (code.starts_with(R"(""")") || code.starts_with("'''"))
    return take(TokenKind::Text, past(code.substr(0, 3)));
  if (first == '"' || first == '\'') return take(TokenKind::Text, past_quote(code));
  if (std::isspace(static_cast<unsigned char>(first)) != 0)
    return take(TokenKind::Space, std::max<std::size_t>(code.find_first_not_of(" \t\n"), 1));
  if (!is_name_byte(first)) return take(TokenKind::Sign, 1);
  const bool is_number = first >= '0' && first <= '9';
  const auto goes_on = [&](char c) { return is_name_byte(c) || (is_number && (c == '.' || c == '\'')); };
  Token word = take(is_number ? TokenKind::Number : TokenKind::Name,
                    std::ranges::find_if_not(code, goes_on) - code.begin());
  if ((is_python ? python_keywords : c_keywords).find(" " + word.text + " ") != std::string_view::npos)
    word.kind = TokenKind::Keyword;
  return word;
}

}  // namespace

std::vector<Token> tokens_in(std::string_view code, bool is_python) {
  std::vector<Token> tokens;
  for (; !code.empty(); code.remove_prefix(tokens.back().text.size()))
    tokens.push_back(first_token(code, is_python));
  return tokens;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(signs, [&](auto sign) { return text.find(sign) != std::string_view::npos; });
}

SourceText::SourceText(std::string_view code, bool is_python) : lines_(2), is_python_(is_python) {
  // Compilers end a line at CR LF or a lone CR too, and at no other control character.
  std::string plain = replaced(replaced(code, "\r\n", "\n"), "\r", "\n");
  std::ranges::replace_if(
      plain, [](char c) { return c >= 0 && c < ' ' && c != '\n' && c != '\t'; }, ' ');
  std::size_t column = 0;
  for (const Token& token : tokens_in(plain, is_python)) {
    for (bool continues = false; const char c : token.text) {
      if (c == '\n') {
        lines_.emplace_back();
        column = 0;
        continue;
      }
      if (!std::exchange(continues, true) || column == 0) lines_.back().push_back({token.kind, ""});
      const std::size_t width = c == '\t' ? tab_width - column % tab_width : 1;
      lines_.back().back().text.append(width, c == '\t' ? ' ' : c);
      column += width;
    }
  }
  while (lines_.size() > 2 && lines_.back().empty()) lines_.pop_back();
}

std::string SourceText::text(int line) const {
  std::string whole;
  for (const Token& token : tokens(line)) whole += token.text;
  return whole;
}

std::vector<std::string_view> SourceText::words(int line) const {
  std::vector<std::string_view> found;
  for (const Token& token : tokens(line)) {
    if (token.kind != TokenKind::Space && token.kind != TokenKind::Comment) found.emplace_back(token.text);
  }
  return found;
}

std::size_t SourceText::count(int line, std::string_view word) const {
  return std::ranges::count(tokens(line), word, &Token::text);
}

bool SourceText::mentions(int line, std::initializer_list<std::string_view> any_of) const {
  return std::ranges::any_of(any_of, [&](std::string_view word) { return count(line, word) > 0; });
}

}  // namespace mazescope
