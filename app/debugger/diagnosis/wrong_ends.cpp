// Evidence in how a run ends: too early, with the wrong answer from a right search, or not at all.
#include <fmt/core.h>

#include "app/debugger/diagnosis/evidence.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Whether the line passes a function's result on without computing anything from it.
bool only_passes_on(const SourceText& source, int line, std::string_view function) {
  const std::vector<std::string_view> words = source.words(line);
  auto word = std::ranges::find(words, function);
  if (word == words.end()) return false;
  const auto computes = [](std::string_view sign) {
    return sign == "+" || sign == "-" || sign == "?" || sign == "if" || sign == "or";
  };
  if (std::any_of(words.begin(), word, computes)) return false;
  for (int depth = 0; ++word != words.end() && (depth += *word == "(" ? 1 : *word == ")" ? -1 : 0) > 0;) {
  }
  return std::none_of(word, words.end(), computes);
}

/// The step of the print or the return that makes the answer.
std::optional<Step> answering_step(const ProgramSearch& search) {
  const ProgramRecord& record = search.record();
  const auto returns = [&](Step step) { return search.source().count(record.line_at(step), "return") > 0; };
  const auto last_return = [&](std::size_t call) -> std::optional<Step> {
    for (Step step = std::min(record.calls[call].last, record.steps()); step >= record.calls[call].first;
         --step) {
      if (record.lines[step].call == call && returns(step)) return step;
    }
    return std::nullopt;
  };
  std::optional<Step> step;
  if (search.program->is_whole_program && !record.printed.changes().empty()) {
    step = record.printed.changes().back().step;
    // A writer that is flushed has had the answer since the line before.
    while (*step > 1 && search.source().mentions(record.line_at(*step), {"flush", "close"})) --*step;
  } else if (!search.program->is_whole_program) {
    for (std::size_t call = 1; call < record.calls.size(); ++call) {
      if (record.calls[call].caller == 0 && !record.calls[call].function.empty()) step = last_return(call);
    }
  }
  while (step) {
    // Follows the answer into the function that the line calls. By a print, that call has returned.
    const Step inside = record.lines[*step].resumes ? *step - 1 : *step + 1;
    if (inside > record.steps() || record.call_at(inside).caller != record.lines[*step].call ||
        !only_passes_on(search.source(), record.line_at(*step), record.call_at(inside).function))
      break;
    const std::optional<Step> inner = last_return(record.lines[inside].call);
    if (!inner) break;
    step = inner;
  }
  return step;
}

/// Whether, at that step, the line reads a table whose every distance is right, or a variable that holds the
/// shortest route's length and comes from a right search's own entry.
bool reads_a_right_value(const ReferenceSolution& reference, Step step) {
  const ProgramSearch& search = reference.search;
  const int line = search.record().line_at(step);
  const std::vector<Node> ends = reference.ends();
  if (reference.moves.space().has_layers() || ends.empty()) return false;
  return std::ranges::any_of(search.tables, [&](const ProgramTable& table) {
    if (!reference.holds_distances(table) || search.source().count(line, table.name) == 0) return false;
    std::set<double> offsets;
    for (const auto& [cell, writes] : table.writes_of) {
      const ProgramTable::Write* write = table.write_at(cell, step);
      if (write == nullptr || write->is_setup) continue;
      const bool is_open = search.maze.grid.is_open(cell);
      offsets.insert(is_open ? number_of(write->value).value_or(-9) -
                                   static_cast<double>(reference.distance(reference.moves.space().node(cell)))
                             : -9);
    }
    const ProgramTable::Write* at_end = table.write_at(reference.cell_of(ends.back()), step);
    // A table that begins at another number than the judge's may be as much at fault as the line that reads
    // it.
    return offsets == std::set{static_cast<double>(start_cost(search.maze))} && at_end != nullptr &&
           !at_end->is_setup;
  });
}

