// Turns the changes of a collection's rows into writes to single values.
#include "app/debugger/record/search_finding.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_writes = 1'000'000;
constexpr int most_indices = 4;

void add_write(IndexedCollection& table, Step step, const Fields& key, std::string_view value) {
  table.writes.push_back({step, key, value});
  table.sides.size = std::max(table.sides.size, key.size);
  for (int i = 0; i < key.size; ++i) table.sides.values[i] = std::max(table.sides[i], key[i] + 1);
}

void add_differences(IndexedCollection& table, Step step, const Fields& key, std::string_view before,
                     std::string_view after) {
  if (before == after || after.empty() || table.writes.size() >= most_writes) return;
  // A string at the top level is a row of characters. Deeper down, it is a single value.
  const bool is_row = key.size < most_indices && (after[0] == '[' || (key.size == 1 && bare(after) != after));
  if (!is_row) return add_write(table, step, key, after);
  const std::vector<std::string_view> old_parts = parts_of(before);
  const std::vector<std::string_view> parts = parts_of(after);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Fields inner = key;
    inner.add(static_cast<int>(i));
    add_differences(table, step, inner, i < old_parts.size() ? old_parts[i] : "", parts[i]);
  }
}

IndexedCollection by_index(const Collection& collection) {
  IndexedCollection table{&collection};
  for (const Collection::Change& change : collection.changes)
    add_differences(table, change.step, {{change.index}, 1}, change.before, change.after);
  // Drops the placeholders of rows that had not been created yet.
  std::erase_if(table.writes,
                [&](const IndexedCollection::Write& write) { return write.key.size < table.sides.size; });
  table.form = table.sides.size > 1 ? IndexedCollection::Form::Nested : IndexedCollection::Form::Flat;
  return table;
}

/// Its items may change places, so each step is compared as a whole.
IndexedCollection by_key(const Collection& collection) {
  IndexedCollection table{&collection, IndexedCollection::Form::Keyed};
  const std::vector<Collection::Change>& changes = collection.changes;
  for (std::size_t i = 0; i < changes.size() && table.writes.size() < most_writes;) {
    const Step step = changes[i].step;
    std::map<std::string_view, std::pair<std::string_view, std::string_view>> values;
    for (; i < changes.size() && changes[i].step == step; ++i) {
      if (const auto [key, value] = key_and_value(changes[i].before); !changes[i].before.empty())
        values[key].first = value.empty() ? "true" : value;
      if (const auto [key, value] = key_and_value(changes[i].after); !changes[i].after.empty())
        values[key].second = value.empty() ? "true" : value;
    }
    for (const auto& [key, value] : values) {
      if (value.first != value.second) add_write(table, step, numbers_in(key), value.second);
    }
  }
  return table;
}

}  // namespace

std::vector<CellFields> IndexedCollection::placements(Cell size) const {
  std::vector<CellFields> all = possible_cell_fields(sides.size, size);
  std::erase_if(all, [&](const CellFields& placement) {
    if (form == Form::Nested) return placement.stride > 0 || std::abs(placement.row - placement.col) > 1;
    return form == Form::Flat && sides[0] < (size.row - 1) * placement.stride + size.col;
  });
  return all;
}

std::vector<std::string_view> IndexedCollection::content(const CellFields& placement, Cell size,
                                                         Step step) const {
  const CellRange all{{}, size};
  std::vector<std::string_view> values(static_cast<std::size_t>(size.row) * size.col);
  for (const Write& write : writes) {
    if (write.step > step) break;
    if (const Cell cell = placement.cell_in(write.key); all.contains(cell))
      values[all.index(cell)] = bare(write.value);
  }
  return values;
}

std::vector<IndexedCollection> indexed_collections(const ProgramRecord& record, const Progress& progress) {
  std::vector<IndexedCollection> all;
  for (const auto& [name, collection] : record.collections) {
    progress.check();
    if (collection.kind == "heap" || collection.kind == "stack") continue;
    // A queue loses its items one at a time, where a table is at most cleared.
    const auto is_lone_removal = [&changes = collection.changes](const Collection::Change& change) {
      return change.after.empty() &&
             std::ranges::equal_range(changes, change.step, {}, &Collection::Change::step).size() == 1;
    };
    const bool is_list = collection.kind == "list";
    if (is_list && std::ranges::any_of(collection.changes, is_lone_removal)) continue;
    IndexedCollection table = is_list ? by_index(collection) : by_key(collection);
    if (table.sides.size > 0) all.push_back(std::move(table));
  }
  std::ranges::stable_sort(all, {}, [](const IndexedCollection& table) {
    return table.writes.empty() ? never : table.writes[0].step;
  });
  return all;
}

}  // namespace mazescope
