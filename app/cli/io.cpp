#include "app/cli/io.hpp"

#include "app/io/maze_files.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/words.hpp"

namespace mazescope {

JudgedImport load_input(const Arguments& arguments, bool takes_every_case) {
  const std::string name = name_in_messages(arguments.input);
  JudgedImport judged = [&] {
    ProgressLine line("reading " + name);
    const std::string bytes = read_file(arguments.input, line.progress());
    return naming(name,
                  [&] { return import_for(arguments.problem, bytes, arguments.reading, line.progress()); });
  }();
  Import& import = judged.import;
  if (judged.cases.size() > 1 && !arguments.reading.nth && !takes_every_case)
    import.guesses.emplace_back(fmt::format("the first of {} test cases was read", judged.cases.size()),
                                Remedy::PickAnother);
  if (import.question) throw Error("{}: {}", name, with_advice(*import.question));
  std::vector<std::string> guesses;
  guesses.reserve(import.guesses.size());
  for (const Guess& guess : import.guesses) guesses.push_back(with_advice(guess.text, guess.remedy));
  if (!guesses.empty()) note(fmt::format("{}: {}", name, join(guesses, "; ")));
  note_unused_options(arguments, import);
  return judged;
}

void note(std::string_view text) { fmt::print(stderr, "mazescope: {}\n", text); }
void print(std::string_view text) { write_file("-", text); }

}  // namespace mazescope
