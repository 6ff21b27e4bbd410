// Proves a line wrong by fixing it: tries small edits on a copy of the source until one passes a check.
#pragma once

#include "app/debugger/debugging.hpp"

namespace mazescope {

/// No edit is begun after this many seconds.
inline constexpr double seconds_to_find_a_fix = 10;

struct Fix {
  int line;
  std::string text;    ///< What to change, in a sentence.
  std::string source;  ///< The whole corrected program.
  std::string diff;    ///< The lines that differ, each after "-" or "+" and its number.
  std::size_t cases;   ///< How many fresh ones it has passed.
};

struct FixSearch {
  enum class Outcome : std::uint8_t {
    NotWanted,     ///< The run has no wrong reply to a known problem, or the policy is Never.
    NeedsConsent,  ///< This system cannot confine the edits.
    FailsConfined,
    NoneFound,
    Found,
  };

  Outcome outcome = Outcome::NotWanted;
  std::optional<Fix> fix;

  /// A clause on why there is no fix. Empty if there is one, or none was wanted.
  std::string_view why_none() const;
};

/// The line that a fix or direct evidence proves wrong, if there is one.
inline std::optional<int> proven_line(const DebuggedRun& run, const std::optional<Fix>& fix) {
  if (fix) return fix->line;
  return run.fault && run.fault->is_direct ? run.fault->line : std::nullopt;
}

/// Of the edits that pass, the likeliest and nearest to the fault. `run` must be of the request's source.
FixSearch find_fix(const DebugRequest& request, const DebuggedRun& run, const Progress& progress = {},
                   double most_seconds = seconds_to_find_a_fix);

}  // namespace mazescope
