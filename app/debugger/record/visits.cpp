// When each entry of a queue is taken, how long its visit lasts, and which visit pushed it.
#include <numeric>
#include <ranges>

#include "app/debugger/record/search_finding.hpp"

namespace mazescope {
namespace {

struct Read {
  std::size_t entry;
  Step step;
};

/// Whether some of the ways explains a variable's value. If so, the other ways are ruled out. Way 0 takes an
/// entry whole, a negative way takes one of its fields, and any other is the width in `entry / width`.
bool narrow_ways(std::vector<int>& ways, const Fields& value, const Fields& entry) {
  const auto fails = [&](int way) {
    if (way == 0) return value != entry;
    if (value.size != 1) return true;
    return way < 0 ? -way > entry.size || value[0] != entry[-way - 1]
                   : entry.size != 1 || value[0] != entry[0] / way;
  };
  if (std::ranges::all_of(ways, fails)) return false;
  std::erase_if(ways, fails);
  return true;
}

/// The entries that a variable reads. Empty unless it reads the oldest waiting entry at each of the steps.
std::vector<Read> reads_by(std::string_view name, std::span<const Step> steps, const ProgramFrontier& queue,
                           const ProgramRecord& record, std::span<const std::size_t> unproven) {
  const std::vector<ProgramFrontier::Entry>& entries = queue.entries;
  std::vector<Read> reads;
  constexpr int widest = 130;
  std::vector<int> ways(Fields::most + 1 + widest);
  std::iota(ways.begin(), ways.end(), -Fields::most);
  std::size_t next = 0;
  std::size_t idle = 0;
  for (const Step step : steps) {
    while (next < entries.size() && entries[next].gone < step) ++next;
    const Fields value = numbers_in(record.value_at(step, name));
    const auto waits = [&] { return next < entries.size() && entries[next].pushed < step; };
    // A loop's heading runs once more, to find that nothing is left.
    if (!waits() || value.size == 0) {
      if (++idle > reads.size() + 2) return {};
      continue;
    }
    while (!narrow_ways(ways, value, entries[next].fields)) {
      if (!std::ranges::binary_search(unproven, next++) || !waits()) return {};
    }
    reads.push_back({next++, step});
  }
  return reads;
}

/// The names that the source uses as indices of the queue.
std::set<std::string_view> indices_of(const ProgramFrontier& queue, const SourceText& source) {
  const std::string_view array = std::string_view(queue.name).substr(0, queue.name.find(','));
  std::set<std::string_view> indices;
  for (int line = 1; line <= source.lines(); ++line) {
    const std::vector<std::string_view> words = source.words(line);
    for (std::size_t i = 3; i < words.size(); ++i) {
      if (words[i - 3] == array && words[i - 2] == "[" && words[i] == "]") indices.insert(words[i - 1]);
    }
  }
  return indices;
}

std::vector<Read> reads_by_any_variable(const ProgramFrontier& queue, const TracedProgram& program,
                                        std::span<const std::size_t> unproven) {
  const ProgramRecord& record = program.record;
  Step first_loop = queue.entries[0].pushed + 1;
  while (first_loop < record.steps() && !program.source.is_loop(record.line_at(first_loop))) ++first_loop;
  std::map<int, std::vector<Step>> runs_of;
  for (Step step = first_loop; step <= record.steps(); ++step) {
    // A line that calls a function assigns only when that has returned.
    std::vector<Step>& runs = runs_of[record.line_at(step)];
    if (record.lines[step].resumes && !runs.empty()) runs.pop_back();
    runs.push_back(step);
  }
  const std::set<std::string_view> indices = indices_of(queue, program.source);
  std::vector<Read> best;
  for (const auto& [name, lines] : record.assigning_lines()) {
    if (name == queue.name || indices.contains(name)) continue;
    const auto consider = [&, name = name](std::span<const Step> steps) {
      std::vector<Read> reads = reads_by(name, steps, queue, record, unproven);
      if (reads.size() > best.size() ||
          (reads.size() == best.size() && !best.empty() && reads[0].step < best[0].step))
        best = std::move(reads);
    };
    // Java has no line for the top of a for-each loop, and so assigns at its closing brace too.
    std::vector<Step> all;
    for (const int line : lines) {
      consider(runs_of[line]);
      if (lines.size() == 2) all.insert(all.end(), runs_of[line].begin(), runs_of[line].end());
    }
    std::ranges::sort(all);
    consider(all);
  }
  return best;
}

/// For entries that are read in place, as `queue[head][0]`: the outermost loop that advances `head` pops.
std::vector<Read> reads_by_index(const ProgramFrontier& queue, const TracedProgram& program) {
  const SourceText& source = program.source;
  std::vector<Read> best;
  for (const std::string_view index : indices_of(queue, source)) {
    std::map<int, std::vector<Read>> by_loop;
    for (int line = 1; line <= source.lines(); ++line) {
      if (source.is_loop(line)) by_loop[line];
    }
    for (Step step = queue.entries[0].pushed + 1; step <= program.record.steps(); ++step) {
      // Compiled code passes a loop's heading twice on the way in.
      if (step < program.record.steps() && program.record.line_at(step + 1) == program.record.line_at(step))
        continue;
      const auto loop = by_loop.find(program.record.line_at(step));
      const Fields head = loop == by_loop.end() ? Fields() : numbers_in(program.record.value_at(step, index));
      const auto entry = static_cast<std::size_t>(head[0]);
      if (head.size == 1 && entry < queue.entries.size() && queue.entries[entry].pushed < step &&
          (loop->second.empty() || entry > loop->second.back().entry))
        loop->second.push_back({entry, step});
    }
    for (const auto& [line, reads] : by_loop) {
      // Unlike any other list, a queue grows while it is gone through.
      if (reads.size() > best.size() && reads[0].step < queue.entries.back().pushed) best = reads;
    }
  }
  return best;
}

/// The loop that the first pop stands in, or 0.
int loop_heading(const ProgramFrontier& queue, const TracedProgram& program) {
  const ProgramRecord& record = program.record;
  const Step first_pop = queue.entries[queue.pops[0]].popped;
  for (Step step = first_pop; step > queue.entries[queue.pops[0]].pushed; --step) {
    if (record.call_at(step).last >= first_pop && program.source.is_loop(record.line_at(step)))
      return record.line_at(step);
  }
  return 0;
}

ProgramFrontier::Order order_of(const ProgramFrontier& queue) {
  using enum ProgramFrontier::Order;
  if (std::ranges::is_sorted(queue.pops)) return OldestFirst;
  for (const std::size_t pop : queue.pops) {
    const Step step = queue.entries[pop].popped;
    for (std::size_t later = pop + 1; later < std::min(pop + 9, queue.entries.size()); ++later) {
      const ProgramFrontier::Entry& entry = queue.entries[later];
      if (entry.pushed < step && entry.gone > step && entry.text != queue.entries[pop].text) return Other;
    }
  }
  return NewestFirst;
}

}  // namespace

void find_pops(ProgramFrontier& queue, const TracedProgram& program, std::span<const std::size_t> unproven) {
  const ProgramRecord& record = program.record;
  std::vector<ProgramFrontier::Entry>& entries = queue.entries;
  std::vector<Read> removals;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (const Step step = std::exchange(entries[i].popped, never); step != never)
      removals.push_back({i, step});
  }
  std::ranges::sort(removals, {}, &Read::step);
  // A removal on any other line deletes an outdated entry, and is no pop.
  const int popping_line = removals.empty() ? 0 : record.line_at(removals[0].step);
  std::erase_if(removals, [&](const Read& removal) { return record.line_at(removal.step) != popping_line; });

