#include "tests/support/sandbox.hpp"

namespace mazescope {

Path Sandbox::put(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories((*this / name).parent_path());
  write_file(*this / name, bytes);
  return *this / name;
}

std::vector<std::string> Sandbox::names() const {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(path()))
    found.push_back(entry.path().filename().string());
  std::ranges::sort(found);
  return found;
}

Outcome Sandbox::run(const std::vector<std::string>& command, std::string_view input) const {
  write_file(inputs_.path() / "input", input);
  Child child(command, {.input = inputs_.path() / "input", .folder = path()});
  EXPECT_EQ(child.wait(600), Child::Event::Exited) << command[0];
  return {child.status(), child.output(), child.errors()};
}

Outcome Sandbox::mazescope(std::vector<std::string> arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), program_path.string());
  if (find_program("env"))
    arguments.insert(arguments.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY",
                                         "XDG_RUNTIME_DIR=" + inputs_.path().string()});
  return run(arguments, input);
}

Path launcher_without_landlock(const Sandbox& sandbox) {
  sandbox.put("no-landlock.c", R"(#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char** words) {
  struct sock_filter code[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, code});
  return execv(words[1], words + 1);
})");
  EXPECT_EQ(sandbox.run({"gcc", "no-landlock.c", "-o", "no-landlock"}).errors, "");
  return sandbox / "no-landlock";
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
  }
  return true;
}

}  // namespace mazescope
