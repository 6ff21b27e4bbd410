// What the desktop offers beyond GLFW: file dialogs, pictures on the clipboard, and opening files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/platform/files.hpp"

namespace mazescope {

struct FileQuestion {
  std::string title;
  Path suggestion;  ///< The folder to start in, with a name if saving.
  bool saves = false;
};

bool has_desktop_dialog();

/// Blocks until the user answers. Nothing if they cancel; throws an Error if the dialog fails.
std::optional<Path> ask_desktop_dialog(const FileQuestion& question, const Progress& progress);

bool can_open_in_desktop();
/// Opens a file or a folder in the user's program for it, which may outlive ours. Throws an Error if that
/// cannot be started.
void open_in_desktop(const Path& path);

bool can_copy_pictures();
/// Puts a PNG on the clipboard, where GLFW carries only text. Throws an Error if that fails.
void copy_picture(std::string_view png);
/// The bytes of a picture file with what is on the clipboard. Empty if that is no picture.
std::string pasted_picture();

}  // namespace mazescope
