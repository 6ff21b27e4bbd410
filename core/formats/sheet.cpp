#include "core/formats/sheet.hpp"

#include <algorithm>

#include "core/base/words.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

void Sheet::make_room(std::size_t cells, int line) const {
  if (codes_.size() - row_begins_ + cells > longest_side)
    throw Error("line {}: this row is longer than the limit of {} cells", line, longest_side);
}

void Sheet::add_cell(std::string_view symbol, Place place) {
  make_room(1, place.line);
  if (symbol.empty()) symbol = " ";
  auto code = static_cast<Code>(symbol[0]);
  if (symbol.size() > 1 || code >= ascii_codes) {
    refuse_invalid_bytes(symbol, place.line);
    code = long_symbols_.try_emplace(std::string(symbol), ascii_codes + long_symbols_.size()).first->second;
    if (ascii_codes + long_symbols_.size() > symbols.size())
      throw Error("line {}, column {}: {} is one symbol too many for a maze", place.line, place.column,
                  excerpt(symbol));
  }
  if (symbols[code].text.empty()) symbols[code] = {std::string(symbol), Meaning::Unknown, place};
  codes_.push_back(code);
}

void Sheet::add_characters(std::string_view characters, Place place) {
  // The usual row is ASCII with nothing new in it, and is copied whole.
  std::size_t known = 0;
  for (std::size_t code = 0; code < ascii_codes && known < characters.size(); ++code) {
    if (symbols[code].text.empty()) continue;
    std::uint16_t found = 0;  // Narrow, to take many bytes at a time. It wraps only in a row past the limit.
    for (const char byte : characters) found += static_cast<std::uint16_t>(byte == static_cast<char>(code));
    known += found;
  }
  if (known == characters.size()) {
    make_room(characters.size(), place.line);
    const auto* codes = reinterpret_cast<const Code*>(characters.data());
    codes_.insert(codes_.end(), codes, codes + characters.size());
    return;
  }
  for (; !characters.empty(); ++place.column) add_cell(take_character(characters), place);
}

void Sheet::end_row(int line) {
  const auto length = static_cast<int>(codes_.size() - row_begins_);
  if (length == 0) throw Error("line {}: row {} has no cells", line, rows_ + 1);
  if (rows_ == 0) cols_ = length;
  if (length != cols_)
    throw Error("line {}, column {}: row {} has {}, but the first row has {}", line,
                std::min(length, cols_) + 1, rows_ + 1, counted(length, "cell"), cols_);
  if (++rows_ > longest_side)
    throw Error("line {}: there are more rows than the limit of {}", line, longest_side);
  row_begins_ = codes_.size();
}

void Sheet::add_row(std::string_view characters, Place place) {
  add_characters(characters, place);
  end_row(place.line);
}

std::size_t Sheet::count_of(const Symbol& symbol) const {
  return std::ranges::count(codes_, &symbol - symbols.data());
}

void Sheet::define(std::string_view characters, Meaning meaning) {
  has_own_alphabet = true;
  for (const char character : characters) symbols[static_cast<Code>(character)].meaning = meaning;
}

std::string_view plain_value(std::string_view cell) {
  if (cell.size() < 2) return cell;
  const std::size_t point = cell.find_first_of(".,");
  if (point != std::string_view::npos && parse_integer(cell.substr(0, point))) {
    const std::string_view fraction = cell.substr(point + 1);
    const std::size_t zeros = std::min(fraction.find_first_not_of('0'), fraction.size());
    if (zeros == fraction.size() || lowercase(fraction.substr(zeros)) == "e+00") return cell.substr(0, point);
  }
  if (cell.size() > 5) return cell;
  if (cell.size() == 5 && lowercase(cell).ends_with("e+00")) return cell.substr(0, 1);
  const std::string word = lowercase(cell);
  if (word == "true") return "1";
  return word == "false" ? "0" : cell;
}

}  // namespace mazescope
