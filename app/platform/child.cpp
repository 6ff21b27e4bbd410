#include "app/platform/child.hpp"

#include <chrono>

#include "app/platform/system.hpp"

namespace mazescope {
namespace {

using Clock = std::chrono::steady_clock;

/// Gives how much there was.
std::size_t drain(Process& process, Process::Stream stream, std::string& text) {
  constexpr std::size_t kept = std::size_t{16} << 20;  // A table of a million distances fits.
  const std::size_t before = text.size();
  for (std::string_view chunk; text.size() < before + kept && !(chunk = process.read(stream)).empty();)
    text += chunk;
  const std::size_t total = text.size() - before;
  if (text.size() > 2 * kept) text.erase(0, text.size() - kept);
  return total;
}

}  // namespace

Child::Child(const std::vector<std::string>& command, const ChildOptions& options)
    : process_(std::make_unique<Process>(command, options)) {}

Child::~Child() = default;

bool Child::send(std::string_view bytes, const Progress& progress) {
  while (!bytes.empty()) {
    progress.check();
    const std::optional<std::size_t> taken = process_->send(bytes);
    if (!taken) return false;
    if (*taken == 0) collect_output();
    bytes.remove_prefix(*taken);
  }
  return true;
}

bool Child::converse(std::string& unsent, std::string& output, std::string& errors) {
  if (!unsent.empty()) unsent.erase(0, process_->send(unsent).value_or(unsent.size()));
  process_->pause();
  if (const std::string_view chunk = process_->read(Process::Output); !chunk.empty()) {
    output += chunk;
    return true;
  }
  const std::optional<int> status = process_->status();
  status_ = status.value_or(0);
  read_errors(errors);
  const std::string_view last = process_->read(Process::Output);
  output += last;
  return !status || !last.empty();
}

void Child::read_errors(std::string& errors) { drain(*process_, Process::Errors, errors); }

void Child::end_input() { process_->end_input(); }

double Child::processor_seconds() const { return process_->processor_seconds(); }

Child::Event Child::wait(double seconds, const Progress& progress, std::string_view end_marker) {
  return wait_until([&, began = Clock::now()] { return seconds_since(began) > seconds; }, progress,
                    end_marker);
}

Child::Event Child::wait_for_work(double limit, const Progress& progress, std::string_view end_marker) {
  double used = processor_seconds();
  const double longest_sleep = std::max(limit - used, 2.0);
  Clock::time_point worked = Clock::now();
  const auto is_late = [&, began = worked] {
    if (std::exchange(used, processor_seconds()) != used) worked = Clock::now();
    return used > limit || seconds_since(worked) > longest_sleep || seconds_since(began) > 15 * longest_sleep;
  };
  return wait_until(is_late, progress, end_marker);
}

Child::Event Child::wait_until(const std::function<bool()>& is_late, const Progress& progress,
                               std::string_view end_marker) {
  const auto report = [&](Event event) {
    is_output_reported_ = true;
    return event;
  };
  for (std::size_t total = 0; total <= output_limit; process_->pause()) {
    progress.check();
    const std::optional<int> status = process_->status();
    status_ = status.value_or(0);
    total += collect_output();
    if (!end_marker.empty() && output_.ends_with(end_marker)) return report(Event::Said);
    if (status) return report(Event::Exited);
    if (is_late()) return report(Event::TimedOut);
  }
  return report(Event::Flooded);
}

std::size_t Child::collect_output() {
  if (std::exchange(is_output_reported_, false)) {
    output_.clear();
    errors_.clear();
  }
  return drain(*process_, Process::Output, output_) + drain(*process_, Process::Errors, errors_);
}

}  // namespace mazescope
