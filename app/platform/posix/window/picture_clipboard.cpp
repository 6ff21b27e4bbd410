#include "app/platform/window/desktop.hpp"

#include "app/platform/child.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::vector<std::string> clipboard_holder() {
  if (std::getenv("WAYLAND_DISPLAY") != nullptr && find_program("wl-copy"))
    return {"wl-copy", "--foreground", "--type", "image/png"};
  return {"xclip", "-quiet", "-selection", "clipboard", "-target", "image/png"};
}

}  // namespace

bool can_copy_pictures() { return find_program(clipboard_holder()[0]).has_value(); }

void copy_picture(std::string_view png) {
  static std::optional<Child> holder;  // The picture is on the clipboard for as long as this lives.
  const TemporaryFolder folder;
  write_file(folder.path() / "picture", png);
  holder.emplace(clipboard_holder(), ChildOptions{.input = folder.path() / "picture"});
  if (holder->wait(0.05) == Child::Event::Exited && holder->status() != 0)
    throw Error("{} failed: {}", clipboard_holder()[0], trim(holder->errors()));
}

std::string pasted_picture() {
  const std::vector<std::string> command =
      std::getenv("WAYLAND_DISPLAY") != nullptr && find_program("wl-paste")
          ? std::vector<std::string>{"wl-paste", "--type", "image/png"}
          : std::vector<std::string>{"xclip", "-out", "-selection", "clipboard", "-target", "image/png"};
  if (!find_program(command[0])) return "";
  Child paster(command);
  paster.end_input();
  return paster.wait(5) == Child::Event::Exited && paster.output().starts_with("\x89PNG") ? paster.output()
                                                                                          : "";
}

}  // namespace mazescope
