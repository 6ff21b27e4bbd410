// What surrounds the carving of every perfect maze: its outline, its loops, its markers and its blocks.
#pragma once

#include "core/generate/detail/room_journal.hpp"
#include "core/generate/generator.hpp"

namespace mazescope {

/// Joins all the rooms by a tree of doors. Writes each step in the journal, unless that is null.
using Carve = void (*)(Rooms&, Random&, RoomJournal*);

Maze perfect_maze(Carve carve, const Recipe& recipe, double braid_share, Random& random,
                  const Progress& progress, Journal* journal);

}  // namespace mazescope
