// Every dialog, by the function that opens it.
#pragma once

#include "app/editor/document.hpp"
#include "app/io/exports.hpp"
#include "app/io/importer.hpp"
#include "app/platform/window/desktop.hpp"
#include "app/storage/settings.hpp"
#include "app/ui/commands.hpp"
#include "app/ui/shell.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {

struct Option {
  std::string label;
  std::function<void()> action;  ///< May be empty.
  Key key = Key::None;           ///< The button with Enter is the primary one.
  bool enabled = true;
};

// In question.cpp: what all dialogs are made of, and the two that are nothing more.
/// A dialog whose state is all in `draw`, which returns false to close it. `width` is at scale 1.
void show_dialog(Shell& shell, double width, std::function<bool()> draw);
void dialog_title(Widgets& ui, std::string_view title);
/// The dialog's whole width from the cursor down.
Rect dialog_body(double height);
/// Draws a row of buttons at the right, and runs the action of the one chosen. Returns false if one was.
bool dialog_buttons(Shell& shell, const std::vector<Option>& options);
void ask(Shell& shell, const std::string& title, const std::string& text, const std::vector<Option>& options);
/// A message from the library, with a capital and a full stop.
std::string as_sentence(const std::string& message);
void tell(Shell& shell, const std::string& title, const std::string& cause);

/// The desktop's dialog if there is one, and otherwise our own. When saving, the name gets the
/// suggestion's extension unless it has that already.
void choose_file(Shell& shell, const FileQuestion& question, const std::function<void(const Path&)>& then);

// In size_dialogs.cpp.
/// A row of buttons with a picture of each tiling. `height` is at scale 1.
void tiling_buttons(Widgets& ui, Tiling& chosen, double height);
/// The rows and the columns, or the number of rings.
void size_fields(Widgets& ui, Tiling tiling, Cell& size, bool& wants_focus);
/// Two rows, for tunnels, floors and wraps. While there is an objection, it is greyed out and asks for none.
void link_fields(Widgets& ui, LinkRecipe& links, const std::string& objection, double label_width);
void show_new_maze(Shell& shell, Document& document);
void show_resize(Shell& shell, Document& document);
/// In booklet_dialog.cpp.
void show_booklet(Shell& shell, Exporter& exporter, Settings& settings, const Document& document,
                  const SuggestFile& suggest);
/// The preview of the importer's draft. If that seems to be a program, it offers to `debug` it.
void show_import(Shell& shell, Importer& importer, const TakeDraft& accept, const TakeDraft& debug);
/// Where the reader has found thin walls, the choice to make blocks of them.
void draw_blocks_setting(Widgets& ui, ReadOptions& options, const Import& import);
/// A labelled row of two numbers, each from 0 up to its `end`. Gives them if one has been changed.
std::optional<std::pair<int, int>> number_pair(Widgets& ui, const char* label, std::pair<int, int> values,
                                               std::pair<int, int> ends,
                                               std::pair<const char*, const char*> tooltips);
/// In picture_dialog.cpp: the same for a draft that has a scan. It offers to `save` the picture with its
/// route.
void show_picture_import(Shell& shell, Importer& importer, const TakeDraft& accept, const TakeDraft& save);

void show_export(Shell& shell, Exporter& exporter, Settings& settings,
                 const std::function<ExportSource()>& source, const SuggestFile& suggest);
// Both are for the Export dialog, just after it has opened.
void turn_export_to(Shell& shell, Purpose purpose);
void turn_export_to_table(Shell& shell, TableOf kind);
/// In export_settings.cpp: the dialog's right column.
void draw_export_settings(Widgets& ui, ExportRequest& request, const ExportSource& source, bool& shows_more);
using TakeProblem = std::function<void(const JudgeProblem&)>;
void show_problems(Shell& shell, const JudgeProblem* current, const TakeProblem& open_example,
                   const TakeProblem& use);

void show_command_palette(Shell& shell, const Commands& commands);
void show_manual(Shell& shell);
void show_shortcuts(Shell& shell, const Commands& commands);
void show_about(Shell& shell);

}  // namespace mazescope
