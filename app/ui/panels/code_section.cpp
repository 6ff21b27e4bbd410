#include "app/ui/panels.hpp"
#include "core/trace/narration.hpp"

namespace mazescope {

void draw_code_section(Shell& shell) {
  if (!section(shell, section_id::code)) return;
  Kit& kit = shell.kit;
  const Editor& editor = shell.editor;
  const std::optional<Frame> frame = editor.frame();
  const Algorithm& algorithm =
      frame ? frame->trace().algorithm() : editor.lab.panes[editor.focused_pane].algorithm_for(editor.maze());
  const std::vector<std::string> lines = pseudocode(algorithm, editor.maze().rule);
  const double height = kit.px(is_roomy(kit) ? 21 : 17);
  const Rect block = Kit::line(height * static_cast<double>(lines.size()));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const double top = block.min.y + height * static_cast<double>(i);
    const bool is_lit = frame && algorithm.code[i].role == current_role(*frame);
    if (is_lit)
      Kit::draw_box({{block.min.x, top}, {block.max.x, top + height}}, kit.theme->highlight, kit.px(4));
    kit.draw_text({block.min.x + kit.px(6), top + height / 2}, lines[i],
                  is_lit ? kit.theme->text : mix(kit.theme->dim, kit.theme->text, 0.3), Face::Mono);
  }
}

}  // namespace mazescope
