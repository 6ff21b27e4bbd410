// Reads and writes files so that a failure says why and loses nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <utility>

#include "core/base/progress.hpp"

namespace mazescope {

using Path = std::filesystem::path;
using Writer = std::function<void(std::ostream&)>;

/// "-" is standard input. Throws an Error past the size limit, before reading if it can.
std::string read_file(const Path& path, const Progress& progress = {});

/// A file that is written beside its target, and replaces it only at commit(). Until then the target is
/// untouched. "-" is standard output, and a device or pipe is written directly.
class PendingFile {
 public:
  PendingFile(const Path& path, const Writer& write);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  void commit();

 private:
  Path target_;
  Path temporary_;
};

void write_file(const Path& path, const Writer& write);
void write_file(const Path& path, std::string_view bytes);

/// For a signal that is about to end the program: removes every PendingFile and TemporaryFolder, and
/// holds up any that would go on.
void abandon_pending_files();

/// Whether both name one regular file, perhaps through a link. An `input` of "-" is standard input.
bool is_same_file(const Path& input, const Path& output);
/// Throws an Error if they do.
void refuse_to_replace(const Path& input, const Path& output);

/// Whether the two outputs would land in one file, which need not exist yet. "-" is standard output.
bool is_same_output(const Path& one, const Path& other);
/// Throws the Error that writing the file would, such as for a missing folder. It changes nothing.
void require_writable(const Path& path);

/// Changes whenever the file does. Empty if there is no such file.
std::string stamp_of(const Path& file);

/// Creates the folder and its parents, readable by the user alone, as the XDG base directories must be.
void create_private_folders(const Path& folder);

/// A lock that the system frees when the process dies, however that happens.
using FileLock = std::shared_ptr<void>;
/// Creates the file if need be. Null if someone else holds the lock.
FileLock try_to_lock(const Path& path);

/// A new folder that is removed with all its content.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

/// Mazescope's own folders under the XDG base directories, or in AppData. They may not exist yet.
Path config_folder();
Path state_folder();
Path cache_folder();
Path home_folder();

/// What a typed name means: from the home folder after "~/", and otherwise from `folder`.
Path typed_path(const std::string& name, const Path& folder);

}  // namespace mazescope
