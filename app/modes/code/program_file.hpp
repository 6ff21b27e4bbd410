// A user's program while it is edited, and the file that it came from.
#pragma once

#include "app/debugger/languages/source.hpp"

namespace mazescope {

/// The text in the encoding and with the line ends of the file that held `bytes`. Lines that have not changed
/// keep their very bytes. Throws an Error if a changed line has characters that could not be decoded.
std::string encoded_like(std::string_view bytes, std::string_view text);

class ProgramFile {
 public:
  /// `file` is empty for pasted text, and otherwise holds this source.
  ProgramFile(Source source, Path file);

  /// Its lines end in LF alone.
  const Source& source() const { return source_; }
  const Path& file() const { return file_; }
  const std::string& stamp() const { return stamp_; }
  std::uint64_t revision() const { return revision_; }
  bool is_dirty() const { return source_.code != saved_; }
  bool has_changed_on_disk() const {
    return !file_.empty() && !stamp_of(file_).empty() && stamp_of(file_) != stamp_;
  }

  /// With `is_new_step`, undo() comes back to the text before.
  void edit(std::string code, bool is_new_step);
  bool can_undo() const { return !earlier_.empty(); }
  void undo();

  /// Takes the file's content again, unless that would lose edits.
  void reload();
  void save_as(const Path& file);
  /// For text that was recovered after a crash. `stamp` is that of the file when the editing began.
  void restore(std::string code, std::string stamp);

 private:
  Source source_;
  Path file_;
  std::string bytes_;  // As the file had them.
  std::string stamp_;
  std::string saved_;
  std::vector<std::string> earlier_;
  std::uint64_t revision_ = 0;
};

}  // namespace mazescope
