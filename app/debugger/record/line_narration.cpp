// Says what one line of a user's program did.
#include <fmt/core.h>

#include "app/debugger/record/program_replay.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// "r = 2, c = 0"
std::string assignments(const ProgramRecord& record, Step step) {
  std::vector<std::string> changes;
  for (const Call* scope : {&record.call_at(step), &record.calls.front()}) {
    for (const RecordedVariable& variable : scope->variables) {
      const Collection* collection = record.collection_in(variable.texts.at(step));
      const bool is_new =
          variable.texts.changes_at(step) || (collection != nullptr && collection->is_renewed_at(step));
      const std::string value = is_new ? record.value_at(step, variable.name, 4) : "";
      if (!value.empty() && !value.starts_with("[[") && changes.size() < 5)
        changes.push_back(fmt::format("{} = {}", variable.name, cut_to(value, 24)));
    }
  }
  return join(changes, ", ");
}

/// The values that a condition tests: the table entries that it names, or else its variables.
std::string operands(const ProgramSearch& search, Step step) {
  const ProgramRecord& record = search.record();
  const std::vector<std::string_view> words = search.source().words(record.line_at(step));
  const Step before = step - (record.lines[step].call == record.lines[step - 1].call ? 1 : 0);
  const auto index_named = [&](std::string_view word) {
    return parse_integer(word).value_or(parse_integer(record.value_at(before, word)).value_or(-1));
  };
  std::vector<std::string> entries;
  std::vector<std::string> variables;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const RecordedVariable* variable = record.variable_at(before, words[i]);
    if (variable == nullptr) continue;
    const Collection* collection = record.collection_in(variable->texts.at(before));
    std::string name(words[i]);
    std::string_view value = collection == nullptr ? variable->texts.at(before) : "";
    for (std::size_t at = i + 1;
         collection != nullptr && collection->kind == "list" && at < words.size() && words[at] == "[";
         at += 3) {
      const bool is_plain = at + 2 < words.size() && words[at + 2] == "]";
      const std::int64_t index = is_plain ? index_named(words[at + 1]) : -1;
      const std::vector<std::string_view> parts = parts_of(value);
      value = index < 0                   ? ""
              : at == i + 1               ? collection->item_at(before, index)
              : index < std::ssize(parts) ? parts[index]
                                          : "";
      if (value.empty()) break;
      name += fmt::format("[{}]", index);
    }
    std::vector<std::string>& list = collection == nullptr ? variables : entries;
    const std::string clause = fmt::format("{} is {}", name, cut_to(value, 24));
    if (!value.empty() && list.size() < 4 && std::ranges::count(list, clause) == 0) list.push_back(clause);
  }
  return join(entries.empty() ? variables : entries, ", ");
}

void add_moves(const Maze& maze, const ProgramFrontier& frontier, Step step, std::vector<Sentence>& clauses) {
  for (const ProgramFrontier::Entry& entry : frontier.entries) {
    if (entry.popped == step && frontier.is_recursion) {
      clauses.push_back({{"begins " + frontier.name + " for "}, {maze.name_of(entry.cell), Tone::Strong}});
    } else if (entry.popped == step) {
      clauses.push_back({{"reads "}, {maze.name_of(entry.cell), Tone::Strong}, {" from " + frontier.name}});
    } else if (entry.pushed == step && !frontier.is_recursion && clauses.size() < 3) {
      clauses.push_back({{"puts "}, {maze.name_of(entry.cell), Tone::Queued}, {" in " + frontier.name}});
    }
  }
}

void add_writes(const Maze& maze, const ProgramTable& table, Step step, std::vector<Sentence>& clauses) {
  const std::span<const ProgramTable::Write> writes = table.writes_in(step);
  if (writes.size() > 1)
    clauses.push_back({{fmt::format("writes to {} of {}", counted(writes.size(), "place"), table.name)}});
  if (writes.size() != 1) return;
  const Phrase cell{maze.name_of(writes[0].cell), Tone::Improved};
  if (writes[0].value.empty())
    return clauses.push_back({{"reads "}, cell, {fmt::format(" out of {}", table.name)}});
  const std::string layer = table.layers.size() > 1 ? " in layer " + layer_name(table, writes[0].layer) : "";
  clauses.push_back(
      {{fmt::format("sets {} at ", table.name)}, cell, {layer + " to " + cut_to(writes[0].value, 24)}});
}

}  // namespace

std::string line_remark(const ProgramSearch& search, Step step) {
  if (step == 0) return "";
  for (const ProgramTable& table : search.tables) {
    if (const auto writes = table.writes_in(step); writes.size() == 1 && !writes[0].value.empty())
      return fmt::format("{} is {}", search.maze.name_of(writes[0].cell), cut_to(writes[0].value, 24));
  }
  const int line = search.record().line_at(step);
  const std::string changes = assignments(search.record(), step);
  return changes.empty() && search.source().mentions(line, {"if", "elif", "while"}) ? operands(search, step)
                                                                                    : changes;
}

Sentence narrate_line(const ProgramSearch& search, Step step) {
  const ProgramRecord& record = search.record();
  if (step == 0) return {{"Nothing has run yet."}};
  std::vector<Sentence> clauses;
  add_moves(search.maze, search.frontier, step, clauses);
  for (const ProgramTable& table : search.tables) add_writes(search.maze, table, step, clauses);
  if (record.printed.changes_at(step)) {
    const std::string_view output = search.program->output;
    const std::size_t first = std::min(record.printed.at(step - 1), output.size());
    const std::string_view printed = trim(output.substr(first, record.printed.at(step) - first));
    if (!printed.empty())
      clauses.push_back({{"prints "}, {cut_to(printed.substr(0, printed.find('\n')), 40), Tone::Strong}});
  }
  if (std::ranges::binary_search(record.skips, step))
    clauses.push_back({{"goes on unrecorded, for as long as it changes no table"}});

  const int line = record.line_at(step);
  Sentence sentence{{fmt::format("Line {}", line), Tone::Strong}, {" "}};
  if (!clauses.empty()) {
    for (const Sentence& clause : clauses) {
      if (&clause != clauses.data()) sentence.push_back({", and "});
      sentence.insert(sentence.end(), clause.begin(), clause.end());
    }
  } else if (const std::string changes = assignments(record, step); record.call_at(step).first == step) {
    const std::string_view function = record.call_at(step).function;
    sentence.push_back({fmt::format("begins {}{}{}", function.empty() ? "the program" : function,
                                    changes.empty() ? "" : " with ", changes)});
  } else if (!changes.empty()) {
    sentence.push_back({"sets " + changes});
  } else if (const std::string tested = line_remark(search, step); !tested.empty()) {
    sentence.push_back({"tests its condition, where " + tested});
  } else {
    sentence.push_back({"runs: " + cut_to(trim(search.source().text(line)), 80)});
    return sentence;
  }
  sentence.push_back({"."});
  return sentence;
}

}  // namespace mazescope
