// What c_family.cpp builds with: the macros of driver_macros.cpp, and the copies of copies.cpp.
#pragma once

#include "app/debugger/languages/workbench.hpp"

namespace mazescope {

std::vector<std::string> cpp_macros(const JudgeProblem& problem);
/// LeetCode gives each row's width; Programmers, and LeetCode of old, give one.
std::vector<std::string> c_macros(const JudgeProblem& problem, bool gives_each_width);

/// Of a version's file and namespace, as a compiler's errors give it. None is the beginning of another.
std::string copy_name(std::size_t number);
/// `driver` is the file that calls the solution's function, or empty for a whole program.
void put_copies(const Workbench& bench, std::span<const std::string> versions,
                std::span<const std::size_t> wanted, const std::string& driver);

}  // namespace mazescope
