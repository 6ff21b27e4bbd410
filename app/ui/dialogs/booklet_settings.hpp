// The columns of settings in the dialog that makes a booklet.
#pragma once

#include "app/editor/book_draft.hpp"
#include "app/editor/document.hpp"
#include "app/ui/shell.hpp"

namespace mazescope {

/// New mazes, or the user's own. Those are looked for in `folder` first.
void draw_choice_of_mazes(Shell& shell, BookDraft& draft, const Document& document, const Path& folder);
void draw_choice_of_pages(Widgets& ui, BookRequest& request, bool& saves_mazes, bool& wants_focus);
/// Its difficulty, and the ways to change it alone.
void draw_selected_maze(Widgets& ui, BookDraft& draft);

}  // namespace mazescope
