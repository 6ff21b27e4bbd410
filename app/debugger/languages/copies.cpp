// Writes copies.cpp: many versions of a C or C++ solution in one program, each in a namespace of its own. For
// each run, the program calls the one whose place among them is in copy.txt.
#include "app/debugger/fixes/syntax.hpp"
#include "app/debugger/languages/c_family.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Only the real main may leave out its return.
std::string with_a_return_from_main(const std::string& code) {
  const Source source{"", code, Language::Cpp};
  const Syntax syntax(source);
  for (int i = 0; i < syntax.size(); ++i) {
    const int body = syntax.word(i + 1).partner + 1;
    if (syntax[i] == "main" && syntax[body] == "{" && syntax.word(body).partner > body)
      return std::string(code).insert(syntax.word(syntax.word(body).partner).at, ";return 0;");
  }
  return code;
}

}  // namespace

std::string copy_name(std::size_t number) { return fmt::format("copy{}_", number); }

void put_copies(const Workbench& bench, std::span<const std::string> versions,
                std::span<const std::size_t> wanted, const std::string& driver) {
  std::string headers;
  std::string copies;
  std::string mains;
  for (const std::size_t number : wanted) {
    std::string code;
    const std::string version = with_a_return_from_main(versions[number]);
    for (const std::string_view line : split(version, '\n')) {
      const bool is_include =
          trim(line).starts_with('#') && trim(trim(line).substr(1)).starts_with("include");
      if (!is_include || number == wanted[0]) (is_include ? headers : code) += fmt::format("{}\n", line);
    }
    const std::string name = copy_name(number);
    bench.put(name + ".cpp", code);
    copies += fmt::format(
        "#define MAZESCOPE_SOLUTION \"{0}.cpp\"\nnamespace {0} {{\n#include \"{1}\"\n}}\n#undef int\n", name,
        driver.empty() ? name + ".cpp" : driver);
    mains += fmt::format("(Main){}::main, ", name);
  }
  bench.put("copies.cpp",
            fmt::format(R"({}{}#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void mazescope_serve();
static int mazescope_copy() {{
  mazescope_serve();
  int copy = 0;
  fscanf(fopen("copy.txt", "r"), "%d", &copy);
  return copy;
}}
{}int main(int count, char** arguments) {{
  typedef int (*Main)(int, char**);
  const Main mains[] = {{{}}};
  return mains[mazescope_copy()](count, arguments);
}}
)",
                        driver.empty() ? "" : "#include \"" + driver + "\"\n", headers, copies, mains));
}

}  // namespace mazescope
