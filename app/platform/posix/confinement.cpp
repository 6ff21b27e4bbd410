// Landlock decides where a process may write. A seccomp filter forbids the calls that Landlock does not
// cover, or covers only on recent kernels.
#include "app/platform/posix/confinement.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>

#include "app/platform/child.hpp"
#include "core/base/error.hpp"

namespace mazescope {
namespace {

// Debian 12's headers end at version 2 of Landlock, and the kernel that runs us may be newer.
struct LandlockRuleset {
  std::uint64_t handled_access_fs = 0;
  std::uint64_t handled_access_net = 0;
  std::uint64_t scoped = 0;
};
constexpr std::uint64_t landlock_access_truncate = 1 << 14;  // Since version 3.
constexpr std::uint64_t landlock_scope_signal = 1 << 1;      // Since version 6.

constexpr std::uint64_t allowed_in_the_folder =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG;
/// Mazescope writes each case into the folder, and would follow a symbolic link out of it.
constexpr std::uint64_t allowed_nowhere = LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                          LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                                          LANDLOCK_ACCESS_FS_MAKE_FIFO;

constexpr std::uint32_t fchmodat2_call = 452;  // The same number on every processor.

// clang-format off
constexpr auto forbidden_calls = std::to_array<std::uint32_t>({
    SYS_socket, SYS_io_uring_setup, SYS_truncate,
    SYS_fchmod, SYS_fchmodat, fchmodat2_call, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
#ifdef SYS_chmod  // Newer processors have only the calls above.
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utimes,
#endif
});
// clang-format on

constexpr auto call_filter = [] {
  constexpr sock_filter refuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES);
  std::array<sock_filter, 2 * forbidden_calls.size() + 7> program{};
  auto* next = program.begin();
  *next++ = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr));
  for (const std::uint32_t call : forbidden_calls) {
    *next++ = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1);
    *next++ = refuse;
  }
  // Opening a file only to read, but with O_TRUNC, empties it. Landlock forbids that from version 3 on.
  *next++ = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 4);
  *next++ = BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2]));
  *next++ = BPF_STMT(BPF_ALU | BPF_AND | BPF_K, O_ACCMODE | O_TRUNC);
  *next++ = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, O_RDONLY | O_TRUNC, 0, 1);
  *next++ = refuse;
  *next++ = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  return program;
}();

/// Negative if the kernel has no Landlock, or has it turned off.
long landlock_version() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

[[noreturn]] void fail_to_confine() {
  throw Error("cannot confine a program: {}", std::generic_category().message(errno));
}

}  // namespace

bool can_confine_children() { return landlock_version() > 0 && prctl(PR_GET_SECCOMP) >= 0; }

Confinement::Confinement(const Path& folder) {
  const long version = landlock_version();
  const std::uint64_t truncation = version >= 3 ? landlock_access_truncate : 0;
  const std::uint64_t moving = version >= 2 ? LANDLOCK_ACCESS_FS_REFER : 0;
  const LandlockRuleset ruleset{
      .handled_access_fs = allowed_in_the_folder | allowed_nowhere | truncation | moving,
      .scoped = version >= 6 ? landlock_scope_signal : 0};
  ruleset_ = Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0)));
  if (!ruleset_) fail_to_confine();
  const auto allow = [&](const Path& path, std::uint64_t access) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    const landlock_path_beneath_attr rule{access, place.get()};
    if (syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
      fail_to_confine();
  };
  allow(folder, allowed_in_the_folder | truncation | moving);
  allow("/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
}

bool Confinement::enter() const {
  const sock_fprog filter{call_filter.size(), const_cast<sock_filter*>(call_filter.data())};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

}  // namespace mazescope
