// Builds a Java mouse, which may be in a package.
#include "app/debugger/mouse/program_folder.hpp"

namespace mazescope {
namespace {

/// What follows those words on the first line of code that has them, up to any semicolon.
std::optional<std::vector<std::string>> words_after(const SourceText& text,
                                                    std::initializer_list<std::string_view> sought) {
  for (int line = 1; line <= text.lines(); ++line) {
    const std::vector<std::string_view> words = text.words(line);
    if (const auto found = std::ranges::search(words, sought); !found.empty())
      return std::vector<std::string>(found.end(), std::find(found.end(), words.end(), ";"));
  }
  return std::nullopt;
}

}  // namespace

CommandWords java_build(const Source& source, const ProgramFolder& folder, const BuildFolder& build,
                        const Progress& progress) {
  require_jdk();
  const SourceText text = source.text();
  std::string package;
  Path root = folder.path();
  for (const std::string& word : words_after(text, {"package"}).value_or(std::vector<std::string>())) {
    package += word;
    if (word != ".") root = root.parent_path();
  }
  // Pasted text has no name of its own, and javac insists on that of the public class.
  std::string name = Path(source.name).stem().string();
  if (const auto heading = words_after(text, {"public", "class"});
      folder.path().empty() && heading && !heading->empty())
    name = heading->front();
  put_source(build.path() / (name + ".java"), source);
  CommandWords javac =
      CommandWords{"javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none"} +
      CommandWords{"-d", ".", "-sourcepath", root.string(), "./" + name + ".java"};
  if (build.run(javac, progress).has_failed) {
    // javac finds a class by itself only in the folder of its package, and in a file of its name.
    for (const Path& other : folder.files_with({".java"})) {
      if (!words_after(read_source(folder.path() / other).text(), {"void", "main", "("}))
        javac.push_back((folder.path() / other).string());
    }
    if (const BuildFolder::Outcome built = build.run(javac, progress); built.has_failed)
      fail_to_compile(source, built.errors);
  }
  return CommandWords{"java", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData"} +
         CommandWords{"-cp", build.path().string(), package.empty() ? name : package + "." + name};
}

}  // namespace mazescope
