#include "app/platform/system.hpp"

#include <array>
#include <atomic>
#include <future>

#include "app/platform/win32/handle.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

[[noreturn]] void fail_to_start(const std::string& program, std::error_code cause = last_error()) {
  throw Error("cannot start {}: {}", program, trim(cause.message()));
}

/// As the C runtime splits a command line: backslashes are plain, but before a quote.
std::string as_argument(std::string_view word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char symbol : word) {
    if (symbol == '"') text.append(backslashes + 1, '\\');
    backslashes = symbol == '\\' ? backslashes + 1 : 0;
    text += symbol;
  }
  return text.append(backslashes, '\\') + '"';
}

/// A batch file would be run by a shell, so only a true program is taken.
std::optional<Path> program_at(const Path& path) {
  for (const Path& file : {Path(path) += ".exe", path}) {
    const std::string extension = lowercase(file.extension().string());
    if ((extension == ".exe" || extension == ".com") &&
        GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES)
      return file;
  }
  return std::nullopt;
}

SECURITY_ATTRIBUTES inherited() { return {sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE}; }

}  // namespace

/// Our end of a pipe, on which a read is always under way. A nameless pipe cannot be waited for.
class Inlet {
 public:
  /// Gives the other end.
  OwnedHandle open() {
    static std::atomic<int> serial = 0;
    const std::wstring name =
        wide(fmt::format(R"(\\.\pipe\mazescope-{}-{})", GetCurrentProcessId(), serial++));
    pipe_ = owned(CreateNamedPipeW(name.c_str(),
                                   PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                   PIPE_REJECT_REMOTE_CLIENTS, 1, 0, 1 << 20, 0, nullptr));
    SECURITY_ATTRIBUTES attributes = inherited();
    return pipe_ ? owned(CreateFileW(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &attributes,
                                     OPEN_EXISTING, 0, nullptr))
                 : nullptr;
  }

  ~Inlet() {
    if (DWORD count = 0; is_reading_ && CancelIoEx(pipe_.get(), &reading_))
      GetOverlappedResult(pipe_.get(), &reading_, &count, TRUE);
  }

  std::string_view read() {
    if (pipe_ && !is_reading_) {
      reading_ = {.hEvent = event_.get()};
      is_reading_ = ReadFile(pipe_.get(), chunk_.data(), chunk_.size(), nullptr, &reading_) ||
                    GetLastError() == ERROR_IO_PENDING;
    }
    DWORD count = 0;
    const bool has_read = is_reading_ && GetOverlappedResult(pipe_.get(), &reading_, &count, FALSE);
    if (is_reading_ && !has_read && GetLastError() == ERROR_IO_INCOMPLETE) return {};
    is_reading_ = false;
    if (!has_read) pipe_.reset();
    return {chunk_.data(), count};
  }

  /// Null once the pipe has closed.
  HANDLE event() const { return pipe_ ? event_.get() : nullptr; }

 private:
  OwnedHandle pipe_;
  OwnedHandle event_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED reading_{};
  bool is_reading_ = false;
  std::array<char, 1 << 16> chunk_{};
};

namespace {

/// Its processes die with its last handle, and so with this program, however that ends.
OwnedHandle job_for(const ChildOptions& options) {
  OwnedHandle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.JobMemoryLimit = Child::memory_limit};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
      (options.limited && options.limits_memory ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0);
  return SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits)
             ? std::move(job)
             : nullptr;
}

/// Our own environment as a block, with TMP set to the folder unless that is empty.
std::wstring environment_with(const Path& temporary_folder) {
  std::wstring block;
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> ours(GetEnvironmentStringsW(),
                                                                          FreeEnvironmentStringsW);
  for (const wchar_t* variable = ours.get(); *variable != 0; variable += std::wcslen(variable) + 1) {
    if (temporary_folder.empty() || _wcsnicmp(variable, L"TMP=", 4) != 0) block.append(variable).push_back(0);
  }
  if (!temporary_folder.empty()) block.append(L"TMP=" + temporary_folder.wstring()).push_back(0);
  return block;
}

/// It inherits these three handles, and none that another thread is about to hand on.
PROCESS_INFORMATION start_suspended(const Path& program, const std::vector<std::string>& command,
                                    const ChildOptions& options, std::array<HANDLE, 3> streams) {
  std::vector<std::string> words{as_argument(program.string())};
  std::transform(command.begin() + 1, command.end(), std::back_inserter(words), as_argument);
  std::wstring line = wide(join(words, " "));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> list(size);
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
  InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> release(
      startup.lpAttributeList, DeleteProcThreadAttributeList);
  UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                            sizeof streams, nullptr, nullptr);
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(
          program.c_str(), line.data(), nullptr, nullptr, TRUE,
          CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
          environment_with(options.temporary_folder).data(),
          options.folder.empty() ? nullptr : options.folder.c_str(), &startup.StartupInfo, &started))
    fail_to_start(command[0]);
  return started;
}

}  // namespace

