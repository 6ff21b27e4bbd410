#include "app/platform/window/desktop.hpp"

#include "app/platform/win32/handle.hpp"
#include "core/base/error.hpp"

// It needs <windows.h> first.
#include <shellapi.h>

namespace mazescope {

bool can_open_in_desktop() { return true; }

void open_in_desktop(const Path& path) {
  constexpr INT_PTR largest_error_code = 32;
  // "open" would run a script, such as a maze that was exported as Python.
  const bool is_a_script = path.extension() == ".py" || path.extension() == ".js";
  const HINSTANCE result =
      ShellExecuteW(nullptr, is_a_script ? L"edit" : L"open", path.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (reinterpret_cast<INT_PTR>(result) <= largest_error_code)
    throw Error("Windows has no program that opens {}", path.filename().string());
}

}  // namespace mazescope
