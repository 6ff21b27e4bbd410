#include "app/platform/window/desktop_dialog.hpp"

#include <limits>

#include "app/platform/child.hpp"
#include "core/base/error.hpp"

namespace mazescope {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::string> command_for(const FileQuestion& question) {
  const bool prefers_kde = environment("XDG_CURRENT_DESKTOP").find("KDE") != std::string_view::npos;
  if (find_program("kdialog") && (prefers_kde || !find_program("zenity"))) {
    return {"kdialog", "--title", question.title, question.saves ? "--getsavefilename" : "--getopenfilename",
            question.suggestion};
  }
  std::vector<std::string> command{"zenity", "--file-selection", "--title=" + question.title,
                                   "--filename=" + question.suggestion.string()};
  if (question.saves) command.insert(command.end(), {"--save", "--confirm-overwrite"});
  return command;
}

}  // namespace

bool has_desktop_dialog() {
  return environment("MAZESCOPE_DIALOGS") != "builtin" && (find_program("zenity") || find_program("kdialog"));
}

std::optional<Path> ask_desktop_dialog(const FileQuestion& question, const Progress& progress) {
  Child child(command_for(question));
  child.wait(std::numeric_limits<double>::infinity(), progress);
  if (child.status() == 1) return std::nullopt;
  if (child.status() != 0 || !child.output().ends_with('\n'))
    throw Error("the file dialog failed: {}", describe_status(child.status()));
  return child.output().substr(0, child.output().size() - 1);
}

}  // namespace mazescope
