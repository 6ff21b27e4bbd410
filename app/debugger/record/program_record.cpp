#include "app/debugger/record/program_record.hpp"

#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

class RecordReader {
 public:
  explicit RecordReader(ProgramRecord& record) : record_(record) {}

  void read(std::string_view entry) {
    entry_ = rest_ = entry;
    const std::string_view verb = word();
    if (verb == "line") return run_line(number(), false);
    if (verb == "return") return leave();
    if (verb == "alive") return;
    if (verb == "cut") {
      record_.limit_met = word();
      return;
    }
    if (std::exchange(has_returned_, false) && !stack_.empty()) run_line(stack_.back().line, true);
    if (verb == "call") return enter();
    if (verb == "local" || verb == "global") return assign(verb == "local" ? call() : 0);
    if (verb == "printed") return record_.printed.set(step(), number());
    if (verb == "skip") return record_.skips.push_back(step());
    if (verb == "note") {
      const int line = number();
      return record_.notes.push_back({step(), line, rest_});
    }
    change(verb);
  }

 private:
  struct Open {
    std::uint32_t call;
    int line;
  };

  [[noreturn]] void refuse() const { throw Error("the tracer's record is broken at {}", excerpt(entry_)); }
  Step step() const { return record_.steps(); }
  std::uint32_t call() const { return stack_.empty() ? 0 : stack_.back().call; }

  std::string_view word() {
    const std::string_view found = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(found.size() + 1, rest_.size()));
    return found;
  }

  int number() {
    const auto found = parse_integer(word());
    if (!found || *found < 0 || *found > std::numeric_limits<int>::max()) refuse();
    return static_cast<int>(*found);
  }

  void run_line(int line, bool resumes) {
    has_returned_ = false;
    record_.lines.push_back({line, call(), resumes});
    if (!stack_.empty()) stack_.back().line = line;
    for (const auto& [owner, variable] : std::exchange(leaving_scope_, {}))
      record_.calls[owner].variables[variable].texts.set(step(), "");
  }

  void enter() {
    record_.calls.push_back({rest_, call(), step() + 1});
    stack_.push_back({static_cast<std::uint32_t>(record_.calls.size() - 1), 0});
  }

  void leave() {
    if (stack_.empty()) refuse();
    record_.calls[call()].last = step();
    stack_.pop_back();
    has_returned_ = true;
  }

  void assign(std::size_t owner) {
    std::vector<RecordedVariable>& variables = record_.calls[owner].variables;
    const std::string_view name = word();
    auto found = std::ranges::find(variables, name, &RecordedVariable::name);
    if (found == variables.end()) found = variables.insert(found, {name});
    // A step is shown as it ends, and a `continue` should still show what it has decided on.
    if (rest_.empty()) return leaving_scope_.push_back({owner, found - variables.begin()});
    found->texts.set(step(), rest_);
  }

  void change(std::string_view verb) {
    const std::string_view name = word();
    Collection& collection = record_.collections[name];
    Collection::Span span = collection.span.last();
    const std::size_t size = span.end - span.first;
    const auto remove = [&](std::size_t first, std::size_t end) {
      if (first > end || end > size) refuse();
      for (std::size_t i = first; i < end; ++i)
        collection.changes.push_back({step(), static_cast<int>(i), collection.slots[span.first + i].last()});
    };
    if (verb == "new") {
      collection.name = name;
      collection.kind = rest_;
      collection.renewals.push_back(step());
      span = {collection.slots.size(), collection.slots.size()};
    } else if (verb == "drop") {
      const std::size_t count = number();
      remove(0, count);
      span.first += count;
    } else if (verb == "keep") {
      const std::size_t count = number();
      remove(count, size);
      span.end = span.first + count;
    } else if (verb == "item") {
      const std::size_t index = number();
      if (index > size) refuse();
      if (index == size) collection.slots.resize(std::max(collection.slots.size(), ++span.end));
      History<std::string_view>& slot = collection.slots[span.first + index];
      collection.changes.push_back({step(), static_cast<int>(index), index < size ? slot.last() : "", rest_});
      slot.set(step(), rest_);
      if (index < size) return;
    } else if (verb == "shared") {
      collection.shared_write = collection.shared_write.value_or(step());
    } else {
      refuse();
    }
    collection.span.set(step(), span);
  }

  ProgramRecord& record_;
  std::string_view entry_;
  std::string_view rest_;
  std::vector<Open> stack_;
  std::vector<std::pair<std::size_t, std::size_t>> leaving_scope_;
  bool has_returned_ = false;
};

}  // namespace

std::size_t ProgramRecord::lines_run() const { return std::ranges::count(lines, false, &Line::resumes) - 1; }

const RecordedVariable* ProgramRecord::variable_at(Step step, std::string_view name) const {
  for (const Call* scope : {&call_at(step), &calls.front()}) {
    const auto found = std::ranges::find(scope->variables, name, &RecordedVariable::name);
    if (found != scope->variables.end() && !found->texts.at(step).empty()) return &*found;
  }
  return nullptr;
}

const Collection* ProgramRecord::collection_in(std::string_view variable_text) const {
  const auto found =
      variable_text.starts_with('@') ? collections.find(variable_text.substr(1)) : collections.end();
  return found == collections.end() ? nullptr : &found->second;
}

std::string ProgramRecord::value_at(Step step, std::string_view name, std::size_t most_items) const {
  const RecordedVariable* variable = variable_at(step, name);
  if (variable == nullptr) return "";
  const Collection* collection = collection_in(variable->texts.at(step));
  if (collection == nullptr) return std::string(variable->texts.at(step));
  if (collection->size_at(step) > most_items) return "";
  std::vector<std::string> items(collection->size_at(step));
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = collection->item_at(step, i);
  return "[" + join(items, ", ") + "]";
}

std::map<std::string_view, std::set<int>> ProgramRecord::assigning_lines() const {
  std::map<std::string_view, std::set<int>> found;
  for (const Call& call : calls) {
    for (const RecordedVariable& variable : call.variables) {
      for (const auto& [step, value] : variable.texts.changes()) {
        if (!value.empty()) found[variable.name].insert(line_at(step));
      }
    }
  }
  for (const auto& [name, collection] : collections) {
    for (const Step step : collection.renewals) found[name].insert(line_at(step));
  }
  return found;
}

ProgramRecord read_program_record(std::string text) {
  ProgramRecord record{.text = std::make_shared<const std::string>(std::move(text))};
  RecordReader reader(record);
  std::string_view rest = *record.text;
  for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
    reader.read(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  return record;
}

}  // namespace mazescope
