#include "core/formats/text.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/maze/grid.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_lines = std::size_t{2} * longest_side;

bool is_plain_ascii(std::string_view bytes) {
  std::uint8_t odd = 0;  // No early exit, so that the loop takes many bytes at a time.
  for (const char byte : bytes) {
    odd |= static_cast<std::uint8_t>(static_cast<signed char>(byte) < ' ') &
           static_cast<std::uint8_t>(byte != '\n') & static_cast<std::uint8_t>(byte != '\t');
  }
  return odd == 0;
}

/// Takes decoded characters, and keeps their plain forms.
class Normaliser {
 public:
  void add(char32_t character) {
    const bool after_return = std::exchange(last_was_return_, character == '\r');
    switch (character) {
      case '\n':
        if (!after_return) text_ += '\n';
        return;
      case '\r':
      case '\f':
      case U'\u2028':
      case U'\u2029': text_ += '\n'; return;
      case U'\u00A0':
      case U'\u2002':
      case U'\u2003':
      case U'\u2007':
      case U'\u2009':
      case U'\u202F':
      case U'\u3000': text_ += ' '; return;
      case U'‘':
      case U'’': text_ += '\''; return;
      case U'“':
      case U'”': text_ += '"'; return;
      case U'−': text_ += '-'; return;
      // Marks without width, and the end-of-file mark of DOS.
      case U'\uFEFF':
      case U'\u200B':
      case U'\u200E':
      case U'\u200F':
      case U'\u2060':
      case U'\uFE0F':
      case 0x1A: return;
      default: break;
    }
    if (character < ' ' && character != '\t') {
      throw Error("line {}: byte {:#04x} is not text, and this is no PNG, JPEG or PGM picture",
                  std::ranges::count(text_, '\n') + 1, static_cast<int>(character));
    }
    const bool full_width_ascii = character >= U'！' && character <= U'～';
    encode(full_width_ascii ? character - U'！' + '!' : character);
  }

  std::string take() { return std::move(text_); }

 private:
  void encode(char32_t character) {
    const int extra = static_cast<int>(character >= 0x80) + static_cast<int>(character >= 0x800) +
                      static_cast<int>(character >= 0x10000);
    constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};
    text_ += static_cast<char>(lead_bits[extra] | character >> 6 * extra);
    for (int left = extra - 1; left >= 0; --left)
      text_ += static_cast<char>(0x80 | (character >> 6 * left & 0x3F));
  }

  std::string text_;
  bool last_was_return_ = false;
};

void decode_utf16(std::string_view bytes, bool big_endian, Normaliser& out) {
  char32_t high_half = 0;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]) << 8 |
                          static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    if ((unit & 0xFC00) == 0xD800) {
      high_half = unit & 0x3FF;
    } else {
      out.add((unit & 0xFC00) == 0xDC00 ? 0x10000 + (high_half << 10) + (unit & 0x3FF) : unit);
    }
  }
}

}  // namespace

std::string normalised_text(std::string_view bytes) {
  // With no byte-order mark, UTF-16 shows as a zero in every other byte.
  const auto zeros_at = [&](std::size_t first) {
    return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0 &&
           bytes[3 - first] != 0;
  };
  const bool big_endian = bytes.starts_with("\xFE\xFF") || zeros_at(0);
  Normaliser normaliser;
  if (big_endian || bytes.starts_with("\xFF\xFE") || zeros_at(1)) {
    decode_utf16(bytes, big_endian, normaliser);
  } else {
    while (!bytes.empty()) normaliser.add(code_point(take_character(bytes)));
  }
  return normaliser.take();
}

std::string_view take_character(std::string_view& text) {
  std::size_t length = std::countl_one(static_cast<unsigned char>(text[0]));
  const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
  if (length < 2 || length > 4 || length > text.size() ||
      !std::ranges::all_of(text.substr(1, length - 1), continues))
    length = 1;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

char32_t code_point(std::string_view character) {
  constexpr std::u32string_view windows_quotes = U"‘’“”";
  const auto lead = static_cast<unsigned char>(character[0]);
  if (character.size() == 1) return lead >= 0x91 && lead <= 0x94 ? windows_quotes[lead - 0x91] : lead;
  char32_t point = lead & (0x7F >> character.size());
  for (const char more : character.substr(1)) point = point << 6 | (more & 0x3F);
  return point;
}

std::size_t count_characters(std::string_view text) {
  std::uint32_t count = 0;
  for (const char byte : text) count += static_cast<std::uint32_t>((byte & 0xC0) != 0x80);
  return count;
}

Text::Text(std::string_view bytes, const Progress& progress) : all_(bytes), progress_(progress) {
  if (!is_plain_ascii(bytes)) {
    converted_ = normalised_text(bytes);
    all_ = converted_;
  }
  std::string_view rest = all_;
  for (int number = 1; !rest.empty() && lines_.size() <= most_lines; ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    const std::string_view content = trim(line);
    if (!content.empty() && !content.starts_with("```") && content != "~~~") lines_.push_back({line, number});
  }
  if (lines_.empty()) throw Error("the input is empty");
}

void Text::require_all_lines() const {
  if (lines_.size() > most_lines) throw Error("there are more rows than the limit of {}", longest_side);
}

void Text::report(std::string_view piece) const {
  progress_.report(static_cast<double>(piece.data() - all_.data()), static_cast<double>(all_.size()));
}

}  // namespace mazescope
