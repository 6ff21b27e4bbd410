// An algorithm as the window prints it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mazescope {

/// What a line does, so that the right one can be lit.
enum class CodeRole : std::uint8_t { Start, Loop, Pop, Goal, EachMove, Move, Test, Update };

struct CodeLine {
  CodeRole role;
  std::string_view text;  ///< "{}" before a "(" stands for the rule's verb: walk or roll.
};

/// The code of a search that stops when it pops a goal, from the lines in which such searches differ.
constexpr auto search_code(std::string_view start, std::string_view pop, std::string_view test,
                           std::string_view update) {
  using enum CodeRole;
  return std::to_array<CodeLine>({{Start, start},
                                  {Loop, "while the queue is not empty:"},
                                  {Pop, pop},
                                  {Goal, "  if cell is a goal: stop"},
                                  {EachMove, "  for each direction:"},
                                  {Move, "    next, cost = {}(cell)"},
                                  {Test, test},
                                  {Update, update}});
}

/// Dijkstra and its kin differ only in these lines.
constexpr auto best_first_code(std::string_view pop, std::string_view each_move = "  for each direction:",
                               std::string_view move = "    next, cost = {}(cell)") {
  auto code = search_code("g[start] = 0; push(start)", pop,
                          "    if g[cell] + cost < g[next]:", "      update g[next]; push(next)");
  code[static_cast<std::size_t>(CodeRole::EachMove)].text = each_move;
  code[static_cast<std::size_t>(CodeRole::Move)].text = move;
  return code;
}

}  // namespace mazescope
