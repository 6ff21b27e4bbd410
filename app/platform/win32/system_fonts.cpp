#include "app/platform/system_fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <array>
#include <vector>

#include "app/platform/win32/handle.hpp"

namespace mazescope {
namespace {

/// Those of the user interface come first: for most scripts, and then for Korean, Chinese and Japanese.
std::vector<std::string> font_files() {
  std::array<wchar_t, MAX_PATH> text{};
  GetWindowsDirectoryW(text.data(), text.size());
  const std::filesystem::path folder = std::filesystem::path(text.data()) / "Fonts";
  std::vector<std::string> files;
  for (const char* name : {"segoeui.ttf", "malgun.ttf", "msyh.ttc", "YuGothR.ttc"})
    files.push_back((folder / name).string());
  HKEY key = nullptr;
  if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ,
                    &key) != ERROR_SUCCESS)
    return files;
  for (DWORD index = 0;; ++index) {
    std::array<wchar_t, 1024> name{};
    DWORD name_size = name.size();
    DWORD text_size = sizeof text - sizeof(wchar_t);
    text = {};
    const LSTATUS status = RegEnumValueW(key, index, name.data(), &name_size, nullptr, nullptr,
                                         reinterpret_cast<BYTE*>(text.data()), &text_size);
    if (status == ERROR_SUCCESS) files.push_back((folder / text.data()).string());
    if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
  }
  RegCloseKey(key);
  return files;
}

}  // namespace

/// Windows's colour emoji have plain outlines too.
std::optional<std::pair<std::string, int>> system_font_with(char32_t character, bool /*or_in_color*/) {
  static const std::vector<std::string> files = font_files();
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return std::nullopt;
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> release(library, FT_Done_FreeType);
  for (const std::string& file : files) {
    FT_Face face = nullptr;
    if (FT_New_Face(library, file.c_str(), 0, &face) != 0) continue;
    const bool has_it = FT_IS_SCALABLE(face) && FT_Get_Char_Index(face, character) != 0;
    FT_Done_Face(face);
    if (has_it) return std::pair(file, 0);
  }
  return std::nullopt;
}

}  // namespace mazescope
