#include "core/formats/text/settings.hpp"

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/writer.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {
namespace {

bool read_feature(std::string_view key, std::string_view value, const std::string& where, Sheet& sheet) {
  const std::vector<std::string> words = words_with_cells(value);
  if (key == "fire") {
    sheet.items.push_back({parse_cell(value, key), {FeatureKind::Fire}, where});
  } else if (key == "key" || key == "door") {
    const std::string letter = words.empty() ? "" : lowercase(words[0]);
    if (words.size() != 2 || letter.size() != 1 || letter[0] < 'a' || letter[0] > 'z')
      throw Error("{0} takes a letter from a to z and a cell, as in {0} a 0,4, not {1}", key, excerpt(value));
    sheet.items.push_back(
        {parse_cell(words[1], key), {key == "key" ? FeatureKind::Key : FeatureKind::Door, letter[0]}, where});
  } else if (key == "portal") {
    if (words.size() != 2)
      throw Error("a portal has two ends, as in portal 0,2 2,2, and this has {}",
                  counted(words.size(), "end"));
    const Feature pair{FeatureKind::Portal, static_cast<int>(sheet.items.size())};
    for (const std::string& end : words) sheet.items.push_back({parse_cell(end, key), pair, where});
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::vector<std::string> words_with_cells(std::string_view value) {
  std::vector<std::string> words;
  for (const std::string_view word : split_words(value)) {
    if (words.empty() || (!words.back().ends_with(',') && !word.starts_with(','))) words.emplace_back();
    words.back() += word;
  }
  return words;
}

bool read_setting(std::string_view key, std::string_view value, const std::string& where, Sheet& sheet) {
  if (key == "rule") {
    sheet.stated.rule = named(rules, value, "rule").value;
  } else if (key == "count") {
    sheet.stated.count = named(counts, value, "count").value;
  } else if (key == "find") {
    sheet.stated.find = named(finds, value, "find").value;
  } else if (key == "breaks") {
    sheet.stated.breaks = static_cast<int>(whole_number(value, key, 0, most_breaks));
  } else if (key == "turn-cost") {
    sheet.stated.turn_cost = static_cast<int>(whole_number(value, key, 0, dearest_turn));
  } else if (key == "collect") {
    if (value != "yes" && value != "no") throw Error("collect takes yes or no, not {}", excerpt(value));
    sheet.stated.collect = value == "yes";
  } else if (key == "origin") {
    sheet.stated.origin = parse_cell(value, key);
    if (!CellRange{{-1, -1}, {2, 2}}.contains(sheet.stated.origin))
      throw Error("each part of origin is -1, 0 or 1, unlike {}", excerpt(value));
  } else if (key == "start") {
    sheet.stated.starts.push_back(parse_cell(value, key));
  } else if (key == "goal") {
    sheet.stated.goals.push_back(parse_cell(value, key));
  } else {
    return read_feature(key, value, where, sheet);
  }
  return true;
}

std::vector<std::pair<std::string, std::string>> settings_of(const Maze& maze) {
  std::vector<std::pair<std::string, std::string>> all;
  all.emplace_back("rule", info(maze.rule).name);
  all.emplace_back("count", info(maze.count).name);
  if (maze.find != Find::Goal) all.emplace_back("find", info(maze.find).name);
  if (maze.breaks > 0) all.emplace_back("breaks", std::to_string(maze.breaks));
  if (maze.turn_cost > 0) all.emplace_back("turn-cost", std::to_string(maze.turn_cost));
  if (maze.collect) all.emplace_back("collect", "yes");
  if (maze.origin != Cell()) all.emplace_back("origin", to_string(maze.origin));
  return all;
}

void define_own_symbols(Sheet& sheet, bool has_surface) {
  for (Weight weight = wall; weight <= heaviest; ++weight)
    sheet.define(weight_symbols.substr(weight, 1), static_cast<Meaning>(weight));
  if (has_surface) sheet.define(surface_symbols, Meaning::Floor);
  sheet.has_surface = has_surface;
}

std::string spell_own_row(const Maze& maze, int row) {
  std::string text = spell_row(maze.grid, row, weight_symbols);
  maze.features.for_each({{row, 0}, {row + 1, maze.grid.cols()}}, [&](Cell cell, Feature feature) {
    if (feature.is_surface()) text[cell.col] = surface_symbol(feature);
  });
  return text;
}

}  // namespace mazescope
