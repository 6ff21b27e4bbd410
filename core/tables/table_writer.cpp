#include "core/tables/table_writer.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

using Entries = std::vector<std::string>;

constexpr Notation for_spreadsheets{.decimals = 6, .infinity = "inf"};

struct Column {
  std::size_t width = 1;
  bool is_text = false;  ///< It is set to the left, and numbers to the right.
};

std::string csv_field(const std::string& text) {
  return text.find(',') == std::string::npos ? text : '"' + text + '"';
}

std::string latex_text(std::string text) {
  for (const auto& [sign, command] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{{"#", R"(\#)"},
                                                                            {"∞", R"($\infty$)"},
                                                                            {"↑", R"($\uparrow$)"},
                                                                            {"→", R"($\rightarrow$)"},
                                                                            {"↓", R"($\downarrow$)"},
                                                                            {"←", R"($\leftarrow$)"}}) {
    if (text.find(sign) != std::string::npos) text = replaced(text, sign, command);
  }
  return text;
}

/// One table in one format: its name, any headings, its rows, and then finish().
class RowWriter {
 public:
  RowWriter(std::ostream& out, const TableFormat& format, std::vector<Column> columns,
            const std::string& name)
      : out_(out), format_(format.name), columns_(std::move(columns)) {
    if (format_ == "latex") {
      open_tabular(name);
    } else if (!name.empty()) {
      out_ << (format_ == "markdown" ? "**" + name + "**\n"
               : format_ == "csv"    ? csv_field(name)
                                     : name)
           << '\n';
    }
  }

  void write_headings(const Entries& headings) {
    write(headings);
    if (format_ == "latex") out_ << "\\hline\n";
    if (format_ != "markdown") return;
    for (const auto& [width, is_text] : columns_)
      out_ << (is_text ? "|:" : "|-") << std::string(width, '-') << (is_text ? '-' : ':');
    out_ << "|\n";
  }

  void write(const Entries& entries) {
    line_.clear();
    const bool is_csv = format_ == "csv";
    const bool is_latex = format_ == "latex";
    const std::string_view between = is_csv ? "," : is_latex ? " & " : format_ == "markdown" ? " | " : "  ";
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (i > 0) line_ += between;
      if (is_csv || is_latex) {
        line_ += is_csv ? csv_field(entries[i]) : latex_text(entries[i]);
      } else {
        add_padded(entries[i], columns_[i]);
      }
    }
    if (format_ == "markdown") line_ = "| " + line_ + " |";
    if (is_latex) line_ += is_a_grid() ? R"( \\ \hline)" : R"( \\)";
    line_.erase(line_.find_last_not_of(' ') + 1);
    out_ << line_ << '\n';
  }

  void finish() { out_ << (format_ == "latex" ? "\\end{tabular}\n" : ""); }

 private:
  bool is_a_grid() const { return std::ranges::none_of(columns_, &Column::is_text); }

  void open_tabular(const std::string& name) {
    if (!name.empty()) out_ << latex_text(name) << "\n\n";
    std::string shape = is_a_grid() ? "|" : "";
    for (const Column& column : columns_) {
      const bool wraps = column.is_text && &column == &columns_.back();
      shape += is_a_grid() ? "c|" : wraps ? R"(p{0.5\linewidth})" : column.is_text ? "l" : "r";
    }
    out_ << "\\begin{tabular}{" << shape << "}\n" << (is_a_grid() ? "\\hline\n" : "");
  }

  void add_padded(const std::string& text, Column column) {
    const std::size_t spaces = column.width - std::min(column.width, count_characters(text));
    line_.append(column.is_text ? 0 : spaces, ' ').append(text).append(column.is_text ? spaces : 0, ' ');
  }

  std::ostream& out_;
  std::string_view format_;
  std::vector<Column> columns_;
  std::string line_;
};

std::size_t widest_entry(const GridTable& table, const Progress& progress) {
  std::size_t widest = 1;
  table.maze.for_each_cell([&](Cell cell) {
    if (cell.col == 0) progress.check();
    if (const std::optional<double> distance = table.distance(cell))
      widest = std::max(widest, Notation().number(*distance).size());
  });
  return widest;
}

