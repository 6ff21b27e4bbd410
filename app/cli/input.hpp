// The maze that a subcommand reads: its options, and the reading.
#pragma once

#include "app/cli/options.hpp"
#include "core/problems/import.hpp"

namespace mazescope {

CLI::Option* problem_option(CLI::App& app, Input& input);
/// FILE, and the options for reading and searching it.
void input_options(CLI::App& app, Input& input,
                   const std::string& help = "The input, or - for standard input");
/// For a subcommand that runs no search of the user's choice.
void ignore_search_options(CLI::App& app, const std::string& why);

/// Whoever chooses an estimate or a rule for ties means A*, unless another algorithm is named. Throws an
/// Error if neither that algorithm nor any of its `rivals` takes the estimate.
SearchOptions search_options(const Input& input, std::span<const Algorithm* const> rivals = {});

/// Reads the input, and notes in one line whatever was guessed.
JudgedImport load_input(const Input& input, bool takes_every_case);
inline Maze load_maze(const Input& input) { return std::move(load_input(input, false).import.maze); }

/// In unused_options.cpp.
void note_unused_options(const Input& input, const Import& import);

}  // namespace mazescope
