#include "app/debugger/mouse/mouse_program.hpp"

#include <fstream>

#include "app/platform/toolchain.hpp"
#include "core/base/parallel.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

namespace fs = std::filesystem;

/// A program may lie in a folder of thousands of downloads. So this takes only the nearest small files, those
/// with that extension first, and nothing that is hidden. It lists subfolders too.
std::vector<Path> files_under(const Path& folder, const Path& extension) {
  constexpr std::size_t most_files = 500;
  constexpr std::uintmax_t largest = 1 << 20;
  std::vector<Path> found;
  std::error_code unreadable;
  for (std::deque<Path> folders{Path()}; !folder.empty() && !folders.empty() && found.size() < most_files;
       folders.pop_front()) {
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder / folders.front(), unreadable),
                                             {});
    std::ranges::sort(entries, {}, [&](const auto& entry) {
      return std::pair(entry.path().extension() != extension, entry.path());
    });
    for (const fs::directory_entry& entry : entries) {
      const Path name = folders.front() / entry.path().filename();
      if (name.filename().string().starts_with('.') || found.size() == most_files) continue;
      const bool is_folder = entry.is_directory(unreadable);
      if (is_folder) folders.push_back(name);
      if (is_folder || (entry.is_regular_file(unreadable) && entry.file_size(unreadable) <= largest))
        found.push_back(name);
    }
  }
  return found;
}

Path folder_of(const Path& file) { return file.empty() ? Path() : fs::absolute(file).parent_path(); }

/// The words of the first line of code for which `accept` holds. Empty if there is none.
std::vector<std::string> line_where(const SourceText& text,
                                    const std::function<bool(std::span<const std::string_view>)>& accept) {
  for (int line = 1; line <= text.lines(); ++line) {
    if (const std::vector<std::string_view> words = text.words(line); accept(words))
      return {words.begin(), words.end()};
  }
  return {};
}

bool has_main(const Path& file) {
  constexpr std::array<std::string_view, 2> call{"main", "("};
  return !line_where({normalised_source(read_file(file)), false}, [&](auto words) {
            return !std::ranges::search(words, call).empty();
          }).empty();
}

void put_file(const Path& file, std::string_view text) {
  if (!(std::ofstream(file, std::ios::binary) << text << '\n' << std::flush))
    throw Error("cannot write {}", file.string());
}

}  // namespace

bool is_mouse_program(const Source& source, const Path& file) {
  const auto talks_to_mms = [](std::string_view code) {
    return has_any(code, {"wallFront", "mazeWidth", "API.moveForward", "API::moveForward"});
  };
  const Path folder = folder_of(file);
  return talks_to_mms(source.code) ||
         (problem_named_in(source) == nullptr &&
          std::ranges::any_of(files_under(folder, file.extension()), [&](const Path& other) {
            const bool is_of_its_kind =
                lowercase(other.stem().string()) == "api" && other.extension() == file.extension();
            return is_of_its_kind && fs::is_regular_file(folder / other) &&
                   talks_to_mms(read_file(folder / other));
          }));
}

MouseProgram::MouseProgram(Source source, const Path& file, const Progress& progress)
    : source_(std::move(source)), folder_(folder_of(file)), files_(files_under(folder_, file.extension())) {
  // A name that begins with a dash must not become an option.
  const std::string script = "./" + source_->name;
  std::optional<std::string> complaint;
  switch (source_->language) {
    case Language::Python: command_ = {python_program(), "-B", "-X", "utf8", script}; break;
    case Language::JavaScript:
      require_node();
      command_ = {"node", "--max-old-space-size=1024", script};
      break;
    case Language::Java: complaint = build_java(progress); break;
    case Language::C:
    case Language::Cpp:
      // Many people compile their C with g++.
      complaint = build_native(false, "-std=gnu++17", progress);
      if (complaint && !build_native(true, "-std=gnu++2a", progress)) complaint.reset();
  }
  if (complaint) throw Error("{} does not compile:\n{}", source_->name, trim(*complaint).substr(0, 4000));
}

std::optional<std::string> MouseProgram::use_tool(const CommandWords& command,
                                                  const Progress& progress) const {
  Child tool(command, {.folder = build_.path(), .temporary_folder = build_.path()});
  if (tool.wait(tool_time_limit, progress) != Child::Event::Exited)
    throw Error("{} did not finish", command[0]);
  return tool.status() == 0 ? std::nullopt : std::optional(tool.errors());
}

std::vector<Path> MouseProgram::other_sources(std::initializer_list<std::string_view> extensions) const {
  std::vector<Path> found;
  for (const Path& file : files_) {
    if (std::ranges::count(extensions, lowercase(file.extension().string())) > 0 && file != source_->name &&
        fs::is_regular_file(folder_ / file) && !has_main(folder_ / file))
      found.push_back(folder_ / file);
  }
  return found;
}

