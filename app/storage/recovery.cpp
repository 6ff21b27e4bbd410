#include "app/storage/recovery.hpp"

#include <random>

#include "app/jobs/sleep.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr const char* origin_name =
    "origin";  // The document's name, its file and that file's stamp, with zero bytes between.
constexpr const char* lock_name = "lock";

void remove_folder(const Path& folder) {
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

void read_origin(Recovery::Orphan& orphan) {
  try {
    const std::string text = read_file(orphan.folder / origin_name);
    std::vector<std::string_view> fields = split(text, '\0');
    fields.resize(3);
    std::tie(orphan.name, orphan.file, orphan.stamp) = std::tie(fields[0], fields[1], fields[2]);
  } catch (const Error&) {
    return;  // The work is worth having without its name.
  }
}

}  // namespace

Recovery::Recovery(Path root, std::string copy_name, const Wake& wake, Notices& notices)
    : root_(std::move(root)), copy_name_(std::move(copy_name)), wake_(wake), notices_(notices) {
  std::random_device random;
  folder_ = root_ / fmt::format("{:08x}{:08x}", random(), random());
  worker_ = std::make_unique<Worker>(wake);
}

bool Recovery::is_due(std::optional<std::uint64_t> revision) {
  if (!worker_) return false;
  worker_->collect();
  return !worker_->is_busy() && std::exchange(copied_revision_, revision) != revision;
}

void Recovery::drop() {
  if (std::error_code ignored; is_due(std::nullopt)) std::filesystem::remove(folder_ / copy_name_, ignored);
}

void Recovery::keep(std::uint64_t revision, const Writer& write, const std::string& name, const Path& file,
                    const std::string& stamp) {
  if (!is_due(revision)) return;
  worker_->submit(
      [folder = folder_, copy = folder_ / copy_name_, lock = lock_, write,
       origin = name + '\0' + file.string() + '\0' + stamp](const Progress& progress) {
        create_private_folders(folder);
        if (!*lock) *lock = try_to_lock(folder / lock_name);
        // The old name is removed first and the new one written last, so a crash cannot mismatch them.
        if (exists(folder / origin_name) && read_file(folder / origin_name) != origin)
          remove(folder / origin_name);
        write_file(copy, write);
        if (!std::filesystem::exists(folder / origin_name)) write_file(folder / origin_name, origin);
        // So that a long stroke does not keep the disk busy.
        sleep_unless_stopped(progress.stop, std::chrono::milliseconds(400));
        return nullptr;
      },
      [this](const std::string& cause) {
        if (!std::exchange(has_warned_, true))
          notices_.failures.push_back({"Unsaved work cannot be kept safe from a crash", cause});
      });
}

void Recovery::close() {
  worker_.reset();
  remove_folder(folder_);
}

std::optional<Recovery::Orphan> Recovery::find_orphan() const {
  std::optional<Orphan> newest;
  std::filesystem::file_time_type newest_time;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(root_, error)) {
    const auto time = std::filesystem::last_write_time(entry.path() / copy_name_, error);
    if (error || entry.path() == folder_ || (newest && time < newest_time)) continue;
    if (FileLock lock = try_to_lock(entry.path() / lock_name)) {
      newest = {.folder = entry.path(), .lock = std::move(lock), .copy = entry.path() / copy_name_};
      read_origin(*newest);
      newest_time = time;
    }
  }
  return newest;
}

void Recovery::adopt(Orphan orphan) {
  close();
  folder_ = orphan.folder;
  *lock_ = std::move(orphan.lock);
  copied_revision_.reset();
  worker_ = std::make_unique<Worker>(wake_);
}

void Recovery::discard(const Orphan& orphan) { remove_folder(orphan.folder); }

}  // namespace mazescope
