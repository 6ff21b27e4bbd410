// Finds the compilers and the interpreters. Each function throws an Error that says what to install.
#pragma once

#include <string>
#include <vector>

namespace mazescope {

using CommandWords = std::vector<std::string>;

inline CommandWords operator+(CommandWords words, const CommandWords& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// In seconds, for a compiler or another tool.
inline constexpr double tool_time_limit = 120;

void require_program(std::string_view program, std::string_view package);

// $CC and $CXX may name them.
CommandWords c_compiler();
CommandWords cpp_compiler();

std::string python_program();
void require_jdk();
void require_node();

}  // namespace mazescope
