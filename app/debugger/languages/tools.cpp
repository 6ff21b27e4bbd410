#include "app/debugger/languages/tools.hpp"

#include "app/platform/child.hpp"
#include "app/platform/toolchain.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// The variable may hold options too, as for make.
CommandWords compiler_for(const char* variable, const std::string& usual, const char* other,
                          const std::string& package) {
  const char* chosen = std::getenv(variable);
  CommandWords words{!find_program(usual) && find_program(other) ? other : usual};
  if (chosen != nullptr && !trim(chosen).empty()) {
    const std::vector<std::string_view> parts = split_words(chosen);
    std::error_code unknown;
    words = std::filesystem::exists(chosen, unknown) ? CommandWords{chosen}
                                                     : CommandWords(parts.begin(), parts.end());
  }
  require_program(words[0], package + toolchain().compiler_source);
  return words;
}

}  // namespace

void require_program(std::string_view program, std::string_view package) {
  if (!Path(program).has_parent_path() && !find_program(program))
    throw Error("cannot start {}: it is not on the PATH. Install {}", program, package);
}

CommandWords c_compiler() { return compiler_for("CC", "gcc", "clang", "a C compiler such as gcc, "); }
CommandWords cpp_compiler() { return compiler_for("CXX", "g++", "clang++", "a C++ compiler such as g++, "); }

std::string python_program() {
  const std::vector<std::string>& names = toolchain().pythons;
  // Windows has stand-ins of these names, which only point to its store.
  const auto works = [](const std::string& name) {
    Child python({name, "-X", "utf8", "-c", ""});
    return python.wait(60) == Child::Event::Exited && python.status() == 0;
  };
  for (const std::string& name : names) {
    if (find_program(name) && (names.size() == 1 || works(name))) return name;
  }
  throw Error("cannot start {}: it is not on the PATH. Install Python 3.9 or later, {}", names[0],
              toolchain().python_source);
}

void require_jdk() {
  for (const char* program : {"javac", "java"})
    require_program(program, "a JDK of version 11 or later, " + toolchain().jdk_source);
}

void require_node() { require_program("node", "Node.js 14 or later"); }

}  // namespace mazescope
