#include "app/debugger/diagnosis/fault.hpp"

#include <fmt/core.h>

#include "app/debugger/diagnosis/evidence.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::optional<Fault> shared_rows(const ProgramSearch& search) {
  std::optional<Fault> first;
  for (const auto& [name, collection] : search.record().collections) {
    const std::optional<Step> step = collection.shared_write;
    if (!step || (first && first->step < step)) continue;
    first =
        fault_at(search, *step,
                 fmt::format("writes to one row of {}, and several change: they are the same row.", name));
    first->advice = fmt::format("Line {} makes {}. Give each row a list of its own.",
                                search.record().line_at(collection.renewals.front()), name);
  }
  return first;
}

Fault out_of_bounds(const ProgramSearch& search, const ProgramRecord::Note& note) {
  const Fields numbers = numbers_in(note.text);
  Fault fault{fmt::format("Line {} uses index {} of an array that has {}.", note.line, numbers[0],
                          counted(numbers[1], "place")),
              note.step, note.line};
  if (!search.record().limit_met.empty() && note.step == search.record().steps()) fault.step.reset();
  fault.advice = numbers[0] < 0 ? "Test the bounds before the cell is read."
                                : "Make the array large enough, and test the bounds first.";
  // An array longer than the maze's sides is a queue or a stack, and overflows on whichever push comes last.
  fault.is_direct =
      numbers[0] < 0 || numbers[1] <= std::max(search.maze.grid.rows(), search.maze.grid.cols());
  return fault;
}

/// Many accepted programs read just before an array's first place, so only an index past its end is blamed.
std::optional<Fault> index_past_the_end(const ProgramSearch& search) {
  for (const ProgramRecord::Note& note : search.record().notes) {
    if (numbers_in(note.text)[0] >= 0) return out_of_bounds(search, note);
  }
  return std::nullopt;
}

std::optional<Fault> crash(const ProgramSearch& search, const Reply& reply) {
  const ProgramRecord& record = search.record();
  if (reply.text.starts_with("exit status") && record.limit_met.empty() && record.steps() > 0)
    return directly(
        fault_at(search, record.steps(),
                 fmt::format("ends the program with {}, which a judge takes for a crash.", reply.text)));
  if (!reply.line) return std::nullopt;
  const bool is_index = reply.text.starts_with("Assertion") && reply.text.find("size()") != std::string::npos;
  Fault fault{fmt::format("Line {} {}{}", *reply.line,
                          is_index ? "uses an index that is out of range" : "crashes: " + reply.text,
                          !is_index && reply.text.ends_with('.') ? "" : "."),
              std::nullopt, reply.line};
  // Stack or memory runs out on whichever line happens to ask for more.
  fault.is_direct = !reply.overflowed_stack() && record.limit_met.empty();
  if (!record.limit_met.empty()) return fault;
  fault.step = record.steps();
  for (Step step = record.steps(); step > 0 && step + 8 > record.steps(); --step) {
    if (record.line_at(step) != *reply.line) continue;
    fault.step = step;
    break;
  }
  const ProgramFrontier::Entry* visit = search.visit_at(*fault.step);
  const std::optional<Cell> tried = search.neighbour.at(record, *fault.step);
  if (visit != nullptr && tried && could_be_a_move(visit->cell, *tried)) {
    fault.cell = tried;
    fault.from = visit->cell;
    if (!search.maze.grid.contains(*tried))
      fault.advice = fmt::format("It is trying {}, which lies off the maze.", search.maze.name_of(*tried));
  }
  const Grid& grid = search.maze.grid;
  for (const ProgramTable& table : search.tables) {
    if (search.source().count(*reply.line, table.name) > 0 && table.extent.end != grid.size())
      fault.advice = fmt::format("The maze is {} x {}, and {} covers only {} x {} of it.", grid.rows(),
                                 grid.cols(), table.name, table.extent.rows(), table.extent.cols());
  }
  return fault;
}

/// A search that never ends runs out of stack or of memory.
bool is_exhausted(const Reply& reply) {
  return reply.hit_a_limit() || reply.overflowed_stack() || has_any(reply.text, {"Memory", "bad_alloc"});
}

std::optional<Fault> wrong_search(const ProgramSearch& search, const Reply& reply) {
  if (search.program->has_earlier_cases) return uncleared_table(search);
  const ReferenceSolution reference(search);
  if (search.maze.find == Find::Regions) return wrong_flood(reference, reply);
  if (!reference.starts_as_expected()) return std::nullopt;
  std::optional<Fault> fault = illegal_entry(reference);
  if (const auto value = wrong_value(reference, reply.value); value && (!fault || value->step < fault->step))
    fault = value;
  if (!fault) fault = missed_move(reference);
  return fault ? fault : wrong_report(reference, reply);
}

std::optional<Fault> runaway_entry(const ProgramSearch& search) {
  if (!search.program->maze || search.program->has_earlier_cases || search.maze.find == Find::Regions)
    return std::nullopt;
  const ReferenceSolution reference(search);
  return reference.starts_as_expected() ? illegal_entry(reference) : std::nullopt;
}

std::optional<Fault> best_evidence(const ProgramSearch& search, const Reply& reply) {
  if (auto fault = index_past_the_end(search)) return fault;
  if (auto fault = shared_rows(search)) return fault;
  const bool ran_on = !search.record().limit_met.empty();
  if (is_exhausted(reply) || (reply.ending == Ending::Crashed && ran_on)) {
    if (auto fault = repeated_visits(search)) return fault;
    if (auto fault = reply.hit_a_limit() ? endless_loop(search) : std::nullopt) return fault;
    if (auto fault = reply.hit_a_limit() ? runaway_entry(search) : std::nullopt) return fault;
  }
  if (reply.ending == Ending::Crashed) return crash(search, reply);
  if (reply.ending != Ending::Answered || !search.program->maze) return std::nullopt;
  if (auto fault = wrong_search(search, reply)) return fault;
  if (search.record().notes.empty()) return std::nullopt;
  return out_of_bounds(search, search.record().notes[0]);
}

}  // namespace

Fault fault_at(const ProgramSearch& search, Step step, std::string_view text, std::optional<Cell> cell,
               std::optional<Cell> from) {
  const int line = search.record().line_at(step);
  return {fmt::format("Line {} {}", line, text), step, line, cell, from};
}

Fault find_fault(const ProgramSearch& search, const Reply& reply) {
  if (const std::optional<Fault> fault = best_evidence(search, reply)) return *fault;
  if (reply.ending == Ending::Crashed)
    return {fmt::format("It crashes outside its own lines: {}.", reply.text)};
  return {search.record().limit_met.empty()
              ? "The record proves no single line wrong."
              : "No line is provably wrong in the part of the run that was recorded."};
}

}  // namespace mazescope
