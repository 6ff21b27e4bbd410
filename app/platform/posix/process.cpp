#include "app/platform/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>

#include "app/platform/posix/confinement.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

[[noreturn]] void fail_to_start(const std::string& program, int cause = errno) {
  throw Error("cannot start {}: {}", program, std::generic_category().message(cause));
}

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

Pipe make_pipe(const std::string& program) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(program);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// In the new process, where only calls that are safe in a signal handler may be made.
void become(char* const* arguments, char* const* environment, const ChildOptions& options,
            const std::optional<Confinement>& confinement, const std::array<int, 3>& streams) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
  if (options.limited) {
    // Data and not address space, of which Java and Go reserve far more than they use.
    if (options.limits_memory) set_limit(RLIMIT_DATA, Child::memory_limit);
    set_limit(RLIMIT_STACK, Child::stack_limit);
    set_limit(RLIMIT_FSIZE, Child::output_limit);
    set_limit(RLIMIT_CORE, 0);
  }
  if (confinement && !confinement->enter()) return;
  if (options.folder.empty() || chdir(options.folder.c_str()) == 0)
    execvpe(arguments[0], arguments, environment);
}

}  // namespace

struct Process::State {
  pid_t pid = -1;
  Descriptor input;
  /// The child's end stays open here too, so that writing to a child that has gone raises no signal.
  Descriptor childs_input;
  std::array<Descriptor, 2> pipes;
  std::array<char, 1 << 16> chunk;
};

Process::Process(const std::vector<std::string>& command, const ChildOptions& options) : state_(new State) {
  const std::string& program = command.at(0);
  const Descriptor& input = state_->childs_input;
  if (options.input.empty()) {
    Pipe pipe = make_pipe(program);
    fcntl(pipe.writing.get(), F_SETFL, O_NONBLOCK);
    fcntl(pipe.writing.get(), F_SETPIPE_SZ, 1 << 18);
    state_->input = std::move(pipe.writing);
    state_->childs_input = std::move(pipe.reading);
  } else {
    state_->childs_input = Descriptor(open(options.input.c_str(), O_RDONLY | O_CLOEXEC));
  }
  if (!input) fail_to_start(program);
  Pipe output = make_pipe(program);
  Pipe errors = make_pipe(program);
  Pipe failure = make_pipe(program);
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());

  std::string temporaries = "TMPDIR=" + options.temporary_folder.string();
  std::vector<char*> environment;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (options.temporary_folder.empty() || !std::string_view(*variable).starts_with("TMPDIR="))
      environment.push_back(*variable);
  }
  if (!options.temporary_folder.empty()) environment.push_back(temporaries.data());
  environment.push_back(nullptr);

  std::optional<Confinement> confinement;
  if (options.is_confined) confinement.emplace(options.folder);

  const pid_t pid = state_->pid = fork();
  if (pid < 0) fail_to_start(program);
  if (pid == 0) {
    become(arguments.data(), environment.data(), options, confinement,
           {input.get(), output.writing.get(), errors.writing.get()});
    const int cause = errno;
    _exit(write(failure.writing.get(), &cause, sizeof cause) > 0 ? 127 : 126);
  }
  failure.writing = Descriptor();
  if (int cause = 0; ::read(failure.reading.get(), &cause, sizeof cause) > 0) {
    waitpid(pid, nullptr, 0);
    fail_to_start(program, cause);
  }
  state_->pipes = {std::move(output.reading), std::move(errors.reading)};
  for (const Descriptor& pipe : state_->pipes) fcntl(pipe.get(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  kill(-state_->pid, SIGKILL);
  kill(state_->pid, SIGKILL);
  waitpid(state_->pid, nullptr, 0);
}

std::optional<std::size_t> Process::send(std::string_view bytes) {
  if (const ssize_t count = write(state_->input.get(), bytes.data(), bytes.size()); count > 0) return count;
  if (!state_->input || status()) return std::nullopt;
  const auto& [output, errors] = state_->pipes;
  std::array<pollfd, 3> streams{
      {{state_->input.get(), POLLOUT, 0}, {output.get(), POLLIN, 0}, {errors.get(), POLLIN, 0}}};
  poll(streams.data(), streams.size(), 20);
  return 0;
}

double Process::processor_seconds() const {
  double ticks = 0;
  for (std::vector<std::string> pids{std::to_string(state_->pid)}; !pids.empty();) {
    const std::string pid = std::move(pids.back());
    pids.pop_back();
    std::string line;
    std::getline(std::ifstream("/proc/" + pid + "/stat"), line);
    // After the name come eleven fields, and then its own two times and those of the children that have
    // ended.
    const std::vector<std::string_view> fields =
        split_words(std::string_view(line).substr(line.rfind(')') + 1));
    for (std::size_t field = 11; field < std::min<std::size_t>(fields.size(), 15); ++field)
      ticks += parse_real(fields[field]).value_or(0);
    std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", pid));
    for (std::string child; children >> child;) pids.push_back(child);
  }
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void Process::end_input() { state_->input = Descriptor(); }

std::string_view Process::read(Stream stream) {
  Descriptor& pipe = state_->pipes.at(stream);
  const ssize_t count = pipe ? ::read(pipe.get(), state_->chunk.data(), state_->chunk.size()) : 0;
  if (count == 0) pipe = Descriptor();
  return {state_->chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

/// Leaves it unreaped, so that its number cannot pass to another process before the destructor's kill.
std::optional<int> Process::status() {
  siginfo_t info{};
  if (waitid(P_PID, state_->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
    return std::nullopt;
  return info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
}

void Process::pause() {
  const auto& [output, errors] = state_->pipes;
  std::array<pollfd, 2> pipes{{{output.get(), POLLIN, 0}, {errors.get(), POLLIN, 0}}};
  // Its pipes close just before it exits.
  const timespec moment{0, output || errors ? 20'000'000 : 200'000};
  ppoll(pipes.data(), pipes.size(), &moment, nullptr);
}

std::string describe_status(int status) {
  return status < 0 ? strsignal(-status) : fmt::format("exit status {}", status);
}

std::optional<Path> find_program(std::string_view name) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
    if (const Path path = Path(folder) / name; !folder.empty() && access(path.c_str(), X_OK) == 0)
      return path;
  }
  return std::nullopt;
}

}  // namespace mazescope
