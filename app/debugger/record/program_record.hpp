// The record of one run of a user's program, as the tracer of each language writes it.
//
// It is text, an entry a line, and holds only differences. A step is one line of the program; the entries
// after it say what that line did.
//   line N                    line N runs
//   call NAME, return         a function begins or ends; its first step is its heading
//   local NAME TEXT           a variable of the innermost call changes; with no text it goes out of scope
//   global NAME TEXT          the same for a global, a static or a field. "@NAME" stands for a collection.
//   new NAME KIND             NAME is now another, empty, list, stack, heap, set or map
//   item NAME INDEX TEXT      an item is replaced or added. A table's item is a row, such as "[0, 1]".
//   drop NAME N, keep NAME N  its first N items go, or all but those
//   shared NAME               the write that follows went to a row that the table holds several times
//   printed N                 N bytes have been printed in all
//   note N TEXT               line N used an index out of bounds
//   skip                      a loop that changes no collection goes on unrecorded
//   alive                     the tracer is still at work on the last line
//   cut LIMIT                 the record ends at its limit on lines, time, size or items
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/replay/position.hpp"

namespace mazescope {

/// The value of one variable or slot at each step of a run.
template <class Value>
class History {
 public:
  struct Change {
    Step step;
    Value value;
  };

  /// Steps must come in order.
  void set(Step step, Value value) {
    if (!changes_.empty() && changes_.back().step == step) changes_.pop_back();
    changes_.push_back({step, value});
  }

  /// The value after that step. Before the first change it is a default Value.
  Value at(Step step) const {
    const auto after = std::ranges::upper_bound(changes_, step, {}, &Change::step);
    return after == changes_.begin() ? Value() : std::prev(after)->value;
  }

  Value last() const { return changes_.empty() ? Value() : changes_.back().value; }
  bool changes_at(Step step) const { return std::ranges::binary_search(changes_, step, {}, &Change::step); }
  const std::vector<Change>& changes() const { return changes_; }

 private:
  std::vector<Change> changes_;
};

struct RecordedVariable {
  std::string_view name;
  History<std::string_view> texts;
};

struct Call {
  std::string_view function;  ///< Empty for the top level of a script.
  std::size_t caller = 0;
  Step first = 0;
  Step last = Position::last_step;  ///< Stays at this default if the call never returns.
  std::vector<RecordedVariable> variables;
};

struct Collection {
  struct Change {
    Step step;
    int index;
    std::string_view before;  ///< Empty if the item is added.
    std::string_view after;   ///< Empty if it is removed.
  };
  struct Span {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  std::string_view name;
  std::string_view kind;
  std::vector<Change> changes;
  std::vector<Step> renewals;
  std::optional<Step> shared_write;
  /// Removing items from the front moves `span`, so that the other items keep their slots.
  std::vector<History<std::string_view>> slots;
  History<Span> span;

  bool is_renewed_at(Step step) const { return std::ranges::binary_search(renewals, step); }
  bool changes_at(Step step) const { return std::ranges::binary_search(changes, step, {}, &Change::step); }
  std::size_t size_at(Step step) const { return span.at(step).end - span.at(step).first; }
  /// Empty for an index past the collection's end.
  std::string_view item_at(Step step, std::size_t index) const {
    return index < size_at(step) ? slots[span.at(step).first + index].at(step) : "";
  }
};

/// Step 0 is before anything has run.
struct ProgramRecord {
  struct Line {
    int number = 0;  ///< From 1.
    std::uint32_t call = 0;
    bool resumes = false;  ///< The step finishes a line, after a call on that line has returned.
  };
  struct Note {
    Step step;
    int line;
    std::string_view text;
  };

  std::shared_ptr<const std::string> text;  ///< Every string_view in the record points into this.
  std::vector<Line> lines{{}};
  std::vector<Call> calls{{}};  ///< The first holds the globals.
  std::map<std::string_view, Collection> collections;
  History<std::size_t> printed;
  std::vector<Note> notes;
  std::vector<Step> skips;
  std::string_view limit_met;

  Step steps() const { return static_cast<Step>(lines.size() - 1); }
  int line_at(Step step) const { return lines[step].number; }
  const Call& call_at(Step step) const { return calls[lines[step].call]; }
  std::size_t lines_run() const;

  /// The local variable of that name, or else the global. Null if neither is in scope.
  const RecordedVariable* variable_at(Step step, std::string_view name) const;
  /// The collection that a variable's "@NAME" refers to. Null for any other text.
  const Collection* collection_in(std::string_view variable_text) const;
  /// A variable's value as text. Empty if there is no such variable, or it has more than `most_items`.
  std::string value_at(Step step, std::string_view name, std::size_t most_items = 8) const;
  /// For each variable, the lines that ever give it a new value.
  std::map<std::string_view, std::set<int>> assigning_lines() const;
};

/// Throws an Error for a broken entry. An unfinished last line is ignored, since a tracer may be killed.
ProgramRecord read_program_record(std::string text);

}  // namespace mazescope