struct Process::State {
  OwnedHandle job;
  OwnedHandle process;
  OwnedHandle input;
  std::array<Inlet, 2> inlets;
  /// A write to a nameless pipe blocks, and meanwhile the process's output must be read.
  std::future<std::optional<std::size_t>> writing;
};

Process::Process(const std::vector<std::string>& command, const ChildOptions& options)
    : state_(std::make_unique<State>()) {
  const std::string& name = command.at(0);
  const std::optional<Path> program =
      Path(name).has_parent_path() ? program_at(absolute(options.folder / name)) : find_program(name);
  if (!program) fail_to_start(name, std::make_error_code(std::errc::no_such_file_or_directory));
  SECURITY_ATTRIBUTES attributes = inherited();
  OwnedHandle input;
  if (!options.input.empty()) {
    input = owned(CreateFileW(options.input.c_str(), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &attributes,
                              OPEN_EXISTING, 0, nullptr));
  } else if (HANDLE reading = nullptr, writing = nullptr; CreatePipe(&reading, &writing, &attributes, 0)) {
    input = owned(reading);
    state_->input = owned(writing);
  }
  const OwnedHandle output = state_->inlets[Output].open();
  const OwnedHandle errors = state_->inlets[Errors].open();
  state_->job = job_for(options);
  if (!input || !output || !errors || !state_->job) fail_to_start(name);
  const PROCESS_INFORMATION started =
      start_suspended(*program, command, options, {input.get(), output.get(), errors.get()});
  state_->process = owned(started.hProcess);
  const OwnedHandle thread = owned(started.hThread);
  if (!AssignProcessToJobObject(state_->job.get(), started.hProcess)) {
    const std::error_code cause = last_error();
    TerminateProcess(started.hProcess, 1);
    fail_to_start(name, cause);
  }
  ResumeThread(thread.get());
}

Process::~Process() {
  TerminateJobObject(state_->job.get(), 1);
  // Until it is gone, its files cannot be removed.
  WaitForSingleObject(state_->process.get(), 5000);
}

std::optional<std::size_t> Process::send(std::string_view bytes) {
  constexpr std::size_t most_at_once = 1 << 20;
  auto& writing = state_->writing;
  if (!writing.valid()) {
    writing = std::async(std::launch::async,
                         [pipe = state_->input.get(), chunk = std::string(bytes.substr(0, most_at_once))] {
                           DWORD written = 0;
                           return WriteFile(pipe, chunk.data(), chunk.size(), &written, nullptr)
                                      ? std::optional<std::size_t>(written)
                                      : std::nullopt;
                         });
  }
  return writing.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready ? writing.get() : 0;
}

double Process::processor_seconds() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
  QueryInformationJobObject(state_->job.get(), JobObjectBasicAccountingInformation, &used, sizeof used,
                            nullptr);
  return static_cast<double>(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 1e7;
}

void Process::end_input() { state_->input.reset(); }

std::string_view Process::read(Stream stream) { return state_->inlets.at(stream).read(); }

std::optional<int> Process::status() {
  DWORD code = 0;
  if (WaitForSingleObject(state_->process.get(), 0) != WAIT_OBJECT_0 ||
      !GetExitCodeProcess(state_->process.get(), &code))
    return std::nullopt;
  return static_cast<int>(code);
}

void Process::pause() {
  std::vector<HANDLE> signs{state_->process.get(), state_->inlets[Output].event(),
                            state_->inlets[Errors].event()};
  std::erase(signs, nullptr);
  WaitForMultipleObjects(signs.size(), signs.data(), FALSE, 20);
}

bool can_confine_children() { return false; }

std::string describe_status(int status) {
  switch (static_cast<DWORD>(status)) {
    case EXCEPTION_ACCESS_VIOLATION: return "Access violation";
    case EXCEPTION_STACK_OVERFLOW: return "StackOverflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "Division by zero";
    default:
      return status < 0 ? fmt::format("exception {:#x}", static_cast<DWORD>(status))
                        : fmt::format("exit status {}", status);
  }
}

std::optional<Path> find_program(std::string_view name) {
  const wchar_t* variable = _wgetenv(L"PATH");
  const std::string folders = replaced(Path(variable != nullptr ? variable : L"").string(), "\"", "");
  for (const std::string_view folder : split(folders, ';')) {
    if (auto program = folder.empty() ? std::nullopt : program_at(Path(folder) / name)) return program;
  }
  return std::nullopt;
}

}  // namespace mazescope
