#include "core/picture/paragraph.hpp"

#include <map>
#include <utility>
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace mazescope {
namespace {

/// Phrases that no space parts, such as a cell and the comma after it.
using Word = std::vector<Phrase>;

std::vector<Word> words_of(const Sentence& sentence) {
  std::vector<Word> words;
  bool follows_space = true;
  for (const auto& [text, tone] : sentence) {
    if (text.empty()) continue;
    follows_space = follows_space || text.starts_with(' ');
    for (std::string& piece : unbroken_words(text)) {
      if (std::exchange(follows_space, true)) words.emplace_back();
      words.back().push_back({std::move(piece), tone});
    }
    follows_space = text.ends_with(' ');
  }
  return words;
}

class LineFiller {
 public:
  LineFiller(double width, const MeasurePhrase& measure) : width_(width), measure_(measure) {}

  std::vector<TextRun> runs;

  void add(const Word& word) {
    double needed = 0;
    for (const auto& [text, tone] : word) needed += measure_(text, tone);
    const double space = x_ > 0 ? measure_(" ", word[0].tone) : 0;
    if (x_ > 0 && x_ + space + needed > width_ && needed <= width_) {
      break_line();
    } else if (x_ > 0) {
      append(" ", runs.back().tone);
    }
    for (const auto& [text, tone] : word)
      needed <= width_ ? append(text, tone) : append_characters(text, tone);
  }

 private:
  void break_line() {
    x_ = 0;
    ++line_;
  }

  void append(const std::string& text, Tone tone) {
    if (runs.empty() || runs.back().line != line_ || runs.back().tone != tone)
      runs.push_back({"", tone, x_, 0, line_});
    runs.back().text += text;
    x_ += measure_(text, tone);
    runs.back().width = x_ - runs.back().x;
  }

  void append_characters(std::string_view text, Tone tone) {
    while (!text.empty()) {
      const std::string character(take_character(text));
      if (x_ > 0 && x_ + measure_(character, tone) > width_) break_line();
      append(character, tone);
    }
  }

  double width_;
  const MeasurePhrase& measure_;
  double x_ = 0;
  int line_ = 0;
};

std::vector<TextRun> runs_of(const Paragraph& paragraph, double width, const MeasureText& measure) {
  return wrap(paragraph.sentence, width, [&](const std::string& text, Tone tone) {
    return measure({.text = text, .size = paragraph.size, .bold = tone != Tone::Plain});
  });
}

}  // namespace

Color color_of(Tone tone, const Palette& palette) {
  const bool is_dark = palette.is_dark();
  switch (tone) {
    case Tone::Plain:
    case Tone::Strong: return palette.ink;
    case Tone::Queued: return rgb(is_dark ? 0xffc24b : 0x9c5d00);
    case Tone::Improved: return rgb(is_dark ? 0xff7ab8 : 0xc81e75);
    case Tone::Right: return rgb(is_dark ? 0x4ade80 : 0x11803d);
    case Tone::Wrong: return rgb(is_dark ? 0xff8577 : 0xc62a1f);
  }
  past_last_case();
}

std::vector<TextRun> wrap(const Sentence& sentence, double width, const MeasurePhrase& measure) {
  LineFiller filler(width, measure);
  for (const Word& word : words_of(sentence)) filler.add(word);
  return std::move(filler.runs);
}

double Paragraph::height(double width, const MeasureText& measure) const {
  const std::vector<TextRun> runs = runs_of(*this, width, measure);
  return runs.empty() ? 0 : (runs.back().line + 1) * size * leading;
}

double Paragraph::width(const MeasureText& measure) const {
  const std::vector<TextRun> runs = runs_of(*this, std::numeric_limits<double>::infinity(), measure);
  return runs.empty() ? 0 : runs.back().x + runs.back().width;
}

void Paragraph::add(const Rect& area, const Palette& palette, const MeasureText& measure,
                    std::vector<Shape>& shapes) const {
  Paragraph fitted = *this;
  while (fitted.size > size / 4 && fitted.height(area.width(), measure) > area.height() + 0.5)
    fitted.size *= 0.95;
  const std::vector<TextRun> runs = runs_of(fitted, area.width(), measure);
  std::map<int, double> line_widths;
  for (const TextRun& run : runs) line_widths[run.line] = run.x + run.width;
  // A line that has been made smaller stays in the middle of its place.
  const double pitch =
      line_widths.size() == 1 ? std::min(size * leading, area.height()) : fitted.size * leading;
  for (const TextRun& run : runs) {
    const double indent = (area.width() - line_widths[run.line]) * static_cast<int>(align) / 2;
    const bool is_plain = run.tone == Tone::Plain;
    shapes.emplace_back(Caption{area.min + Point{indent + run.x, pitch * (run.line + 0.5)}, run.text,
                                fitted.size, is_plain && is_faint ? palette.dim : color_of(run.tone, palette),
                                Align::Left, !is_plain});
  }
}

}  // namespace mazescope
