// Opens the window, and runs it until the user quits.
#pragma once

#include "app/debugger/debugging.hpp"
#include "app/platform/files.hpp"
#include "core/formats/reader.hpp"
#include "core/search/options.hpp"

namespace mazescope {

/// With no `file`, shows the first sample.
void run_application(const Path& file, const ReadOptions& reading, const JudgeProblem* problem,
                     const SearchOptions& search);
/// Begins in the My code mode.
void run_application(const Path& source, const DebugRequest& request);

}  // namespace mazescope
