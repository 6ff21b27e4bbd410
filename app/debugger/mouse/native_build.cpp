// Builds a C or C++ mouse. Its folder often holds other programs, old copies and broken drafts. So this links
// only the sources that define what the program uses, and goes into subfolders only as deep as it must.
#include <map>
#include <set>

#include "app/debugger/mouse/program_folder.hpp"
#include "app/platform/toolchain.hpp"
#include "core/base/parallel.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

class NativeBuild {
 public:
  NativeBuild(const Source& source, const ProgramFolder& folder, const BuildFolder& build,
              const Progress& progress, bool is_all_cpp)
      : source_(source), folder_(folder), build_(build), progress_(progress), is_all_cpp_(is_all_cpp) {
    if (!folder.path().empty())
      options_ = options_ + CommandWords{"-iquote", folder.path().string(), "-idirafter",
                                         (folder.path() / "../include").string()};
    std::set<Path> header_folders;
    for (const Path& header : folder.files_with({".h", ".hpp"})) {
      // It may be included with the name of its own folder.
      for (const Path& place : {header.parent_path(), header.parent_path().parent_path()}) {
        if (header_folders.insert(place).second)
          options_ = options_ + CommandWords{"-idirafter", (folder.path() / place).string()};
      }
    }
  }

  /// Gives the compiler's complaint. Nothing if it has made the program.
  std::optional<std::string> make(const Path& program) {
    units_.push_back(compile(source_.name, 0));
    if (!units_[0].complaint.empty()) return units_[0].complaint;
    if (!units_[0].defines.contains("main"))
      throw Error("{} has no main; give the file that has", source_.name);
    const std::vector<Path> sources = folder_.files_with({".c", ".cpp", ".cc", ".cxx"});
    BuildFolder::Outcome linked;
    for (auto next = sources.begin();;) {
      const auto end = std::find_if(next, sources.end(),
                                    [&](const Path& file) { return depth_of(file) > depth_of(*next); });
      compile_all({std::exchange(next, end), end});
      linked = link(program);
      if (!linked.has_failed) return std::nullopt;
      if (next == sources.end()) break;
    }
    const auto broken =
        std::ranges::find_if(units_, [](const Unit& unit) { return !unit.complaint.empty(); });
    if (broken != units_.end()) return broken->complaint;
    return linked.errors +
           "\nIt is linked with the sources in its folder and subfolders that have no main. For anything "
           "else, build it yourself, and give `mazescope mouse` the command after --";
  }

 private:
  struct Unit {
    Path file;
    std::string object;
    bool is_c;
    std::string complaint;  // Empty if it compiles.
    std::set<std::string> uses;
    std::map<std::string, bool> defines;  // Each name, and whether no other unit may define it too.
  };

  static std::ptrdiff_t depth_of(const Path& file) { return std::distance(file.begin(), file.end()); }

  /// Number 0 is the main file, whose text may not have been saved.
  Unit compile(const Path& file, std::size_t number) const {
    Unit unit{file, fmt::format("{}.o", number),
              !is_all_cpp_ && (number == 0 ? source_.language == Language::C : file.extension() == ".c")};
    const CommandWords compiler =
        unit.is_c ? c_compiler() + CommandWords{"-std=gnu17", "-x", "c"}
                  : cpp_compiler() + CommandWords{is_all_cpp_ ? "-std=gnu++2a" : "-std=gnu++17", "-x", "c++"};
    const Path place = (number == 0 ? Path(".") : folder_.path()) / file;
    const BuildFolder::Outcome built = build_.run(
        compiler + options_ + CommandWords{"-c", place.string(), "-o", unit.object}, progress_.quiet());
    if (built.has_failed) {
      unit.complaint = built.errors + "\n";
      return unit;
    }
    // Each line is a name and a letter for its kind, as in "solve T 0 1a".
    const BuildFolder::Outcome symbols = build_.run({"nm", "-g", "-P", unit.object}, progress_.quiet());
    for (const std::string_view line : split(symbols.output, '\n')) {
      const std::vector<std::string_view> words = split_words(line);
      if (words.size() < 2) continue;
      words[1] == "U" ? void(unit.uses.emplace(words[0]))
                      : void(unit.defines.emplace(words[0], words[1] == "T"));
    }
    return unit;
  }

  void compile_all(std::span<const Path> files) {
    const std::size_t first = units_.size();
    units_.resize(first + files.size());
    share_among_cores(files.size(), [&](Tasks& tasks) {
      while (const auto task = tasks.take()) units_[first + *task] = compile(files[*task], first + *task);
    });
  }

  /// "solver - Copy.c" must not stand in for a solver.c that has a mistake.
  bool is_copy_of_a_broken_one(const Unit& unit) const {
    return std::ranges::any_of(units_, [&](const Unit& other) {
      return !other.complaint.empty() && depth_of(other.file) <= depth_of(unit.file) &&
             has_any(unit.file.stem().string(), {other.file.stem().string()});
    });
  }

  /// The nearest. Null for a name of the standard library.
  const Unit* unit_defining(const std::string& name) const {
    const Unit* found = nullptr;
    for (const Unit& unit : units_) {
      if (!unit.defines.contains(name) || unit.defines.contains("main") || is_copy_of_a_broken_one(unit))
        continue;
      if (found == nullptr) {
        found = &unit;
      } else if (depth_of(unit.file) == depth_of(found->file) && unit.defines.at(name) &&
                 found->defines.at(name) &&
                 read_file(folder_.path() / unit.file) != read_file(folder_.path() / found->file)) {
        throw Error("{} and {} both define {}, which {} uses; move one out of its folder",
                    found->file.string(), unit.file.string(), name, source_.name);
      }
    }
    return found;
  }

  BuildFolder::Outcome link(const Path& program) const {
    std::vector<const Unit*> needed{units_.data()};
    CommandWords objects;
    for (std::size_t i = 0; i < needed.size(); ++i) {
      objects.push_back(needed[i]->object);
      for (const std::string& name : needed[i]->uses) {
        if (std::ranges::any_of(needed, [&](const Unit* unit) { return unit->defines.contains(name); }))
          continue;
        if (const Unit* unit = unit_defining(name)) needed.push_back(unit);
      }
    }
    return build_.run(
        (std::ranges::all_of(needed, &Unit::is_c) ? c_compiler() : cpp_compiler()) + objects +
            CommandWords{"-Wl,--allow-multiple-definition", "-pthread", "-lm", "-o", program.string()},
        progress_);
  }

  const Source& source_;
  const ProgramFolder& folder_;
  const BuildFolder& build_;
  const Progress& progress_;
  bool is_all_cpp_;
  // Without optimisation, as people build for mms: a function with no `return` then still returns.
  CommandWords options_{"-w", "-O0", "-fpermissive", "-fcommon"};
  std::vector<Unit> units_;
};

}  // namespace

CommandWords native_build(const Source& source, const ProgramFolder& folder, const BuildFolder& build,
                          const Progress& progress) {
  require_program("nm", "binutils");
  put_source(build.path() / source.name, source);
  const Path program = build.path() / ("mouse" + toolchain().executable_suffix);
  const std::optional<std::string> complaint =
      NativeBuild(source, folder, build, progress, false).make(program);
  // Many people compile their C with g++, and a few need C++20.
  if (complaint && NativeBuild(source, folder, build, progress, true).make(program))
    fail_to_compile(source, *complaint);
  return {program.string()};
}

}  // namespace mazescope
