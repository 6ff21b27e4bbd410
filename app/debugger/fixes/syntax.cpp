#include "app/debugger/fixes/syntax.hpp"

#include <ranges>

#include "core/base/words.hpp"

namespace mazescope {

bool is_one_of(std::string_view word, std::string_view choices) {
  return std::ranges::count(split(choices, ' '), word) > 0;
}

Syntax::Syntax(const Source& source) : code(source.code), language(source.language) {
  find_words();
  find_statements();
}

void Syntax::find_words() {
  std::size_t at = 0;
  int line = 1;
  std::vector<int> openings;
  for (const Token& token : tokens_in(code, is_python())) {
    const Word next{token.kind, code.substr(at, token.text.size()), at, line};
    at += token.text.size();
    line += static_cast<int>(std::ranges::count(token.text, '\n'));
    if (token.kind == TokenKind::Space || token.kind == TokenKind::Comment) continue;
    if (const std::size_t from = word(size() - 1).at;
        size() > 0 && is_one_of(code.substr(from, at - from),
                                "<= >= == != === !== && || += -= *= |= &= ++ -- << >> -> => :: // **")) {
      words_.back().text = code.substr(from, at - from);
      continue;
    }
    words_.push_back(next);
    if (is_one_of(next.text, "( [ {")) openings.push_back(size() - 1);
    if (!is_one_of(next.text, ") ] }") || openings.empty()) continue;
    words_.back().partner = openings.back();
    words_[openings.back()].partner = size() - 1;
    openings.pop_back();
  }
}

void Syntax::find_statements() {
  const Syntax& all = *this;
  int first = 0;
  std::vector<int> depths{0};  // Of brackets, within each open block.
  std::set<int> block_ends;
  const auto end_at = [&](int end, bool is_simple) {
    if (is_simple && end > first &&
        !is_one_of(all[first], "# import from using package typedef global nonlocal ) ;"))
      statements.push_back({first, end});
    first = end;
  };
  for (int i = 0; i < size(); ++i) {
    const bool is_complete =
        !is_one_of(all[i - 1], "\\ , = + - && || ? : . =>") && !is_one_of(all[i], ". + - && || ? : {");
    const bool lines_end_it = is_python() || language == Language::JavaScript || all[first] == "#";
    if (depths.back() == 0 && begins_line(i) && lines_end_it && (is_complete || all[first] == "#"))
      end_at(i, true);
    const bool is_header = is_one_of(all[first], "if elif else for while def class try except with do");
    if (!is_python() && all[i] == "{" &&
        (i == first || is_one_of(all[i - 1], ") => -> const") || is_header || mentions({first, i}, "class") ||
         mentions({first, i}, "struct") || mentions({first, i}, "throws"))) {
      depths.push_back(0);
      block_ends.insert(word(i).partner);
      end_at(i + 1, false);
    } else if (block_ends.contains(i)) {
      end_at(i, true);
      depths.pop_back();
      first = i + 1;
    } else if (word(i).partner >= 0) {
      depths.back() += word(i).partner > i ? 1 : -1;
    }
    if (depths.back() != 0 || i < first) continue;
    if (all[i] == ";") end_at(i + 1, true);
    if (!is_header || !(is_python() ? all[i] == ":" : all[i] == ")" || is_one_of(all[i], "else do")))
      continue;
    if (is_one_of(all[first], "if elif while"))
      conditions.push_back({{first + (is_python() ? 1 : 2), i},
                            all[first] == "while",
                            is_one_of(all[all[i + 1] == "{" ? i + 2 : i + 1], "continue break return")});
    end_at(i + 1, false);
  }
  end_at(size(), true);
}

const Word& Syntax::word(int index) const {
  static const Word none;
  return index >= 0 && index < size() ? words_[index] : none;
}

std::string Syntax::text(WordRange words) const {
  const SourceEdit::Splice span = replacing(*this, words, "");
  return std::string(code.substr(span.from, span.to - span.from));
}

bool Syntax::mentions(WordRange words, std::string_view text) const {
  return std::ranges::any_of(std::views::iota(words.first, std::max(words.first, words.end)),
                             [&](int i) { return word(i).text == text; });
}

std::vector<WordRange> Syntax::split(WordRange words, std::string_view separators) const {
  std::vector<WordRange> parts{{words.first, words.end}};
  for (int i = words.first; i < words.end; i = std::max(i, word(i).partner) + 1) {
    if (!is_one_of(word(i).text, separators)) continue;
    parts.back().end = i;
    parts.push_back({i + 1, words.end});
  }
  return parts;
}

std::string_view Syntax::indent_of(int index) const {
  const std::size_t start = word(index).at == 0 ? 0 : code.rfind('\n', word(index).at - 1) + 1;
  return code.substr(start, code.find_first_not_of(" \t", start) - start);
}

std::string SourceEdit::applied_to(std::string_view code) const {
  std::vector<Splice> backwards = splices;
  std::ranges::stable_sort(backwards, std::greater(), &Splice::from);
  std::string edited(code);
  for (const Splice& splice : backwards) edited.replace(splice.from, splice.to - splice.from, splice.text);
  return edited;
}

SourceEdit::Splice replacing(const Syntax& syntax, WordRange words, std::string text) {
  const Word& last = syntax.word(words.end - 1);
  const std::size_t to = last.at + last.text.size();
  return {words.end > words.first ? std::min(syntax.word(words.first).at, to) : to, to, std::move(text)};
}

void SourceEditor::change(int cost, WordRange words, const std::string& text) {
  const std::string old = syntax_.text(words);
  add_edit(cost, words.first,
           text.empty() ? fmt::format("Take out `{}`.", old) : fmt::format("Change `{}` to `{}`.", old, text),
           {replacing(syntax_, words, text)});
}

SourceEdit::Splice beside(const Syntax& syntax, WordRange other, const std::string& statement,
                          bool is_after) {
  const std::string own = syntax.text(other);
  const bool is_whole_body = is_one_of(syntax[other.first - 1], ") else") && !syntax.is_python();
  const bool has_own_line = syntax.begins_line(other.first) && !is_whole_body;
  const std::string between =
      has_own_line ? fmt::format("{}\n{}", syntax.code.find("\r\n") != std::string_view::npos ? "\r" : "",
                                 syntax.indent_of(other.first))
                   : " ";
  const auto ended = [&](const std::string& text) {
    return text.ends_with(';') || (syntax.is_python() && has_own_line) ? text : text + ";";
  };
  const std::string both =
      is_after ? ended(own) + between + ended(statement) : ended(statement) + between + own;
  return replacing(syntax, other, is_whole_body ? "{ " + both + " }" : both);
}

SourceEdit::Splice removing(const Syntax& syntax, WordRange statement) {
  const int next = statement.end;
  const bool is_whole_body =
      syntax.is_python() ? syntax[statement.first - 1] == ":" && syntax.begins_line(next) &&
                               (next == syntax.size() || !syntax.begins_line(statement.first) ||
                                syntax.indent_of(next).size() < syntax.indent_of(statement.first).size())
                         : is_one_of(syntax[statement.first - 1], ") else");
  SourceEdit::Splice splice = replacing(syntax, statement,
                                        !is_whole_body       ? ""
                                        : syntax.is_python() ? "pass"
                                                             : "{}");
  if (is_whole_body || !syntax.begins_line(statement.first) || !syntax.begins_line(next)) return splice;
  splice.from -= syntax.indent_of(statement.first).size();
  splice.to = std::min(syntax.code.find('\n', splice.to), syntax.code.size() - 1) + 1;
  return splice;
}

}  // namespace mazescope
