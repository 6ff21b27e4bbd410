// What subcommands share: results go to standard output, and notes to standard error.
#pragma once

#include "app/cli/arguments.hpp"
#include "core/problems/import.hpp"

namespace mazescope {

/// Reads the input with the maze options, and notes in one line whatever was guessed.
JudgedImport load_input(const Arguments& arguments, bool takes_every_case);
inline Maze load_maze(const Arguments& arguments) {
  return std::move(load_input(arguments, false).import.maze);
}

// In outputs.cpp.
/// Throws an Error if the file cannot be written, or holds a program and --force was not given.
void require_safe_output(const Path& file, const Arguments& arguments);
/// The format that --to or the output's extension names.
const Format& output_format(const Arguments& arguments);
/// Writes the output, and notes what the format drops.
void save_maze(const Maze& maze, const Format& format, const Arguments& arguments);

// In advice.cpp. These add the options that would answer the question, or bring about the remedy.
std::string with_advice(const Question& question);
std::string with_advice(std::string_view message, Remedy remedy);

/// In unused_options.cpp.
void note_unused_options(const Arguments& arguments, const Import& import);

void note(std::string_view text);
void print(std::string_view text);

}  // namespace mazescope
