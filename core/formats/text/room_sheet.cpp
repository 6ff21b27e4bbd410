#include "core/formats/text/room_sheet.hpp"

namespace mazescope {
namespace {

/// A contest is 16 or 32 rooms a side, with a start room that opens only upwards, and a hall in the centre.
bool looks_like_a_contest(const Sheet& sheet) {
  const int side = sheet.rows();
  if (side != sheet.cols() || (side != 33 && side != 65)) return false;
  const Cell centre{side / 2, side / 2};
  return sheet.code_at({side - 2, 2}) == '#' &&
         std::ranges::all_of(straight_offsets, [&](Cell way) { return sheet.code_at(centre + way) == '.'; });
}

}  // namespace

void finish_room_sheet(Sheet& sheet, bool is_micromouse) {
  sheet.define("#", Meaning::Wall);
  sheet.define(".*", Meaning::Floor);  // Solvers draw their route in these.
  sheet.define("SA", Meaning::Start);
  sheet.define("GEFBT", Meaning::Goal);
  sheet.fallback_markers = {{1, 1}, {sheet.rows() - 2, sheet.cols() - 2}};
  sheet.draws_rooms = true;
  if (!is_micromouse && !looks_like_a_contest(sheet)) return;
  sheet.fallback_markers->first = {sheet.rows() - 2, 1};
  const Cell centre{sheet.rows() / 2, sheet.cols() / 2};
  CellRange::of(centre - Cell{1, 1}, centre + Cell{1, 1}).for_each([&](Cell cell) {
    if (cell.row % 2 == 1 && cell.col % 2 == 1) sheet.centre_goals.push_back(cell);
  });
}

RoomSheet::RoomSheet(std::size_t rooms_down, std::size_t rooms_across) {
  require_legal_size(static_cast<std::int64_t>(2 * rooms_down + 1),
                     static_cast<std::int64_t>(2 * rooms_across + 1));
  rows_.assign(2 * rooms_down + 1, std::string(2 * rooms_across + 1, '.'));
  for (std::size_t row = 0; row < rows_.size(); row += 2) {
    for (std::size_t col = 0; col < rows_[row].size(); col += 2) rows_[row][col] = '#';
  }
}

void RoomSheet::put(Cell cell, char symbol, Place place) {
  rows_.at(cell.row).at(cell.col) = symbol;
  if (symbol != '#') first_places_.try_emplace(symbol, place);
}

Sheet RoomSheet::to_sheet(std::string format, bool is_micromouse) const {
  Sheet sheet(std::move(format));
  for (const std::string& row : rows_) sheet.add_row(row, {});
  for (const auto& [symbol, place] : first_places_)
    sheet.symbols[static_cast<Sheet::Code>(symbol)].first = place;
  finish_room_sheet(sheet, is_micromouse);
  return sheet;
}

}  // namespace mazescope