void write_grid(std::ostream& out, const GridTable& table, const TableFormat& format,
                const Progress& progress) {
  const Maze& maze = table.maze;
  // A table in Markdown must have headings, so it gets rulers.
  const bool has_rulers = format.name == "markdown";
  std::size_t width = has_rulers || format.name == "text" ? widest_entry(table, progress) : 0;
  if (has_rulers)
    width = std::max(width, std::to_string(std::max(maze.grid.rows(), maze.grid.cols())).size());
  RowWriter writer(out, format, std::vector(maze.grid.cols() + (has_rulers ? 1 : 0), Column{width}),
                   table.name);
  Entries entries{""};
  for (int col = 0; has_rulers && col < maze.grid.cols(); ++col)
    entries.push_back(std::to_string(maze.as_shown({0, col}).col));
  if (has_rulers) writer.write_headings(entries);
  const Notation notation = format.name == "csv" ? for_spreadsheets : Notation();
  for (int row = 0; row < maze.grid.rows(); ++row) {
    progress.report(row, maze.grid.rows());
    entries.assign(has_rulers ? 1 : 0, std::to_string(row + maze.origin.row));
    // Rings have their own lengths, which only a plain file can keep.
    const int cols = has_rulers || format.name == "latex" ? maze.grid.cols() : maze.row_length(row);
    for (int col = 0; col < cols; ++col) entries.push_back(table.entry({row, col}, notation));
    writer.write(entries);
  }
  writer.finish();
}

void write_steps_as_csv(std::ostream& out, StepTable& table, Step last, const Progress& progress) {
  out << "step,row,col,g,h,f,queue\n";
  const auto field = [](std::optional<double> value) { return value ? for_spreadsheets.number(*value) : ""; };
  for (Step step = 1; step <= last; ++step) {
    progress.report(step, last);
    const auto [state, figures, queue] = table.row(step, StepTable::all_waiting, for_spreadsheets);
    out << fmt::format(
        "{},{},{},{}\n", step, to_string(state.cell + table.maze().origin),
        figures ? fmt::format("{},{},{}", field(figures->g), field(figures->h), field(figures->f)) : ",,",
        csv_field(queue));
  }
}

void write_steps(std::ostream& out, StepTable& table, Step last, const TableFormat& format,
                 const Progress& progress) {
  std::vector<Column> columns;
  for (const std::string& heading : table.headings()) {
    const bool is_number = heading == "Step" || heading == "g" || heading == "h" || heading == "f";
    columns.push_back({heading.size(), !is_number});
  }
  for (Step step = 1; step <= last; ++step) {
    progress.check();
    const Entries entries = table.entries(step, 0);
    for (std::size_t i = 0; i < entries.size(); ++i)
      columns[i].width = std::max(columns[i].width, count_characters(entries[i]));
  }
  RowWriter writer(out, format, columns, "");
  writer.write_headings(table.headings());
  for (Step step = 1; step <= last; ++step) {
    progress.report(step, last);
    writer.write(table.entries(step, StepTable::all_waiting));
  }
  writer.finish();
}

}  // namespace

void write_table(std::ostream& out, const Replay& replay, Position position, TableOf kind,
                 const TableFormat& format, const Progress& progress) {
  assert(kind != TableOf::ToGoal);
  if (kind == TableOf::Distances) {
    const std::unique_ptr<Playhead> playhead = replay.playhead();
    playhead->seek(position);
    for (const char* gap = ""; const GridTable& table : distance_tables(*playhead, replay.describe()))
      write_grid(out << std::exchange(gap, "\n"), table, format, progress);
    return;
  }
  const Step last = std::min(position.step, replay.steps());
  std::size_t listed = 0;
  for (Step step = 1; step <= last; ++step) {
    listed += replay.frontier_size(step);
    if (listed > most_listed_waiting_cells)
      throw Error("a table of steps lists at most {} waiting cells in all, so this one can go up to step {}",
                  grouped(most_listed_waiting_cells), step - 1);
  }
  StepTable table(replay);
  format.name == "csv" ? write_steps_as_csv(out, table, last, progress)
                       : write_steps(out, table, last, format, progress);
}

void write_table(std::ostream& out, const GoalDistances& distances, const TableFormat& format,
                 const Progress& progress) {
  for (LayerId layer = 0; layer < distances.layer_count(); ++layer)
    write_grid(out << (layer > 0 ? "\n" : ""), goal_table(distances, layer), format, progress);
}

}  // namespace mazescope
