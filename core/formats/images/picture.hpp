// Reads a maze from a picture: from the note that it carries, pixel by pixel, or by a scan.
#pragma once

#include "core/formats/images/pixels.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {

Import import_picture(Pixels pixels, const ReadOptions& options, const Progress& progress);

/// What lets a PNG open as this maze again: where it is drawn, in pixels, and the maze as a .maze file. A
/// lesson's words are left out, since a puzzle is handed out.
std::string puzzle_note(Maze maze, const Floors& drawn, Point origin, double cell_size);

// In literal_picture.cpp.
/// Whether each pixel is a cell: because an option says so, Mazescope wrote it so, or it is a robot's map.
bool is_literal_picture(const Pixels& pixels, const ReadOptions& options);
/// Reads the scan's image, and fills in the rest of the scan.
Import import_literal_picture(std::string_view marker_note, Scan& scan, ReadOptions options,
                              const Progress& progress);

/// What the user has said of the walls, in the words "light" and "dark".
std::optional<bool> are_walls_light(const ReadOptions& options);

}  // namespace mazescope
