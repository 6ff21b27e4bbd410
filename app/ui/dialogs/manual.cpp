// Shows the pages of docs/, which are built into the program. It reads only the Markdown that they use.
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/embed.hpp"
#include "core/base/words.hpp"

MAZESCOPE_EMBED(start_page, MAZESCOPE_ASSETS "/../docs/start.md")
MAZESCOPE_EMBED(window_page, MAZESCOPE_ASSETS "/../docs/window.md")
MAZESCOPE_EMBED(sharing_page, MAZESCOPE_ASSETS "/../docs/sharing.md")
MAZESCOPE_EMBED(teaching_page, MAZESCOPE_ASSETS "/../docs/teaching.md")
MAZESCOPE_EMBED(puzzles_page, MAZESCOPE_ASSETS "/../docs/puzzles.md")
MAZESCOPE_EMBED(algorithms_page, MAZESCOPE_ASSETS "/../docs/algorithms.md")
MAZESCOPE_EMBED(robots_page, MAZESCOPE_ASSETS "/../docs/robots.md")
MAZESCOPE_EMBED(pictures_page, MAZESCOPE_ASSETS "/../docs/pictures.md")
MAZESCOPE_EMBED(check_page, MAZESCOPE_ASSETS "/../docs/check.md")
MAZESCOPE_EMBED(problems_page, MAZESCOPE_ASSETS "/../docs/problems.md")
MAZESCOPE_EMBED(command_line_page, MAZESCOPE_ASSETS "/../docs/command-line.md")
MAZESCOPE_EMBED(formats_page, MAZESCOPE_ASSETS "/../docs/formats.md")

namespace mazescope {
namespace {

struct ManualBlock {
  enum class Kind : std::uint8_t { Heading, Paragraph, ListItem, Code, Table };
  Kind kind;
  std::string text;
  std::vector<std::vector<std::string>> rows;
};

/// A link keeps its words, and code and bold type lose their marks.
std::string without_markup(std::string_view marked) {
  std::string text = replaced(replaced(marked, "`", ""), "**", "");
  for (std::size_t close = text.find("]("); close != std::string::npos; close = text.find("](", close)) {
    const std::size_t open = text.rfind('[', close);
    text.erase(close, text.find(')', close) + 1 - close).erase(open, 1);
  }
  return text;
}

std::vector<std::string> table_row(std::string_view line) {
  const std::string inside = replaced(line.substr(1, line.size() - 2), "\\|", "\t");
  std::vector<std::string> cells;
  for (const std::string_view cell : split(inside, '|'))
    cells.push_back(without_markup(trim(replaced(cell, "\t", "|"))));
  return cells;
}

std::vector<ManualBlock> read_page(std::string_view page) {
  using enum ManualBlock::Kind;
  std::vector<ManualBlock> blocks;
  bool is_in_code = false;
  bool continues = false;
  for (const std::string_view line : split(page, '\n')) {
    if (trim(line).starts_with("```")) {
      is_in_code = !is_in_code;
      if (is_in_code) blocks.push_back({Code});
    } else if (is_in_code) {
      blocks.back().text.append(line).append("\n");
    } else if (line.starts_with('#')) {
      blocks.push_back({Heading, std::string(line.substr(line.find(' ') + 1))});
    } else if (line.starts_with('|')) {
      if (!continues) blocks.push_back({Table});
      if (!line.starts_with("|-")) blocks.back().rows.push_back(table_row(line));
    } else if (line.starts_with("- ") || (line.size() > 2 && line.substr(1, 2) == ". ")) {
      blocks.push_back({ListItem, std::string(line)});
    } else if (!line.empty() && !line.starts_with("![")) {
      continues ? void(blocks.back().text.append(" ").append(trim(line)))
                : blocks.push_back({Paragraph, std::string(line)});
    }
    continues = !line.empty();
  }
  for (ManualBlock& block : blocks) {
    if (block.kind != Code) block.text = without_markup(block.text);
  }
  return blocks;
}

void draw_manual_table(Widgets& ui, const std::vector<std::vector<std::string>>& rows) {
  ImGui::PushID(&rows);
  if (ImGui::BeginTable("table", static_cast<int>(rows[0].size()),
                        ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingStretchProp)) {
    for (std::size_t column = 0; column < rows[0].size(); ++column) {
      std::size_t longest = 0;
      for (const auto& row : rows) longest = std::max(longest, row.at(column).size());
      ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch,
                              std::clamp(static_cast<float>(longest + 6), 16.0F, 70.0F));
    }
    for (const auto& row : rows) {
      for (const std::string& cell : row) {
        ImGui::TableNextColumn();
        ui.text(cell, &row == rows.data() ? ui.theme->dim : ui.theme->text, Face::Small);
      }
    }
    ImGui::EndTable();
  }
  ImGui::PopID();
}

void draw_manual_block(Widgets& ui, const ManualBlock& block) {
  switch (block.kind) {
    case ManualBlock::Kind::Heading:
      ui.gap(4);
      return ui.text(block.text, mix(ui.theme->accent, ui.theme->text, 0.4), Face::Bold);
    case ManualBlock::Kind::Paragraph: return ui.text(block.text);
    case ManualBlock::Kind::ListItem:
      ui.text(block.text[0] == '-' ? "·" : block.text.substr(0, 2), ui.theme->dim);
      ImGui::SameLine(static_cast<float>(ui.px(40)));
      return ui.text(block.text.substr(block.text.find(' ') + 1));
    case ManualBlock::Kind::Code: return ui.text(block.text, ui.theme->dim, Face::Mono);
    case ManualBlock::Kind::Table: return draw_manual_table(ui, block.rows);
  }
}

class Manual : public Dialog {
 public:
  Manual() {
    for (const std::string_view page :
         {start_page(), window_page(), teaching_page(), sharing_page(), puzzles_page(), algorithms_page(),
          robots_page(), pictures_page(), check_page(), problems_page(), command_line_page(), formats_page()})
      pages_.push_back(read_page(page));
  }

  double width() const override { return 980; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Manual");
    const Rect body = dialog_body(ImGui::GetIO().DisplaySize.y - ui.px(170));
    const Rect page{body.min + Point{ui.px(232), 0}, body.max};
    shell.move_selection(shown_, pages_.size());
    region("pages", {body.min, {page.min.x - ui.px(12), body.max.y}}, {ui.px(6), ui.px(4)},
           [&] { draw_titles(ui); });
    ui.draw_well(page);
    // Each page keeps its own place.
    ImGui::PushID(static_cast<int>(shown_));
    scrolling_region("page", page, {ui.px(18), ui.px(6)}, [&] {
      for (const ManualBlock& block : pages_[shown_]) {
        draw_manual_block(ui, block);
        ui.gap(0);
      }
      if (const int way = shell.way_pressed(Key::PageUp, Key::PageDown); way != 0)
        ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(way * page.height() * 0.85));
    });
    ImGui::PopID();
    return dialog_buttons(shell, {{"Close", {}, Key::Enter}}) && !shell.pressed(Key::Escape);
  }

 private:
  void draw_titles(Widgets& ui) {
    for (std::size_t page = 0; page < pages_.size(); ++page) {
      if (ui.named_choice(fmt::format("manual.{}", page), pages_[page][0].text, page == shown_))
        shown_ = page;
    }
    ui.gap(8);
    ui.note("Up and Down choose a page. Page Up and Page Down scroll it.");
  }

  std::vector<std::vector<ManualBlock>> pages_;
  std::size_t shown_ = 0;
};

}  // namespace

void show_manual(Shell& shell) { shell.reopen<Manual>(); }

}  // namespace mazescope
