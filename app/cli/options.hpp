// What a subcommand is, and the kinds of option that it can declare.
#pragma once

#include <CLI/CLI.hpp>

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/reader.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

enum ExitStatus : int { Done = 0, FoundWrongAnswer = 1, BadInput = 2, Interrupted = 130 };

/// The input, and how to read and search it. These options may also come before the subcommand.
struct Input {
  std::string file;
  ReadOptions reading;
  const JudgeProblem* problem = nullptr;
  SearchOptions search;
  bool names_ties = false;
  std::vector<std::string>
      command;  ///< What follows "--", which `check` and `mouse` take in place of a file.
};

/// A subcommand declares its own options, and gives what to run once they have been parsed.
using Invocation = std::function<ExitStatus()>;
using DeclareSubcommand = Invocation(CLI::App& app, Input& input);

inline constexpr std::int64_t any_size = std::numeric_limits<std::int64_t>::max();

using TakeText = std::function<void(const std::string&)>;

inline CLI::Option* option(CLI::App& app, const std::string& name, const std::string& value,
                           const std::string& help, const TakeText& take) {
  return app.add_option_function<std::string>(name, take, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

inline void repeatable(CLI::App& app, const std::string& name, const std::string& value,
                       const std::string& help, const TakeText& take) {
  app.add_option(name, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->each(take);
}

/// Its value is a list with commas, and it may repeat.
inline void list_option(CLI::App& app, const std::string& name, const std::string& value,
                        const std::string& help, const TakeText& take) {
  repeatable(app, name, value, help, [take](const std::string& list) {
    for (const std::string_view item : split(list, ',')) take(std::string(trim(item)));
  });
}

template <class Target>
void whole_option(CLI::App& app, const std::string& name, const std::string& help, Target& target,
                  std::int64_t least, std::int64_t most) {
  option(app, name, "N", help,
         [=, &target](const std::string& text) { target = whole_number(text, name, least, most); });
}

template <class Target>
void real_option(CLI::App& app, const std::string& name, const std::string& help, Target& target,
                 double least, double most) {
  option(app, name, "X", help,
         [=, &target](const std::string& text) { target = real_number(text, name, least, most); });
}

/// Its value names a row of the table, which the help lists. The target takes the row's value, or its
/// address.
template <class Table, class Target>
void named_option(CLI::App& app, const std::string& name, const std::string& help, const Table& table,
                  Target& target) {
  option(app, name, "NAME", help + names_in(table),
         [=, rows = std::span(table), &target](const std::string& text) {
           if constexpr (std::is_pointer_v<Target>) {
             target = &named(rows, text, name);
           } else {
             target = named(rows, text, name).value;
           }
         });
}

inline void text_option(CLI::App& app, const std::string& name, const std::string& value,
                        const std::string& help, std::string& target) {
  option(app, name, value, help, [&target](const std::string& text) { target = text; });
}

inline void positional(CLI::App& app, const std::string& name, const std::string& help, std::string& target,
                       bool required = true) {
  app.add_option(name, target, help)->type_name("")->required(required);
}

/// The options are still taken, but the help leaves them out, and giving one gets a note that says why.
inline void ignore_options(CLI::App& app, const std::vector<std::string>& names, const std::string& why) {
  for (const std::string& name : names) app.get_option(name)->group("")->description(why);
}

/// A flag with no target. Ask it as<bool>() once the line has been parsed.
inline const CLI::Option* flag(CLI::App& app, const std::string& name, const std::string& help) {
  return app.add_flag(name)->description(help);
}

}  // namespace mazescope
