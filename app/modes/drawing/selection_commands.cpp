// The commands that work on a selection, and the clipboard's, which do when there is one.
#include "app/modes/drawing/drawing_panels.hpp"
#include "app/ui/file_actions.hpp"

namespace mazescope {

std::vector<Command> selection_commands(const Stage& stage, Workspace& workspace) {
  Drawing& drawing = workspace.drawing;
  const Canvas& canvas = stage.canvas;
  Selection& selection = drawing.selection;
  Shell& shell = stage.shell;
  const auto on_selection = [&](std::string_view id, std::string_view label, Chord chord,
                                std::function<void()> run) {
    return Command{id,    "Selection",    label,
                   chord, std::move(run), [&] { return selection.range() && !selection.is_dragging(); }};
  };
  const auto turn = [&](std::string_view id, std::string_view label, char key, Turn how) {
    return on_selection(id, label, bare(key), [&selection, how] { selection.turn(how); });
  };
  const auto nudge = [&](std::string_view id, std::string_view label, Key key, Direction way) {
    return repeating(
        on_selection(id, label, ctrl(key), [&selection, way] { selection.move_by(offset(way)); }));
  };
  const auto copy_selection = [&] {
    const CellRange range = *selection.range();
    if (!fits_clipboard(shell, static_cast<std::size_t>(range.rows()) * (range.cols() + 1))) return false;
    shell.host.set_clipboard(selection.copy());
    shell.notices.status = selection.splits_a_portal()
                               ? "Copied the selection, without the portal whose other end is outside"
                               : "Copied the selection";
    return true;
  };
  const auto paste = [&] {
    const std::string text = shell.host.clipboard();
    if (!selection.has_copied(text) || !drawing.objection_to_selecting().empty())
      return paste_maze(shell, workspace);
    drawing.choose(Tool::Select);
    selection.paste(canvas.pointer.hovered_cell());
  };
  const auto select_all = [&] {
    drawing.choose(Tool::Select);
    selection.select_all();
  };
  Command erase = on_selection("selection.delete", "Delete", {Key::Delete}, [&] { selection.erase(); });
  erase.other_chord = {Key::Backspace};
  return {
      unless([&] { return drawing.objection_to_selecting(); },
             {"selection.all", "Selection", "Select All", ctrl('A'), select_all}),
      on_selection("edit.cut", "Cut", ctrl('X'),
                   [&shell, &selection, copy_selection] {
                     if (!copy_selection()) return;
                     selection.erase();
                     if (selection.splits_a_portal())
                       shell.notices.status = "A portal was cut. Pasting brings back both its ends.";
                   }),
      {"edit.copy", "Selection", "Copy", ctrl('C'),
       [&workspace, &shell, &selection, copy_selection] {
         if (!selection.range()) return copy_as(shell, workspace.document.maze(), format_named("maze"), {});
         copy_selection();
       }},
      {"edit.paste", "Selection", "Paste", ctrl('V'), paste},
      erase,
      turn("selection.mirror", "Mirror Left to Right", 'X', Turn::MirrorSideways),
      turn("selection.flip", "Mirror Top to Bottom", 'Y', Turn::MirrorVertically),
      turn("selection.rotate", "Rotate Clockwise", 'Z', Turn::Clockwise),
      on_selection("selection.crop", "Crop to Selection", ctrl_shift('X'), [&] { selection.crop(); }),
      nudge("selection.up", "Move Up", Key::Up, Direction::Up),
      nudge("selection.right", "Move Right", Key::Right, Direction::Right),
      nudge("selection.down", "Move Down", Key::Down, Direction::Down),
      nudge("selection.left", "Move Left", Key::Left, Direction::Left),
  };
}

}  // namespace mazescope
