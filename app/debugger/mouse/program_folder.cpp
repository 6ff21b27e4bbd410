#include "app/debugger/mouse/program_folder.hpp"

#include <deque>
#include <fstream>

#include "app/platform/child.hpp"
#include "core/base/words.hpp"

namespace mazescope {

/// A program may lie among thousands of downloads, or beside a collection of mazes. So this takes only the
/// nearest small files, and none that is hidden. Other files never crowd out the sources.
ProgramFolder::ProgramFolder(const Path& main_file) {
  namespace fs = std::filesystem;
  constexpr std::size_t most_of_a_kind = 500;
  constexpr std::uintmax_t largest = 1 << 20;
  const std::vector<std::string_view> source_extensions =
      split_words(".c .cpp .cc .cxx .h .hpp .java .js .cjs .mjs .py");
  if (main_file.empty()) return;
  path_ = fs::absolute(main_file).parent_path();
  std::array<std::size_t, 2> taken{};  // Of other files, and of sources.
  std::error_code unreadable;
  for (std::deque<Path> waiting{Path()}; !waiting.empty(); waiting.pop_front()) {
    std::vector<fs::directory_entry> entries(fs::directory_iterator(path_ / waiting.front(), unreadable), {});
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
      const Path name = waiting.front() / entry.path().filename();
      if (name.filename().string().starts_with('.') || name == main_file.filename()) continue;
      if (entry.is_directory(unreadable) && folders_.size() < most_of_a_kind)
        waiting.push_back(folders_.emplace_back(name));
      if (entry.is_regular_file(unreadable) && entry.file_size(unreadable) <= largest &&
          ++taken.at(std::ranges::count(source_extensions, lowercase(name.extension().string()))) <=
              most_of_a_kind)
        files_.push_back(name);
    }
  }
}

std::vector<Path> ProgramFolder::files_with(std::initializer_list<std::string_view> extensions) const {
  std::vector<Path> found;
  std::ranges::copy_if(files_, std::back_inserter(found), [&](const Path& file) {
    return std::ranges::count(extensions, lowercase(file.extension().string())) > 0;
  });
  return found;
}

void ProgramFolder::copy_into(const Path& folder) const {
  std::error_code unreadable;
  for (const Path& name : folders_) std::filesystem::create_directory(folder / name, unreadable);
  for (const Path& name : files_) std::filesystem::copy_file(path_ / name, folder / name, unreadable);
}

BuildFolder::Outcome BuildFolder::run(const CommandWords& tool, const Progress& progress) const {
  Child child(tool, {.folder = path(), .temporary_folder = path()});
  if (child.wait(tool_time_limit, progress) != Child::Event::Exited)
    throw Error("{} did not finish", tool[0]);
  return {child.status() != 0, child.output(), child.errors()};
}

void put_source(const Path& file, const Source& source) {
  if (!(std::ofstream(file, std::ios::binary) << source.code << '\n' << std::flush))
    throw Error("cannot write {}", file.string());
}

void fail_to_compile(const Source& source, std::string_view complaint) {
  throw Error("{} does not compile:\n{}", source.name, trim(complaint).substr(0, 4000));
}

}  // namespace mazescope
