// The settings between a .maze file's size and its grid. In a Tiled map they are properties and objects.
#pragma once

#include "core/formats/sheet.hpp"

namespace mazescope {

/// People write "0, 2" as well as "0,2", and each is one word.
std::vector<std::string> words_with_cells(std::string_view value);

/// Applies one setting, or returns false for an unknown key. `where`, such as "line 7", begins any message.
bool read_setting(std::string_view key, std::string_view value, const std::string& where, Sheet& sheet);

/// The maze's settings as keys and values. Those of version 2 are left out at their defaults.
std::vector<std::pair<std::string, std::string>> settings_of(const Maze& maze);

/// Gives the symbols of weights, ice and arrows their meanings.
void define_own_symbols(Sheet& sheet, bool has_surface);
/// A row in those symbols.
std::string spell_own_row(const Maze& maze, int row);

}  // namespace mazescope
