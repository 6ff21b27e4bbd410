// Turns a Sheet into a Maze. What cannot be guessed safely about symbols or markers becomes a question.
#pragma once

#include "core/formats/sheet.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

inline constexpr std::string_view walls_became_cells =
    "walls became cells, so a distance is twice the number of rooms crossed";
inline constexpr std::string_view distances_count_rooms = "the walls are thin, so distances count rooms";

Import interpret(Sheet sheet, const ReadOptions& options, const Progress& progress);

/// Whether this character has a usual meaning in a character grid.
bool is_usual_symbol(std::string_view character);

/// May add a question to the sheet. A plain 0/1 matrix is left for settle_zero_and_one().
void settle_meanings(Sheet& sheet, const ReadOptions& options);

/// Takes the value under the maze's markers as the floor, or else adds a question to the sheet.
void settle_zero_and_one(Sheet& sheet, const Maze& maze, bool markers_were_given);

void refuse_other_binary(std::string_view bytes);
void refuse_other_text(const Text& text);

// In likeness.cpp. Each refusal says what the text looks like, and which forms are read.
[[noreturn]] void refuse_as(std::string_view likeness);
/// Whether the symbols read so far are mostly the usual ones, where words would bring many others.
bool has_cells_of_a_grid(const Sheet& sheet);
/// Refuses a text that looks like something else. `table` is what was read of it, or null if that failed.
void doubt_table(const Text& text, const Sheet* table);
/// Refuses or asks about a matrix or a table whose numbers or shape suggest something else.
void doubt_grid(Sheet& sheet, const ReadOptions& options);

}  // namespace mazescope
