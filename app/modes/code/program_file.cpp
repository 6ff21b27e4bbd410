#include "app/modes/code/program_file.hpp"

#include <utf8.h>

#include <atomic>
#include <map>

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// No two texts of one window have the same, so that a copy for recovery is never taken for a current one.
std::uint64_t new_revision() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

std::string as_edited(std::string_view bytes) { return replaced(normalised_source(bytes), "\r\n", "\n"); }

std::string as_utf16(std::string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : u'\uFEFF' + utf8::utf8to16(text)) {
    bytes += static_cast<char>(is_big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(is_big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

std::string encoded_like(std::string_view bytes, std::string_view text) {
  const std::string decoded = decoded_text(bytes);
  const std::string line_end = decoded.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE"))
    return as_utf16(replaced(text, "\n", line_end), bytes[0] == '\xFE');
  std::string encoded(bytes.substr(0, utf8::starts_with_bom(bytes) ? 3 : 0));
  // A comment in an old encoding is known by all that follows its first such byte, and so survives an edit
  // before it.
  const auto tail_of = [](std::string_view line) {
    return line.substr(std::ranges::find_if(line, [](unsigned char byte) { return byte > 127; }) -
                       line.begin());
  };
  std::map<std::string, std::string_view, std::less<>> originals;
  for (std::string_view line : split(bytes.substr(encoded.size()), '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    for (const std::string_view part : {line, tail_of(line)}) originals.emplace(as_edited(part), part);
  }
  for (int number = 1; const std::string_view line : split(text, '\n')) {
    const std::string_view known = originals.contains(line) ? line : tail_of(line);
    const auto original = originals.find(known);
    if (original == originals.end() && known.find(replacement_character) != std::string_view::npos &&
        decoded != bytes)
      throw Error("line {} has changed among characters of an unknown encoding; retype or remove them",
                  number);
    encoded.append(number++ > 1 ? line_end : "")
        .append(line.substr(0, line.size() - known.size()))
        .append(original != originals.end() ? original->second : known);
  }
  return encoded;
}

ProgramFile::ProgramFile(Source source, Path file)
    : source_(std::move(source)), file_(std::move(file)), revision_(new_revision()) {
  saved_ = source_.code = as_edited(source_.code);
  reload();
}

void ProgramFile::edit(std::string code, bool is_new_step) {
  if (code == source_.code) return;
  if (is_new_step) earlier_.push_back(source_.code);
  source_.code = std::move(code);
  revision_ = new_revision();
}

void ProgramFile::undo() {
  edit(std::move(earlier_.back()), false);
  earlier_.pop_back();
}

void ProgramFile::reload() {
  if (file_.empty() || is_dirty()) return;
  stamp_ = stamp_of(file_);
  bytes_ = read_file(file_);
  saved_ = as_edited(bytes_);
  edit(saved_, false);
}

void ProgramFile::save_as(const Path& file) {
  const std::string bytes = encoded_like(bytes_, source_.code);
  write_file(file, bytes);
  file_ = std::filesystem::absolute(file);
  source_.name = file.filename().string();
  bytes_ = bytes;
  stamp_ = stamp_of(file_);
  saved_ = source_.code;
}

void ProgramFile::restore(std::string code, std::string stamp) {
  if (file_.empty()) saved_.clear();
  edit(std::move(code), false);
  stamp_ = std::move(stamp);
}

}  // namespace mazescope
