#include "app/platform/files.hpp"

#include <array>
#include <mutex>
#include <ostream>
#include <random>
#include <set>

#include "app/platform/system.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/reader.hpp"

namespace mazescope {
namespace {

/// Unlike std::ofstream, it remembers why a write failed.
class FileBuffer : public std::streambuf {
 public:
  explicit FileBuffer(const SystemFile& file) : file_(file) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
  }
  const std::exception_ptr& failure() const { return failure_; }

 protected:
  int sync() override {
    try {
      if (!failure_) file_.write({pbase(), pptr()});
    } catch (const Error&) {
      failure_ = std::current_exception();
    }
    setp(buffer_.data(), buffer_.data() + buffer_.size());
    return failure_ ? -1 : 0;
  }

  int_type overflow(int_type next) override {
    if (sync() != 0) return traits_type::eof();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

 private:
  const SystemFile& file_;
  std::exception_ptr failure_;
  std::array<char, 1 << 16> buffer_{};
};

void write_to(const SystemFile& file, const Writer& write) {
  FileBuffer buffer(file);
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);
  try {
    write(out);
    out.flush();
  } catch (const std::exception&) {
    if (buffer.failure()) std::rethrow_exception(buffer.failure());
    buffer.pubsync();
    throw;
  }
}

struct Temporaries {
  std::mutex mutex;
  std::set<Path> files;
};

Temporaries& temporaries() {
  static Temporaries all;
  return all;
}

Path temporary_beside(const Path& target) {
  std::random_device random;
  return target.parent_path() / fmt::format(".mazescope-{:08x}{:08x}.tmp", random(), random());
}

SystemFile create_temporary(const Path& target, const Path& file) {
  const std::scoped_lock lock(temporaries().mutex);
  SystemFile created = SystemFile::to_replace(target, file);
  temporaries().files.insert(file);
  return created;
}

void forget_temporary(const Path& file) {
  const std::scoped_lock lock(temporaries().mutex);
  std::error_code ignored;
  std::filesystem::remove_all(file, ignored);
  temporaries().files.erase(file);
}

}  // namespace

void fail_to(std::string_view verb, const Path& path, std::error_code cause) {
  throw Error("cannot {} {}: {}", verb, path.string(), trim(cause.message()));
}

std::string read_file(const Path& path, const Progress& progress) {
  const SystemFile file = SystemFile::to_read(path);
  const std::size_t size = file.size();
  std::string bytes;
  if (size <= largest_file) bytes.reserve(size);
  std::vector<char> chunk(std::size_t{1} << 18);
  while (std::max(size, bytes.size()) <= largest_file) {
    progress.report(static_cast<double>(bytes.size()), static_cast<double>(size));
    // A pipe may stay silent for ever, and that must not stand in the way of cancelling.
    const std::optional<std::size_t> count = file.read(chunk);
    if (count == 0) return bytes;
    if (bytes.size() + count.value_or(0) > largest_file) break;
    bytes.append(chunk.data(), count.value_or(0));
  }
  throw Error("{} is past the limit of 1 GiB", path == "-" ? "standard input" : path.string());
}

PendingFile::PendingFile(const Path& path, const Writer& write) {
  if (const std::optional<SystemFile> file = SystemFile::to_write_in_place(path)) {
    write_to(*file, write);
    return;
  }
  target_ = final_target(path);
  const Path temporary = temporary_beside(target_);
  try {
    const SystemFile file = create_temporary(path, temporary);
    write_to(file, write);
    file.sync();
  } catch (...) {
    forget_temporary(temporary);
    throw;
  }
  temporary_ = temporary;
}

PendingFile::~PendingFile() {
  if (!temporary_.empty()) forget_temporary(temporary_);
}

void PendingFile::commit() {
  if (!temporary_.empty()) replace_file(target_, temporary_);
}

void abandon_pending_files() {
  temporaries().mutex.lock();
  std::error_code ignored;
  for (const Path& file : temporaries().files) std::filesystem::remove_all(file, ignored);
}

void write_file(const Path& path, const Writer& write) { PendingFile(path, write).commit(); }

void write_file(const Path& path, std::string_view bytes) {
  write_file(path, [&](std::ostream& out) { out << bytes; });
}

bool is_same_file(const Path& input, const Path& output) {
  std::error_code missing;
  return output != "-" && is_regular_file(output, missing) &&
         equivalent(input == "-" ? "/dev/stdin" : input, output, missing);
}

void refuse_to_replace(const Path& input, const Path& output) {
  if (is_same_file(input, output))
    throw Error("{} is the input, and would be lost; give the output another name", output.string());
}

bool is_same_output(const Path& one, const Path& other) {
  if (one == "-" || other == "-") return is_same_file("/dev/stdout", one == "-" ? other : one);
  std::error_code unknown;
  const auto resolved = [&](const Path& path) {
    return weakly_canonical(absolute(final_target(path)), unknown);
  };
  return is_same_file(one, other) || (resolved(one) == resolved(other) && !unknown);
}

void require_writable(const Path& path) {
  // Whoever reads a pipe would take the trial's end for the end of the output.
  if (std::error_code missing; path == "-" || is_other(path, missing)) return;
  if (SystemFile::to_write_in_place(path)) return;
  const Path temporary = temporary_beside(final_target(path));
  create_temporary(path, temporary);
  forget_temporary(temporary);
}

TemporaryFolder::TemporaryFolder() {
  const std::scoped_lock lock(temporaries().mutex);
  path_ = create_unique_folder();
  temporaries().files.insert(path_);
}

TemporaryFolder::~TemporaryFolder() { forget_temporary(path_); }

Path typed_path(const std::string& name, const Path& folder) {
  return (name.starts_with("~/") ? home_folder() / name.substr(2) : folder / name).lexically_normal();
}

}  // namespace mazescope
