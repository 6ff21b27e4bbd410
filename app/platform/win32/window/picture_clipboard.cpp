#include "app/platform/window/desktop.hpp"

#include <stb_image.h>

#include "app/platform/win32/handle.hpp"
#include "core/base/error.hpp"

namespace mazescope {
namespace {

/// For the programs that take no PNG.
std::string bitmap_of(std::string_view png) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                            &width, &height, nullptr, 4),
      stbi_image_free);
  if (!pixels) throw Error("the picture is too large for the clipboard");
  const BITMAPINFOHEADER header{sizeof header, width, height, 1, 32, BI_RGB};
  std::string bitmap(reinterpret_cast<const char*>(&header), sizeof header);
  for (std::size_t row = height; row-- > 0;) {
    for (std::size_t at = row * width; at < (row + 1) * width; ++at) {
      for (const int channel : {2, 1, 0, 3}) bitmap += static_cast<char>(pixels.get()[4 * at + channel]);
    }
  }
  return bitmap;
}

bool offer(UINT format, std::string_view bytes) {
  HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes.size());
  if (memory == nullptr) return false;
  bytes.copy(static_cast<char*>(GlobalLock(memory)), bytes.size());
  GlobalUnlock(memory);
  if (SetClipboardData(format, memory) != nullptr) return true;
  GlobalFree(memory);
  return false;
}

/// The clipboard must be open.
std::string taken(UINT format) {
  HANDLE memory = GetClipboardData(format);
  const auto* bytes = static_cast<const char*>(memory != nullptr ? GlobalLock(memory) : nullptr);
  if (bytes == nullptr) return "";
  std::string copy(bytes, GlobalSize(memory));
  GlobalUnlock(memory);
  return copy;
}

/// The clipboard's bitmap lacks the header of a file, which says where the pixels begin.
std::string as_bitmap_file(const std::string& bitmap) {
  BITMAPINFOHEADER info{};
  if (bitmap.size() < sizeof info) return "";
  bitmap.copy(reinterpret_cast<char*>(&info), sizeof info);
  const DWORD colors = info.biClrUsed == 0 && info.biBitCount <= 8 ? 1 << info.biBitCount : info.biClrUsed;
  const DWORD masks = info.biCompression == BI_BITFIELDS && info.biSize == sizeof info ? 3 : 0;
  BITMAPFILEHEADER file{.bfType = 'B' | 'M' << 8};
  file.bfSize = sizeof file + bitmap.size();
  file.bfOffBits = sizeof file + info.biSize + 4 * (colors + masks);
  return std::string(reinterpret_cast<const char*>(&file), sizeof file) + bitmap;
}

}  // namespace

bool can_copy_pictures() { return true; }

void copy_picture(std::string_view png) {
  const std::string bitmap = bitmap_of(png);
  // The clipboard needs an owner, and keeps what it is given when that goes.
  const std::unique_ptr<HWND__, decltype(&DestroyWindow)> owner(
      CreateWindowW(L"STATIC", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr),
      DestroyWindow);
  if (!OpenClipboard(owner.get())) throw Error("another program is holding the clipboard");
  const bool is_copied =
      EmptyClipboard() && offer(RegisterClipboardFormatW(L"PNG"), png) && offer(CF_DIB, bitmap);
  CloseClipboard();
  if (!is_copied) throw Error("the clipboard did not take the picture");
}

std::string pasted_picture() {
  if (!OpenClipboard(nullptr)) return "";
  std::string picture = taken(RegisterClipboardFormatW(L"PNG"));
  if (picture.empty()) picture = as_bitmap_file(taken(CF_DIB));
  CloseClipboard();
  return picture;
}

}  // namespace mazescope