  // A visit begins when its entry is read, which may be long before that is removed, if it ever is.
  std::vector<Read> reads = reads_by_any_variable(queue, program, unproven);
  if (removals.empty() && entries[0].fields.size <= 4) {
    // Any counter may agree with a few small entries by chance.
    const std::size_t needed = reads.size() <= 3 ? std::max<std::size_t>(reads.size(), 1) : reads.size() + 1;
    if (std::vector<Read> in_place = reads_by_index(queue, program); in_place.size() >= needed)
      reads = std::move(in_place);
  }
  const auto comes_first = [](const Read& take, const Read& removal) {
    return take.entry == removal.entry && take.step <= removal.step;
  };
  if (!removals.empty() && reads.size() <= removals.size() + 1) {
    reads.resize(std::min(reads.size(), removals.size()));
    if (!std::ranges::equal(reads, removals, comes_first)) reads = removals;
  }
  for (const auto& [entry, step] : reads) entries[entry].popped = entries[entry].gone = step;

  for (const std::size_t entry : unproven | std::views::reverse) {
    if (entries[entry].popped == never && !reads.empty() && entry < reads.back().entry)
      entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(entry));
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].popped != never) queue.pops.push_back(i);
  }
  std::ranges::sort(queue.pops, {}, [&](std::size_t i) { return entries[i].popped; });
}

void find_visits(ProgramFrontier& queue, const TracedProgram& program) {
  if (queue.pops.empty()) return;
  const ProgramRecord& record = program.record;
  const int heading = loop_heading(queue, program);
  queue.order = order_of(queue);
  for (std::size_t i = 0; i < queue.pops.size(); ++i) {
    ProgramFrontier::Entry& entry = queue.entries[queue.pops[i]];
    const Step next =
        i + 1 < queue.pops.size() ? queue.entries[queue.pops[i + 1]].popped : record.steps() + 1;
    Step end = entry.popped + 1;
    while (end < next && (record.line_at(end) != heading || record.lines[end].resumes)) ++end;
    entry.is_finished = end <= record.steps();
    queue.visits.set(entry.popped, queue.pops[i]);
    if (end < next) queue.visits.set(end, std::nullopt);
  }
  for (std::size_t i = 0; i < queue.entries.size(); ++i) {
    // A list's initial entries were not pushed by any expansion.
    const Step pushed = queue.entries[i].pushed;
    const auto own = record.collections.find(queue.name);
    if (own != record.collections.end() && own->second.is_renewed_at(pushed)) continue;
    if (const auto parent = queue.visits.at(pushed); parent < i) queue.entries[i].parent = parent;
  }
}

}  // namespace mazescope
