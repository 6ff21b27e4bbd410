// Results go to standard output, and notes to standard error.
#pragma once

#include "app/platform/files.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {

inline void note(std::string_view text) { fmt::print(stderr, "mazescope: {}\n", text); }
inline void print(std::string_view text) { write_file("-", text); }

/// The first column goes to the left, and the others to the right. No row is longer than the first.
std::string aligned_columns(const std::vector<std::vector<std::string>>& rows);

// These add the options that would answer the question, or bring about the remedy.
std::string with_advice(const Question& question);
std::string with_advice(std::string_view message, Remedy remedy);

}  // namespace mazescope
