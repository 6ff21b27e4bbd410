#include "app/debugger/languages/tracing.hpp"

#include <chrono>

#include "app/debugger/record/source_text.hpp"
#include "app/platform/toolchain.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string why_nothing_was_recorded(std::string_view tracer, std::string_view errors) {
  if (tracer == "gdb" && has_any(errors, {"ptrace"}))
    return "gdb may not follow the program here, since ptrace is denied; in a container, add the capability "
           "SYS_PTRACE";
  if (tracer == "gdb" && has_any(errors, {"is not supported in this copy", "Undefined command"}))
    return "this gdb was built without Python, which tracing needs; install the full one, " +
           toolchain().gdb_source;
  return trim(errors).empty() ? fmt::format("{} ended, and recorded nothing of the program", tracer)
                              : std::string(trim(errors).substr(0, 4000));
}

}  // namespace

TracedRun run_tracer(Workbench& bench, const std::vector<std::string>& command, const TracedCase& traced,
                     int most_lines, const Workbench::Launch& launch) {
  using Clock = std::chrono::steady_clock;
  // Wider than any padding, so that the edge of the window is not taken for a table's own.
  const int reach = std::min(traced.longest_side, record_limit::side) + 4;
  bench.put("mazescope-limits.txt", fmt::format("{} {} {} {} {}\n", reach, record_limit::items, most_lines,
                                                record_limit::seconds, record_limit::bytes));
  bench.put("mazescope-record.txt", "");
  bench.put("mazescope-output.txt", "");
  const auto size_of = [&](const char* name) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(bench.file(name), error);
    return error ? 0 : size;
  };

  // Tracing is slow, so the time limit counts from when the record last grew. It is processor time, which a
  // busy machine does not use up. The clock is only a backstop, for a program that sleeps.
  const Clock::time_point began = Clock::now();
  Clock::time_point worked = began;
  std::uintmax_t recorded = 0;
  double seconds_used = 0;
  double seconds_used_at_growth = 0;
  const auto watch = [&](const Child& child) -> std::optional<Child::Event> {
    bench.progress().report(std::min<double>(seconds_since(began), record_limit::seconds),
                            record_limit::seconds);
    if (const double used = child.processor_seconds(); std::exchange(seconds_used, used) != used)
      worked = Clock::now();
    if (const auto size = size_of("mazescope-record.txt"); std::exchange(recorded, size) != size)
      seconds_used_at_growth = seconds_used;
    if (size_of("mazescope-output.txt") > record_limit::output_bytes) return Child::Event::Flooded;
    const double allowed =
        recorded == 0 ? tool_time_limit : std::max(traced.is_known_not_to_end ? 0 : bench.time_limit(), 1.0);
    const bool has_stalled = seconds_used - seconds_used_at_growth > allowed ||
                             seconds_since(worked) > std::max(allowed, 2.0) ||
                             seconds_since(began) > tool_time_limit + 15 * bench.time_limit();
    return has_stalled ? std::optional(Child::Event::TimedOut) : std::nullopt;
  };
  TracedRun traced_run{bench.run_watched(command, traced.input, launch, watch),
                       read_file(bench.file("mazescope-record.txt"))};
  if (size_of("mazescope-output.txt") > record_limit::output_bytes)
    traced_run.run.ending = Ending::TooMuchOutput;
  if (traced_run.record.empty() && !traced_run.run.line)
    throw Error("{}", why_nothing_was_recorded(command[0], traced_run.run.errors));
  traced_run.run.output = read_file(bench.file("mazescope-output.txt"));
  return traced_run;
}

}  // namespace mazescope
