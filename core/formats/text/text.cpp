#include "core/formats/text/text.hpp"

#include <utf8.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/writer.hpp"
#include "core/maze/grid.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_lines = std::size_t{2} * longest_side + 64;

bool is_plain_ascii(std::string_view bytes) {
  std::uint8_t odd = 0;  // No early exit, so that the loop takes many bytes at a time.
  for (const char byte : bytes) {
    odd |= static_cast<std::uint8_t>(static_cast<signed char>(byte) < ' ') &
           static_cast<std::uint8_t>(byte != '\n') & static_cast<std::uint8_t>(byte != '\t');
  }
  return odd == 0;
}

/// The plain character for one that editors and web pages put in its place. 0 for one that is dropped.
char32_t plain_form(char32_t character) {
  constexpr auto forms = std::to_array<std::pair<std::u32string_view, char32_t>>({
      {U"\r\f\u2028\u2029", '\n'},
      {U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", ' '},
      {U"‘’", '\''},
      {U"“”", '"'},
      {U"−", '-'},
      {U"\uFEFF\u200B\u200E\u200F\u2060\uFE0F\x1A", 0},  // Marks without width, and DOS's end of file.
  });
  if (character >= ' ' && character < 0x80) return character;
  for (const auto& [odd, plain] : forms) {
    if (odd.find(character) != npos) return plain;
  }
  return character >= U'！' && character <= U'～' ? character - U'！' + '!' : character;
}

}  // namespace

std::string normalised_text(std::string_view bytes) {
  const std::string decoded = decoded_text(bytes);
  std::string text;
  for (std::string_view rest = decoded; !rest.empty();) {
    if (rest.starts_with("\r\n")) rest.remove_prefix(1);
    const char32_t character = code_point(take_character(rest));
    const char32_t plain = plain_form(character);
    if (plain == character && plain < ' ' && plain != '\t' && plain != '\n')
      throw Error(
          "line {}: byte {:#04x} is not text, and this is no PNG, JPEG, GIF, BMP or PGM picture. If it is "
          "text, save it as UTF-8",
          std::ranges::count(text, '\n') + 1, static_cast<int>(character));
    if (plain != 0) utf8::unchecked::append(plain, std::back_inserter(text));
  }
  return text;
}

Text::Text(std::string_view bytes, const Progress& progress, int first_line)
    : all_(bytes), progress_(progress), first_line_(first_line) {
  if (!is_plain_ascii(bytes)) {
    converted_ = normalised_text(bytes);
    all_ = converted_;
  }
  for (int line = 1; line < first_line; ++line)
    all_.remove_prefix(std::min(all_.find('\n'), all_.size() - 1) + 1);
  // In a .maze file that no such fence has opened, it is a row of ice.
  const std::string_view top = all_.substr(0, 1000);
  has_tilde_fences_ = top.find("~~~") <=
                      std::min({top.find("mazescope 2"), top.find("mazescope 3"), top.find("mazescope 4")});
  for (auto line = first_line_in(all_, first_line); line && rows_ <= most_lines; line = line_after(*line)) {
    const std::string_view content = trim(line->text);
    lines_.push_back(*line);
    const bool lists_cell = std::ranges::any_of(
        std::array{"goal", "destination", "hole", "start", "key ", "door ", "fire ", "portal ", "link "},
        [&](const char* word) { return content.starts_with(word); });
    if (!lists_cell || lines_.size() - rows_ > most_listed_goals) ++rows_;
  }
  if (lines_.empty()) throw Error("the input is empty");
}

std::optional<TextLine> Text::first_line_in(std::string_view rest, int number) const {
  for (; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::string_view content = trim(line);
    const bool is_fence = content.starts_with("```") || (content == "~~~" && has_tilde_fences_);
    if (!content.empty() && !is_fence) return TextLine{line, number};
  }
  return std::nullopt;
}

std::optional<TextLine> Text::line_after(const TextLine& line) const {
  const std::size_t end = line.text.data() - all_.data() + line.text.size();
  return first_line_in(all_.substr(std::min(end + 1, all_.size())), line.number + 1);
}

void refuse_invalid_bytes(std::string_view piece, int line) {
  if (piece.find(replacement_character) != std::string_view::npos)
    throw Error("line {}: the grid has a byte that is not UTF-8; save the file as UTF-8", line);
}

void Text::require_all_lines() const {
  if (rows_ > most_lines) throw Error("there are more rows than the limit of {}", longest_side);
}

std::vector<TextLine> Text::blank_lines_beside(const TextLine& line, bool above) const {
  std::vector<TextLine> blanks;
  for (TextLine at = line; blanks.size() < longest_side; blanks.push_back(at)) {
    const std::size_t begin = at.text.data() - all_.data();
    const std::size_t end = begin + at.text.size();
    if (above ? begin == 0 : end >= all_.size()) break;
    const std::string_view side = above ? all_.substr(0, begin - 1) : all_.substr(end + 1);
    at = above ? TextLine{side.substr(side.rfind('\n') + 1), at.number - 1}
               : TextLine{side.substr(0, side.find('\n')), at.number + 1};
    if (at.text.empty() || !trim(at.text).empty()) break;
  }
  return blanks;
}

void Text::report(std::string_view piece) const {
  progress_.report(static_cast<double>(piece.data() - all_.data()), static_cast<double>(all_.size()));
}

}  // namespace mazescope
