// What `check` shares with `debug`.
#pragma once

#include "app/cli/json.hpp"
#include "app/debugger/fixes/fix.hpp"

namespace mazescope {

/// The options that choose the cases and limit the runs.
void case_options(CLI::App& app, DebugRequest& request);

/// Shows its progress, and notes why if no edit could be tried.
std::optional<Fix> look_for_a_fix(const DebugRequest& request, const DebuggedRun& run,
                                  const std::stop_token& stop);
Json fix_as_json(const std::optional<Fix>& fix);
std::string fix_as_text(const Fix& fix);

}  // namespace mazescope