/// The other sources go into a library, from which the linker takes only what the program needs. So one that
/// is unused may be broken, or repeat another.
std::optional<std::string> MouseProgram::build_native(bool all_as_cpp, const char* standard,
                                                      const Progress& progress) {
  put_file(build_.path() / source_->name, source_->code);
  std::vector<Path> sources = other_sources({".c", ".cpp", ".cc", ".cxx"});
  sources.insert(sources.begin(), Path(".") / source_->name);
  // Without optimisation, as people build for mms: a function with no `return` then still returns.
  CommandWords options{"-w", "-O0", "-fpermissive", "-fcommon"};
  if (!folder_.empty())
    options = options + CommandWords{"-iquote",        folder_.string(), "-idirafter",
                                     folder_.string(), "-idirafter",     (folder_ / "../include").string()};
  for (const Path& file : files_) {
    if (fs::is_directory(folder_ / file))
      options = options + CommandWords{"-idirafter", (folder_ / file).string()};
  }
  const auto is_c = [&](std::size_t i) {
    return !all_as_cpp && (i == 0 ? source_->language == Language::C : sources[i].extension() == ".c");
  };
  std::vector<std::optional<std::string>> complaints(sources.size());
  share_among_cores(sources.size(), [&](Tasks& tasks) {
    while (const auto task = tasks.take()) {
      const CommandWords compiler = is_c(*task) ? c_compiler() + CommandWords{"-std=gnu17", "-x", "c"}
                                                : cpp_compiler() + CommandWords{standard, "-x", "c++"};
      complaints[*task] = use_tool(
          compiler + options + CommandWords{"-c", sources[*task].string(), "-o", fmt::format("{}.o", *task)},
          progress.quiet());
      if (*task == 0 && complaints[0]) tasks.abandon();
    }
  });
  if (complaints[0]) return complaints[0];
  const std::string library = all_as_cpp ? "all-cpp.a" : "others.a";
  CommandWords archiving{"ar", "rcs", library};
  bool has_cpp = !is_c(0);
  for (std::size_t i = 1; i < sources.size(); ++i) {
    if (!complaints[i]) archiving.push_back(fmt::format("{}.o", i));
    has_cpp = has_cpp || (!complaints[i] && !is_c(i));
  }
  require_program("ar", "binutils");
  if (auto complaint = use_tool(archiving, progress)) return complaint;
  command_ = {(build_.path() / ("mouse" + toolchain().executable_suffix)).string()};
  const auto complaint = use_tool((has_cpp ? cpp_compiler() : c_compiler()) +
                                      CommandWords{"0.o", library, "-Wl,--allow-multiple-definition",
                                                   "-pthread", "-lm", "-o", command_[0]},
                                  progress);
  const auto broken = std::ranges::find_if(complaints, [](const auto& one) { return one.has_value(); });
  return complaint && broken != complaints.end() ? *broken : complaint;
}

std::optional<std::string> MouseProgram::build_java(const Progress& progress) {
  require_jdk();
  const std::vector<std::string> declaration =
      line_where(source_->text(), [](auto words) { return !words.empty() && words[0] == "package"; });
  std::string package;
  Path root = folder_;
  for (const std::string& word : declaration | std::views::drop(1) |
                                     std::views::take_while([](const auto& one) { return one != ";"; })) {
    package += word;
    if (word != ".") root = root.parent_path();
  }
  // Pasted text has no name of its own, and javac insists on that of the public class.
  std::string name = Path(source_->name).stem().string();
  const auto heading = line_where(source_->text(), [](auto words) {
    return std::ranges::count(words, "class") > 0 && words[0] == "public" && words.back() != "class";
  });
  if (folder_.empty() && !heading.empty()) name = std::ranges::find(heading, "class")[1];
  put_file(build_.path() / (name + ".java"), source_->code);
  command_ = {"java",
              "-Xmx1g",
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-cp",
              build_.path().string(),
              package.empty() ? name : package + "." + name};
  CommandWords javac{"javac",
                     "-J-XX:TieredStopAtLevel=1",
                     "-encoding",
                     "UTF-8",
                     "-proc:none",
                     "-nowarn",
                     "-d",
                     ".",
                     "-sourcepath",
                     root.string(),
                     "./" + name + ".java"};
  if (!use_tool(javac, progress)) return std::nullopt;
  // javac finds a class by itself only in the folder of its package, and in a file of its name.
  for (const Path& other : other_sources({".java"})) javac.push_back(other.string());
  return use_tool(javac, progress);
}

std::unique_ptr<Child> MouseProgram::start(const Path& scratch) const {
  if (!source_)
    return std::make_unique<Child>(command_, ChildOptions{.limited = true, .limits_memory = false});
  std::error_code unreadable;
  for (const Path& file : files_) {
    if (file == source_->name) continue;
    fs::is_directory(folder_ / file, unreadable) ? fs::create_directory(scratch / file, unreadable)
                                                 : fs::copy_file(folder_ / file, scratch / file, unreadable);
  }
  put_file(scratch / source_->name, source_->code);
  // These two reserve far more than they use, and limit themselves.
  const bool limits_itself = source_->language == Language::Java || source_->language == Language::JavaScript;
  return std::make_unique<Child>(
      command_, ChildOptions{.folder = scratch, .limited = true, .limits_memory = !limits_itself});
}

}  // namespace mazescope