/// What the search had found by the step that answers. Nothing if that proves no fault.
std::optional<SearchStanding> standing_at(const ReferenceSolution& reference, Step step) {
  using enum SearchStanding::Kind;
  const ProgramSearch& search = reference.search;
  const ProgramFrontier& frontier = search.frontier;
  if (reference.sources.empty()) return {{Other, ", although there is no start"}};
  if (frontier.pops.empty()) {
    const bool has_searched =
        std::ranges::any_of(search.tables, [](const ProgramTable& table) { return table.search_writes > 1; });
    if (has_searched || search.record().steps() > 40 + 4 * search.maze.grid.area()) return std::nullopt;
    return {{Other, " before any search has begun"}};
  }
  const ProgramFrontier::Entry* visit = search.visit_at(step);
  const std::vector<Node> ends = reference.ends();
  if (search.maze.find == Find::Farthest) {
    if (!std::ranges::all_of(ends, [&](Node node) { return reference.is_reached_optimally(node); }))
      return std::nullopt;
    return {{reads_a_right_value(reference, step) ? Correct : Other,
             ", after the search has reached every cell that it can"}};
  }
  const auto cell = visit != nullptr && !frontier.is_recursion ? std::optional(visit->cell) : std::nullopt;
  const std::optional<Cell> neighbour = search.neighbour.at(search.record(), step);
  const bool is_at_a_goal =
      std::ranges::count(reference.targets, cell) + std::ranges::count(reference.targets, neighbour) > 0;
  const bool has_layers = reference.moves.space().has_layers();
  // With an empty frontier a search is over, whatever its last visit seems to be doing.
  const bool has_waiting = std::ranges::count(frontier.entries, never, &ProgramFrontier::Entry::popped) > 0;
  if (cell && !visit->is_finished && !is_at_a_goal && (has_waiting || !has_layers) &&
      !reference.targets.empty() && !reference.leaves_the_grid())
    return {{Other, fmt::format(" while it visits {}, which is no goal", search.maze.name_of(*cell)), cell}};
  if (ends.empty()) {
    const bool is_over = !has_waiting && !has_layers &&
                         std::ranges::count(reference.states, ReferenceSolution::unreached, &Move::cost) == 0;
    const char* lack = reference.leaves_the_grid() ? "leads out in time" : "reaches the goal";
    return {{is_over ? Exhausted : Other, fmt::format(", although no route {}", lack), cell}};
  }
  for (const Node end : ends) {
    const Cell target = reference.cell_of(end);
    if (reference.is_reached_optimally(end) || (visit != nullptr && neighbour == target && !has_layers))
      return {{reads_a_right_value(reference, step) ? Correct : Other,
               fmt::format(", after the search has reached {}", search.maze.name_of(target)), target}};
  }
  if (has_layers || std::ranges::all_of(frontier.entries, &ProgramFrontier::Entry::is_finished))
    return std::nullopt;
  return {{Unfinished, " before the search has found the shortest route", cell}};
}

/// A call may change what the record does not hold, such as an iterator or the input.
bool makes_a_call(const SourceText& source, int line) {
  TokenKind before = TokenKind::Space;
  for (const Token& token : source.tokens(line)) {
    if (token.text.starts_with('(') && before == TokenKind::Name) return true;
    if (token.kind != TokenKind::Space) before = token.kind;
  }
  return false;
}

/// Whether the program is just as it was after the first of the two steps.
bool changes_nothing_between(const ProgramSearch& search, Step one, Step other) {
  const ProgramRecord& record = search.record();
  for (Step step = one; step <= other; ++step) {
    if (makes_a_call(search.source(), record.line_at(step))) return false;
  }
  const auto is_same = [&](const RecordedVariable& variable) {
    return variable.texts.at(one) == variable.texts.at(other);
  };
  return record.lines[one].call == record.lines[other].call &&
         std::ranges::all_of(record.call_at(one).variables, is_same) &&
         std::ranges::all_of(record.calls[0].variables, is_same);
}

}  // namespace

std::optional<Fault> wrong_report(const ReferenceSolution& reference, const Reply& reply) {
  const ProgramSearch& search = reference.search;
  const std::optional<Step> step = answering_step(search);
  if (!step || !search.record().limit_met.empty()) return std::nullopt;
  const std::optional<SearchStanding> standing = standing_at(reference, *step);
  if (!standing) return std::nullopt;
  const ProgramFrontier& frontier = search.frontier;
  if (standing->kind == SearchStanding::Kind::Unfinished &&
      frontier.order == ProgramFrontier::Order::NewestFirst && !frontier.is_recursion &&
      search.maze.moves_cost_the_same()) {
    const auto early = std::ranges::adjacent_find(
        frontier.pops, [](std::size_t one, std::size_t next) { return next != one + 1; });
    const ProgramFrontier::Entry& entry = frontier.entries[early[1]];
    Fault fault = fault_at(search, entry.popped,
                           fmt::format("reads {}, the newest entry of {}, while nearer cells still wait.",
                                       search.maze.name_of(entry.cell), frontier.name),
                           entry.cell);
    fault.advice = "The first route to a cell is the shortest only if the oldest entry is taken first.";
    return directly(fault);
  }
  return wrong_report(search, reply, *standing);
}

std::optional<Fault> wrong_report(const ProgramSearch& search, const Reply& reply,
                                  const SearchStanding& standing) {
  const std::optional<Step> step = answering_step(search);
  if (!step || !search.record().limit_met.empty()) return std::nullopt;
  const std::string answer = reply.text.empty()        ? "nothing"
                             : reply.text.size() <= 24 ? replaced(reply.text, "\n", " ")
                                                       : "wrongly";
  Fault fault = fault_at(search, *step, fmt::format("answers {}{}.", answer, standing.clause), standing.cell);
  if (standing.kind == SearchStanding::Kind::Correct)
    fault.advice = "Every distance in the table is right. Look at how the answer is read from it.";
  fault.is_direct =
      standing.kind == SearchStanding::Kind::Correct || standing.kind == SearchStanding::Kind::Exhausted;
  return fault;
}

