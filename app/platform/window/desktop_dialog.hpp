// The desktop's own file dialog, through zenity or kdialog.
#pragma once

#include <optional>

#include "app/platform/files.hpp"

namespace mazescope {

struct FileQuestion {
  std::string title;
  Path suggestion;  ///< The folder to start in, with a name if saving.
  bool saves = false;
};

/// False if neither program is installed, or MAZESCOPE_DIALOGS is "builtin".
bool has_desktop_dialog();

/// Blocks until the user answers. Nothing if they cancel; throws an Error if the program fails.
std::optional<Path> ask_desktop_dialog(const FileQuestion& question, const Progress& progress);

}  // namespace mazescope
