#include "app/cli/input.hpp"

#include "app/cli/messages.hpp"
#include "app/io/maze_files.hpp"
#include "app/platform/terminal.hpp"
#include "core/problems/catalogue.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

namespace {

/// `form` names each number, as in "X,Y".
std::vector<double> pixel_numbers(std::string_view text, const std::string& name, std::string_view form) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != split(form, ',').size()) throw Error("{} takes {}, not {}", name, form, excerpt(text));
  std::vector<double> numbers;
  numbers.reserve(parts.size());
  for (const std::string_view part : parts)
    numbers.push_back(std::floor(real_number(trim(part), "each number of " + name, 0, longest_side)));
  return numbers;
}

}  // namespace

CLI::Option* problem_option(CLI::App& app, Input& input) {
  return option(app, "--problem", "NAME",
                "A judge's problem, such as leetcode-505; `mazescope problems` lists them",
                [&](const std::string& name) { input.problem = &judge_problem(name); });
}

void input_options(CLI::App& app, Input& input, const std::string& help) {
  // With no subcommand, the window opens even without a file.
  positional(app, "FILE", help, input.file, app.get_parent() != nullptr);
  ReadOptions& reading = input.reading;
  named_option(app, "--rule", "How things move: ", rules, reading.rule);
  named_option(app, "--count", "What is counted: ", counts, reading.count);
  named_option(app, "--find", "What is asked: ", finds, reading.find);
  whole_option(app, "--breaks", "How many walls the route may break through (0)", reading.breaks, 0,
               most_breaks);
  whole_option(app, "--turn-cost", "The extra cost of a change of direction (0)", reading.turn_cost, 0,
               dearest_turn);
  app.add_flag_callback(
      "--collect", [&] { reading.collect = true; }, "A goal counts only once every key is held");
  option(app, "--start", "R,C", "Row and column, from 0",
         [&](const std::string& text) { reading.start = parse_cell(text, "--start"); });
  repeatable(app, "--add-start", "R,C", "A further start; may repeat", [&](const std::string& text) {
    reading.added_starts.push_back(parse_cell(text, "--add-start"));
  });
  repeatable(app, "--goal", "R,C", "May repeat; the nearest wins",
             [&](const std::string& text) { reading.goals.push_back(parse_cell(text, "--goal")); });
  repeatable(app, "--wall", "SYMBOLS",
             "The file's symbols for walls, as in --wall 1; for a picture, dark or light",
             [&](const std::string& text) { reading.assign(text, Meaning::Wall); });
  repeatable(app, "--open", "SYMBOLS", "The file's symbols for floor",
             [&](const std::string& text) { reading.assign(text, Meaning::Floor); });
  repeatable(app, "--start-symbol", "SYMBOL", "The file's symbol for the start",
             [&](const std::string& text) { reading.assign(text, Meaning::Start); });
  repeatable(app, "--goal-symbol", "SYMBOL", "The file's symbol for a goal",
             [&](const std::string& text) { reading.assign(text, Meaning::Goal); });
  whole_option(app, "--nth", "Which of several mazes or test cases in the file, from 1", reading.nth, 1,
               1000);
  app.add_flag("--literal", reading.literal,
               "One cell for each character of a text, with nothing cropped or merged");
  app.add_flag("--blocks", reading.blocks, "Make a cell of each thin wall, so that room R,C is at 2R+1,2C+1");
  app.add_flag("--pixels", reading.pixels, "One cell for each pixel of a picture, with nothing cropped");
  whole_option(app, "--threshold", "Pixels darker than this, from 1 to 255, are walls", reading.threshold, 1,
               255);
  for (const auto& [name, end] :
       {std::pair("--start-at", &reading.start_at), {"--goal-at", &reading.goal_at}}) {
    option(app, name, "X,Y", "In a picture, the pixel across and down",
           [name = name, end = end](const std::string& text) {
             const std::vector<double> at = pixel_numbers(text, name, "X,Y");
             *end = Point{at[0] + 0.5, at[1] + 0.5};
           })
        ->excludes(end == &reading.start_at ? "--start" : "--goal");
  }
  option(app, "--crop", "X,Y,W,H", "The part of a picture that has the maze", [&](const std::string& text) {
    const std::vector<double> box = pixel_numbers(text, "--crop", "X,Y,W,H");
    reading.crop = Rect{{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}};
  })->excludes("--pixels");
  problem_option(app, input);
  named_option(app, "--algorithm", "", algorithms(), input.search.algorithm);
  named_option(app, "--heuristic",
               "The heuristic of astar, idastar and greedy (the rule's default): ", heuristics,
               input.search.estimate.heuristic);
  real_option(app, "--heuristic-weight", "What the estimate is multiplied by (1)",
              input.search.estimate.weight, 0, Estimate::heaviest);
  named_option(app, "--ties", "Which of equals leaves a priority queue first (newest): ", tie_rules,
               input.search.ties);
  app.get_option("--ties")->each([&](const std::string& /*way*/) { input.names_ties = true; });
  option(app, "--order", "URDL", "The order in which directions are tried", [&](const std::string& order) {
    naming("--order", [&] { return directions_for(Rule::Walk, order); });
    input.search.order = order;
  });
  app.add_flag("--flood", input.search.flood, "Go on past the goal until the queue is empty");
  whole_option(app, "--max-steps",
               "The most cells that relax, iddfs or idastar may expand before it gives up (" +
                   grouped(default_pop_budget) + ")",
               input.search.pop_budget, 1, any_size);
}

void ignore_search_options(CLI::App& app, const std::string& why) {
  ignore_options(
      app,
      {"--algorithm", "--heuristic", "--heuristic-weight", "--ties", "--order", "--flood", "--max-steps"},
      why);
}

SearchOptions search_options(const Input& input, std::span<const Algorithm* const> rivals) {
  SearchOptions search = input.search;
  if (search.algorithm == nullptr && (search.estimate.is_chosen() || input.names_ties))
    search.algorithm = &algorithm_named("astar");
  if (search.estimate.is_chosen() && !search.algorithm->takes_estimate() &&
      std::ranges::none_of(rivals, &Algorithm::takes_estimate))
    throw Error("--heuristic and --heuristic-weight apply to astar, idastar and greedy, not to {}",
                search.algorithm->name);
  return search;
}

JudgedImport load_input(const Input& input, bool takes_every_case) {
  const std::string name = name_in_messages(input.file);
  JudgedImport judged = [&] {
    ProgressLine line("reading " + name);
    const std::string bytes = read_file(input.file, line.progress());
    return naming(name, [&] { return import_file(input.problem, bytes, input.reading, line.progress()); });
  }();
  Import& import = judged.import;
  if (judged.cases.size() > 1 && !input.reading.nth && !takes_every_case)
    import.guesses.emplace_back(fmt::format("the first of {} test cases was read", judged.cases.size()),
                                Remedy::PickAnother);
  if (import.question) throw Error("{}: {}", name, with_advice(*import.question));
  std::vector<std::string> guesses;
  guesses.reserve(import.guesses.size());
  for (const Guess& guess : import.guesses) guesses.push_back(with_advice(guess.text, guess.remedy));
  if (!guesses.empty()) note(fmt::format("{}: {}", name, join(guesses, "; ")));
  note_unused_options(input, import);
  return judged;
}

}  // namespace mazescope