std::optional<Fault> repeated_visits(const ProgramSearch& search) {
  const ProgramFrontier& frontier = search.frontier;
  // Some right searches push a cell once from each side, but go on from it only once.
  // A program may run several searches, and each may visit a cell. One begins when a start is pushed after a
  // pop.
  std::vector<std::pair<std::size_t, Cell>> places;
  for (std::size_t number = 0; const ProgramFrontier::Entry& entry : frontier.entries) {
    const bool follows_a_search =
        !places.empty() && frontier.entries[places.size() - 1].popped < entry.pushed;
    places.emplace_back(entry.parent ? places[*entry.parent].first : number += follows_a_search ? 1 : 0,
                        entry.cell);
  }
  std::map<std::pair<std::size_t, Cell>, std::set<std::size_t>> expansions;
  for (const ProgramFrontier::Entry& entry : frontier.entries) {
    if (entry.parent) expansions[places[*entry.parent]].insert(*entry.parent);
  }
  std::size_t most = 0;
  for (const auto& [place, visits] : expansions) most = std::max(most, visits.size());
  const std::size_t layers = std::max<std::size_t>(search.tables.empty() ? 1 : search.tables[0].layers.size(),
                                                   Layers(search.maze).count());
  if (most < 3 * layers || search.program->has_earlier_cases) return std::nullopt;

  std::map<std::pair<std::size_t, Cell>, std::size_t> pushes;
  std::size_t most_pushes = 0;
  for (const auto& place : places) most_pushes = std::max(most_pushes, ++pushes[place]);
  std::set<std::pair<std::size_t, Cell>> seen;
  for (std::size_t i = 0; i < frontier.entries.size(); ++i) {
    const ProgramFrontier::Entry& entry = frontier.entries[i];
    if (seen.insert(places[i]).second || !entry.parent || !expansions[places[i]].contains(i)) continue;
    Fault fault = fault_at(search, entry.pushed,
                           fmt::format("{} {} a second time, and in one search a cell comes up {} times.",
                                       frontier.is_recursion ? "enters" : "queues",
                                       search.maze.name_of(entry.cell), grouped(most_pushes)),
                           entry.cell, frontier.entries[*entry.parent].cell);
    fault.remark = "again";
    fault.advice =
        frontier.is_recursion
            ? "Trying every route takes too long. Search breadth first, or keep each cell's best distance."
            : "Mark a cell when it is queued, and queue it again only for a shorter route.";
    return fault;
  }
  return std::nullopt;
}

std::optional<Fault> endless_loop(const ProgramSearch& search) {
  const ProgramRecord& record = search.record();
  Step last_change = 0;
  for (const auto& [name, collection] : record.collections) {
    // A small list that is made anew at each turn is no progress.
    const auto lasting = std::find_if(
        collection.changes.rbegin(), collection.changes.rend(),
        [&, &collection = collection](const auto& change) { return !collection.is_renewed_at(change.step); });
    if (lasting != collection.changes.rend()) last_change = std::max(last_change, lasting->step);
  }
  // A record that is not cut short has stalled, in a loop that the tracer does not follow.
  if (record.steps() == 0 || (!record.limit_met.empty() && record.steps() - last_change < record.steps() / 2))
    return std::nullopt;
  std::map<int, std::vector<Step>> loops;
  for (Step step = last_change + 1; step <= record.steps(); ++step) {
    // Python's `for` ends with its items, however many there are.
    const int line = record.line_at(step);
    if (search.source().is_python() ? search.source().count(line, "while") > 0
                                    : search.source().is_loop(line))
      loops[line].push_back(step);
  }
  const Step recent = record.steps() - std::min<Step>((record.steps() - last_change) / 2, 2000);
  for (const auto& [line, steps] : loops) {
    if (steps.back() < recent || (steps.size() < 3 && steps.back() != record.steps())) continue;
    // That the record ran out proves nothing. That a turn of the loop changed nothing does.
    const bool is_proven =
        steps.size() > 2 && changes_nothing_between(search, steps[steps.size() - 3], steps[steps.size() - 2]);
    Fault fault =
        fault_at(search, steps[std::min<std::size_t>(steps.size() - 1, 1)],
                 is_proven ? "goes round for ever: a turn of it changes nothing."
                           : "is still going round when the record ends, and changes no queue or table.");
    fault.advice = is_proven ? "Nothing in the loop brings its condition nearer to an end."
                             : "Check that each turn brings its condition nearer to an end.";
    return fault;
  }
  return std::nullopt;
}

}  // namespace mazescope
