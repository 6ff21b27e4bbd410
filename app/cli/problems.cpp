#include "app/cli/json.hpp"
#include "core/problems/catalogue.hpp"

namespace mazescope {

namespace {

ExitStatus list_problems(std::string_view words, bool as_json) {
  Json list = Json::array();
  std::string text;
  std::string_view family;
  for (const JudgeProblem& problem : judge_problems()) {
    if (!matches(problem, words)) continue;
    list.push_back({{"name", problem.name},
                    {"title", problem.title},
                    {"family", problem.family},
                    {"mechanics", mechanics_of(problem)},
                    {"function", problem.function.empty() ? Json() : Json(problem.function)},
                    {"example", problem.example}});
    if (std::exchange(family, problem.family) != problem.family)
      text += fmt::format("{}{}\n", text.empty() ? "" : "\n", family);
    text += fmt::format("  {:<20}{:<28}{}\n", problem.name, problem.subject(), mechanics_of(problem));
  }
  if (list.empty()) note("no problem matches those words");
  as_json ? print_json(list) : print(text);
  return Done;
}

}  // namespace

Invocation problems_command(CLI::App& app, Input& input) {
  positional(app, "WORDS", "List only the problems with this number, title or mechanic", input.file, false);
  return [&input, json = flag(app, "--json", "Print JSON")] {
    return list_problems(input.file, json->as<bool>());
  };
}

}  // namespace mazescope
