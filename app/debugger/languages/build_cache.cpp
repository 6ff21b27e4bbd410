#include "app/debugger/languages/build_cache.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/platform/child.hpp"
#include "core/base/error.hpp"

namespace mazescope {

std::optional<Path> cached_folder(std::string_view kind, std::string_view key, std::size_t most,
                                  const std::function<bool(const Path&)>& build) {
  namespace fs = std::filesystem;
  const Path shelf = cache_folder() / kind;
  Path folder = shelf / fmt::format("{:016x}", std::hash<std::string_view>()(key));
  try {
    create_private_folders(shelf);
  } catch (const Error&) {
    return std::nullopt;
  }
  try {
    if (!fs::exists(folder)) {
      // Whoever finds another build under way does without.
      const FileLock lock = try_to_lock(shelf.string() + ".lock");
      if (!lock || fs::exists(folder)) return std::nullopt;
      const Path unfinished = shelf / "unfinished";
      fs::remove_all(unfinished);
      std::vector<Path> others(fs::directory_iterator(shelf), {});
      std::ranges::sort(others, std::greater(), [](const Path& other) { return fs::last_write_time(other); });
      for (std::size_t i = most - 1; i < others.size(); ++i) fs::remove_all(others[i]);
      fs::create_directory(unfinished);
      if (!build(unfinished)) return std::nullopt;
      fs::rename(unfinished, folder);
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now());
  } catch (const fs::filesystem_error&) {
    return std::nullopt;
  }
  return folder;
}

std::string identity_of(const std::string& program) {
  std::error_code unknown;
  const Path file = std::filesystem::canonical(find_program(program).value_or(program), unknown);
  return file.string() + stamp_of(file);
}

}  // namespace mazescope
