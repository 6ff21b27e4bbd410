#include "app/debugger/languages/source.hpp"

#include "app/debugger/languages/solution.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/problems/catalogue.hpp"

namespace mazescope {
// Each is defined in the file of its language.
std::unique_ptr<Solution> c_family_solution(const SolutionSetup& setup);
std::unique_ptr<Solution> java_solution(const SolutionSetup& setup);
std::unique_ptr<Solution> javascript_solution(const SolutionSetup& setup);
std::unique_ptr<Solution> python_solution(const SolutionSetup& setup);

namespace {

struct LanguageInfo {
  std::string_view extensions;  ///< The usual one first.
  std::unique_ptr<Solution> (*prepare)(const SolutionSetup&);
};

/// The table of languages, in the order of Language.
constexpr auto languages = std::to_array<LanguageInfo>({
    {".c", c_family_solution},
    {".cpp .cc .cxx .c++ .h .hpp", c_family_solution},
    {".java", java_solution},
    {".js .cjs", javascript_solution},
    {".py .py3", python_solution},
});

const LanguageInfo& info(Language language) { return languages.at(static_cast<std::size_t>(language)); }

/// Guesses the language, for a text with no telling file name.
Language likely_language(std::string_view code) {
  if (has_any(code, {"std::", "vector<", "using namespace"})) return Language::Cpp;
  if (has_any(code, {"#include", "int**", "char**"})) return Language::C;
  if (has_any(code, {"public int ", "public static ", "import java"})) return Language::Java;
  if (!has_any(code, {"def "}) && has_any(code, {"function", "require(", "=>"})) return Language::JavaScript;
  return has_any(code, {"};"}) ? Language::Cpp : Language::Python;
}

}  // namespace

std::string normalised_source(std::string_view bytes) { return replaced(decoded_text(bytes), "\u00A0", " "); }

Source read_source(const Path& file) {
  const std::string code = normalised_source(read_file(file));
  const std::string extension = lowercase(file.extension().string());
  if (extension.empty() || extension == ".txt")
    return {file.filename().string(), code, likely_language(code)};
  for (std::size_t i = 0; i < languages.size(); ++i) {
    if (std::ranges::count(split_words(languages[i].extensions), extension) > 0)
      return {file.filename().string(), code, static_cast<Language>(i)};
  }
  throw Error(
      "{} is not C, C++, Java, JavaScript or Python; for another language, give `mazescope check` the "
      "command that runs it after --",
      file.string());
}

Source pasted_source(std::string_view text) {
  const std::string code = normalised_source(text);
  const Language language = likely_language(code);
  return {fmt::format("pasted{}", split_words(info(language).extensions)[0]), code, language};
}

std::unique_ptr<Solution> solution_from_source(const SolutionSetup& setup) {
  return info(setup.source.language).prepare(setup);
}

bool looks_like_a_program(std::string_view text) {
  constexpr std::size_t longest = 200'000;
  if (text.size() < longest && has_any(text, {"wallFront", "API.h", "import API"})) return true;
  return text.size() < longest && has_any(text, {"for ", "for(", "while ", "while("}) &&
         has_any(text, {"if ", "if("}) && has_any(text, {"def ", "print", "return", "main("});
}

const JudgeProblem* problem_named_in(const Source& source) {
  // A program that reads standard input may use a method's name by chance, but has no Solution class.
  if (source.language != Language::JavaScript && source.code.find("Solution") == std::string::npos)
    return nullptr;
  const SourceText text = source.text();
  for (const JudgeProblem& problem : judge_problems()) {
    const std::string_view method = problem.function;
    // Any program may have a `solve` or a `solution`.
    if (method.empty() || method.starts_with("sol")) continue;
    for (int line = 1; line <= text.lines(); ++line) {
      const std::vector<std::string_view> words = text.words(line);
      const auto named = std::ranges::find(words, method);
      if (words.end() - named > 2 &&
          (named[1] == "(" ||
           (named[1] == "=" && (named[2] == "function" || text.text(line).find("=>") != std::string::npos))))
        return &problem;
    }
  }
  return nullptr;
}

std::optional<int> line_in_message(std::string_view message, const Source& source) {
  std::optional<int> first;
  for (const std::string_view line : split(message, '\n')) {
    for (const std::string& mark : {source.name + ":", source.name + "\", line "}) {
      const std::size_t at = line.find(mark);
      const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + mark.size());
      const std::optional<int> number = parse_integer(rest.substr(0, rest.find_first_not_of("0123456789")));
      if (number && rest.find("error") != std::string_view::npos) return number;
      if (!first) first = number;
    }
  }
  return first;
}

}  // namespace mazescope
