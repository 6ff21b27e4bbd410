// The parts that span the figure are cut from its top and bottom. What is left is shared among cards: one for
// each pane that has its own code, queue and sentence, or else one for all the mazes.
#include "core/picture/figure/figure_layout.hpp"

#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/figure/figure_parts.hpp"

namespace mazescope {
namespace {

using Side = Arrangement::Side;

/// Each of these cuts a strip and a gap from the area, unless the strip is empty.
Rect take_top(Rect& area, double height, double gap) {
  const Rect strip{area.min, {area.max.x, area.min.y + height}};
  if (height > 0) area.min.y += std::ceil(height + gap);
  return strip;
}

Rect take_bottom(Rect& area, double height, double gap) {
  const Rect strip{{area.min.x, area.max.y - height}, area.max};
  if (height > 0) area.max.y -= std::ceil(height + gap);
  return strip;
}

Rect take_right(Rect& area, double width, double gap) {
  const Rect strip{{area.max.x - width, area.min.y}, area.max};
  if (width > 0) area.max.x -= std::ceil(width + gap);
  return strip;
}

/// Equal places in rows and columns.
struct Slots {
  Slots(std::size_t count, std::size_t in_a_row, Point between)
      : across(std::min(in_a_row, count)), down((count + across - 1) / across), gap(between) {}

  std::size_t across, down;
  Point gap;

  /// A length in one slot, as it adds up over all.
  Point times(Point size) const {
    return {size.x * static_cast<double>(across), size.y * static_cast<double>(down)};
  }

  Rect slot(const Rect& area, std::size_t place) const {
    const Point pitch{(area.width() + gap.x) / static_cast<double>(across),
                      (area.height() + gap.y) / static_cast<double>(down)};
    const std::size_t row = place / across;
    const Point corner =
        area.min + Point{pitch.x * static_cast<double>(place % across), pitch.y * static_cast<double>(row)};
    return {corner, corner + pitch - gap};
  }
};

class Placer {
 public:
  Placer(const FigureContents& contents, const Arrangement& arrangement, double largest_cell)
      : contents_(contents), arrangement_(arrangement), largest_cell_(largest_cell) {
    style_.scale = arrangement.maze_scale;
  }

  FigureLayout place(Rect area) {
    layout_.panes.resize(contents_.panes());
    layout_.spare = {area.width(), area.height()};
    place_spanning_parts(area);
    for (std::size_t card = 0; card < explained_.size(); ++card)
      place_card(explained_[card], cards_.slot(area, card));
    if (!fits_) layout_.cell = 0;
    return std::move(layout_);
  }

 private:
  /// Notes that so much is needed of what there is. If that is a wish, less will do.
  void need(Point needed, const Rect& area, Point times = {1, 1}, bool is_a_wish = false) {
    const Point spare = area.max - area.min - needed;
    fits_ = fits_ && (is_a_wish || std::min(spare.x, spare.y) > -0.01);
    if (needed.x > 0) layout_.spare.x = std::min(layout_.spare.x, std::max(spare.x, 0.0) * times.x);
    if (needed.y > 0) layout_.spare.y = std::min(layout_.spare.y, std::max(spare.y, 0.0) * times.y);
  }

  void place_spanning_parts(Rect& area) {
    const Rect whole = area;
    const double width = area.width();
    const Paragraph count = parts_.step_count(Position::last_step);
    const double count_width = contents_.has_step_count() ? parts_.width(count) * 1.15 : 0;
    const double count_height = contents_.has_step_count() ? count.size * Paragraph::leading : 0;
    const bool counts_at_top = !contents_.title.empty() && !contents_.is_poster;
    const double title_width = width - (counts_at_top ? count_width + gap_ : 0);
    layout_.title =
        take_top(area, parts_.height(parts_.title(), title_width), gap_ * (contents_.is_poster ? 2.4 : 0.7));

    const double legend_height = parts_.legend({}, width - (counts_at_top ? 0 : count_width)).height;
    layout_.legend = take_bottom(area, std::max(legend_height, counts_at_top ? 0 : count_height), gap_ * 0.7);
    Rect beside = take_right(counts_at_top ? layout_.title : layout_.legend, count_width, 0);
    beside.min.y += counts_at_top ? 5 * scale_ : std::max(beside.height() - count_height - scale_, 0.0);
    layout_.step_count = beside;

    layout_.table = take_bottom(area, parts_.table_size().y, gap_);
    for (std::size_t pane = contents_.panes(); pane-- > 0;)
      layout_.panes[pane].warning =
          take_bottom(area, parts_.height(parts_.note(contents_.descriptions[pane].warning), width), gap_);
    layout_.explanation = take_bottom(area, parts_.height(parts_.note(contents_.explanation), width), gap_);
    layout_.lesson_caption = take_bottom(area, parts_.lesson_caption_height(width), gap_);
    need({parts_.table_size().x, 0}, whole);
    if (area != whole) need({arrangement_.least_words_width, 0}, whole, {1, 1}, true);
  }

  double sentence_height(double width) const {
    double tallest = 0;
    for (const Sentence& sentence : contents_.longest_sentences)
      tallest = std::max(tallest, parts_.height(parts_.sentence(sentence), width));
    return tallest;
  }

