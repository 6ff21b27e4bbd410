// Lets the user say which variable is the queue, how its entries say a cell, and which others are tables.
#include "app/modes/code/code_mode.hpp"
#include "app/ui/dialogs/dialogs.hpp"

namespace mazescope {
namespace {

std::string cell_fields_text(const CellFields& cell) {
  const std::string from = cell.origin == 1 ? ", from 1" : "";
  if (cell.stride > 0)
    return fmt::format("Number {} is row × {} + column{}", cell.row + 1, cell.stride, from);
  return fmt::format("Number {} is the row, {} the column{}", cell.row + 1, cell.col + 1, from);
}

class RolesDialog : public Dialog {
 public:
  explicit RolesDialog(CodeSession& session) : session_(session) {}

  double width() const override { return 520; }

  bool draw(Shell& shell) override {
    if (session_.result() == nullptr) return false;
    Widgets& ui = shell.ui;
    const ProgramSearch& search = *session_.result()->search;
    Roles roles = session_.roles();
    dialog_title(ui, "Which variable is what");
    ui.text("Mazescope guesses each variable's role from how the program uses it. Correct any wrong guess.",
            ui.theme->dim);
    ui.gap(2);
    draw_frontier(ui, search, roles);
    ui.label("Also a table", 100);
    ui.dropdown("extra-table", search.other_tables.empty() ? "No other variable fits" : "Choose…",
                "Another variable to draw on the maze", [&] {
                  for (const std::string& name : search.other_tables) {
                    ImGui::PushID(&name);
                    if (ui.choice(name)) roles.tables.insert(name);
                    ImGui::PopID();
                  }
                });
    if (roles != session_.roles()) session_.set_roles(roles);
    return dialog_buttons(shell,
                          {{"Guess Again", [this] { session_.set_roles({}); }, Key::None, roles != Roles()},
                           {"Done", {}, Key::Enter}}) &&
           !shell.pressed(Key::Escape);
  }

 private:
  static void draw_frontier(Widgets& ui, const ProgramSearch& search, Roles& roles) {
    const ProgramFrontier& frontier = search.frontier;
    ui.label("The queue", 100);
    ui.dropdown("frontier", frontier.name.empty() ? "None was found" : frontier.name,
                "Or the stack, the heap or the recursive function", [&] {
                  for (const std::string& name : search.other_frontiers) {
                    ImGui::PushID(&name);
                    if (ui.choice(name)) roles = {name, std::nullopt, roles.tables};
                    ImGui::PopID();
                  }
                  if (search.other_frontiers.empty()) ui.choice("No other variable fits", false, false);
                });
    if (frontier.entries.empty()) return;
    ui.label("In its entries", 100);
    const Fields& sample = frontier.entries.back().fields;
    ui.dropdown("cell-fields", cell_fields_text(frontier.cell),
                "Which numbers in a queue entry are the row and the column", [&] {
                  const std::vector<CellFields> ways =
                      possible_cell_fields(sample.size, search.maze.grid.size());
                  list_rows(ways.size(), [&](std::size_t row) {
                    if (ui.choice(cell_fields_text(ways[row]), ways[row] == frontier.cell))
                      roles = {frontier.name, ways[row], roles.tables};
                    ui.name_last(fmt::format("cell-fields.{}", row));
                  });
                });
    ui.label("", 100);
    ui.note(fmt::format("Its last entry, {}, is then cell {}.", fields_text(sample, ", "),
                        coordinates(frontier.entries.back().cell)));
  }

  CodeSession& session_;
};

}  // namespace

void show_roles(Shell& shell, CodeSession& session) { shell.open<RolesDialog>(session); }

}  // namespace mazescope