  void place_card(std::size_t pane, Rect card) {
    FigureLayout::Pane& own = layout_.panes[pane];
    const Side side = arrangement_.side;
    const Point code = parts_.code_size();
    const Point queue = parts_.least_queue_size();
    const Point times = cards_.times({1, 1});
    if (contents_.sentences) need({260 * scale_, 0}, card, times, true);
    if (side != Side::RightWithSentence)
      own.sentence = take_bottom(card, sentence_height(card.width()), gap_);
    const Rect whole = card;
    if (side == Side::Below) {
      const bool is_beside = code.x + queue.x + 2 * gap_ <= card.width();
      need({is_beside ? code.x + queue.x + 2 * gap_ : std::max(code.x, queue.x), 0}, card, times);
      own.code = take_bottom(card, is_beside ? std::max(code.y, queue.y) : code.y + gap_ + queue.y, gap_);
      own.queue =
          is_beside
              ? take_right(own.code, own.code.width() - code.x - (contents_.code ? 2 * gap_ : 0), 2 * gap_)
              : take_bottom(own.code, queue.y, gap_);
      return void(place_mazes(pane, card, card.max.x));
    }
    if (side == Side::QueueRight) {
      need({code.x, 0}, card, times);
      own.code = take_bottom(card, code.y, gap_);
    }
    const double least_width = std::max(
        {queue.x, side == Side::QueueRight ? 0 : code.x, side == Side::RightWithSentence ? 240 * scale_ : 0});
    Rect column = take_right(card, least_width, 2 * gap_);
    // The column begins where the mazes end, and under a heading that spans the card.
    const Rect mazes = place_mazes(pane, card, whole.max.x);
    column.min = {mazes.max.x + 2 * gap_, mazes.min.y};
    if (least_width == 0) return;
    const Rect all_of_column = column;
    if (side != Side::QueueRight) own.code = take_top(column, code.y, gap_);
    if (side == Side::RightWithSentence)
      own.sentence = take_bottom(column, sentence_height(column.width()), gap_);
    own.queue = column;
    need({0, all_of_column.height() - column.height() + queue.y}, all_of_column, times);
  }

  /// Gives what they cover, from where a part beside them may begin. A lone heading reaches to `right`.
  Rect place_mazes(std::size_t card_pane, const Rect& area, double right) {
    const std::size_t count = contents_.panes() / explained_.size();
    const Slots slots(count, arrangement_.across, Point{1.6, contents_.results ? 1.6 : 0.7} * gap_);
    const Point times = slots.times(cards_.times({1, 1}));
    Rect covered = area;
    for (std::size_t slot = 0; slot < count; ++slot) {
      FigureLayout::Pane& own = layout_.panes[count == 1 ? card_pane : slot];
      Rect room = slots.slot(area, slot);
      const double heading_end = count == 1 ? right : room.max.x;
      own.heading = take_top(room, parts_.heading_height(heading_end - room.min.x), 0);
      own.heading.max.x = heading_end;
      own.result = take_bottom(room, parts_.result_height(), 0);
      const double heading_width = std::min(parts_.heading_width(), std::max(own.heading.width(), 0.0));
      need({heading_width, 0}, own.heading, times, true);
      if (contents_.results) need({200 * scale_, 0}, own.result, times, true);
      own.view =
          fit_maze(room, times, count > 1 || !contents_.has_side() || arrangement_.side == Side::Below);
      const Rect& plot = own.view.plot;
      own.result = {{room.min.x, plot.max.y}, {room.max.x, plot.max.y + own.result.height()}};
      // A heading keeps within the width of its maze, as far as it can.
      const double overhang = std::max(heading_width - plot.width(), 0.0) / 2;
      if (!contents_.has_side() && !contents_.results) {
        own.heading.min.x = std::max(plot.min.x - overhang, room.min.x);
        own.heading.max.x = std::min(own.heading.min.x + plot.width() + 2 * overhang, room.max.x);
      }
      if (count == 1) covered = {room.min, plot.max};
    }
    return covered;
  }

  Viewport fit_maze(Rect room, Point times, bool is_centred) {
    const Geometry geometry(contents_.maze());
    const Point extent = geometry.extent();
    const Point rulers = ruler_margin(contents_.maze(), style_);
    // A puzzle's arrows stand outside it, and grow with it.
    const double border = is_line_puzzle(contents_.maze(), style_)
                              ? puzzle_margin(contents_.maze(), Viewport::whole(geometry, 1))
                              : 0;
    const Point outer = extent + Point{2 * border, 2 * border};
    double cell =
        std::min({(room.width() - rulers.x) / outer.x, (room.height() - rulers.y) / outer.y, largest_cell_});
    // Cells of whole pixels are all alike, which is worth a little room.
    if (!style_.as_vectors && cell != largest_cell_ && std::floor(cell) > 0.975 * cell)
      cell = std::floor(cell);
    layout_.cell = cell;
    fits_ = fits_ && cell > 0;
    const Point size = rulers + outer * std::max(cell, 0.0);
    need(size, room, times, true);
    const Point corner = room.min + rulers + Point{border, border} * cell +
                         Point{is_centred ? (room.width() - size.x) / 2 : 0, 0};
    return Viewport::whole(geometry, cell, {std::round(corner.x), std::round(corner.y)});
  }

  const FigureContents& contents_;
  const Arrangement& arrangement_;
  double largest_cell_;
  double scale_ = arrangement_.scale;
  double gap_ = 8 * scale_;
  Style style_ = contents_.style;
  FigureParts parts_{contents_, arrangement_};
  std::vector<std::size_t> explained_ = contents_.explained_panes();
  Slots cards_{explained_.size(), arrangement_.across, Point{3, 1.6} * gap_};
  FigureLayout layout_{arrangement_};
  bool fits_ = true;
};

}  // namespace

FigureLayout lay_out(const FigureContents& contents, const Arrangement& arrangement, Rect area,
                     double largest_cell) {
  return Placer(contents, arrangement, largest_cell).place(area);
}

}  // namespace mazescope
