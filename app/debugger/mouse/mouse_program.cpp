#include "app/debugger/mouse/mouse_program.hpp"

#include "core/base/words.hpp"

namespace mazescope {

bool is_mouse_program(const Source& source, const Path& file) {
  const auto talks_to_mms = [](std::string_view code) {
    return has_any(code, {"wallFront", "mazeWidth", "API.moveForward", "API::moveForward"});
  };
  if (talks_to_mms(source.code)) return true;
  if (problem_named_in(source) != nullptr) return false;
  // A main file may do no more than call another. The templates of mms come with a file that is named API.
  const ProgramFolder folder(file);
  return std::ranges::any_of(
      folder.files_with({lowercase(file.extension().string())}), [&](const Path& other) {
        return lowercase(other.stem().string()) == "api" && talks_to_mms(read_file(folder.path() / other));
      });
}

MouseProgram::MouseProgram(Source source, const Path& file, const Progress& progress)
    : source_(std::move(source)), folder_(file) {
  // A name that begins with a dash must not become an option.
  const std::string script = "./" + source_->name;
  switch (source_->language) {
    case Language::Python: command_ = {python_program(), "-B", "-X", "utf8", script}; break;
    case Language::JavaScript:
      require_node();
      command_ = {"node", "--max-old-space-size=1024", script};
      break;
    case Language::Java: command_ = java_build(*source_, folder_, build_, progress); break;
    case Language::C:
    case Language::Cpp: command_ = native_build(*source_, folder_, build_, progress);
  }
}

std::unique_ptr<Child> MouseProgram::start(const Path& scratch) const {
  if (!source_)
    return std::make_unique<Child>(command_, ChildOptions{.limited = true, .limits_memory = false});
  folder_.copy_into(scratch);
  put_source(scratch / source_->name, *source_);
  // These two reserve far more than they use, and limit themselves.
  const bool limits_itself = source_->language == Language::Java || source_->language == Language::JavaScript;
  return std::make_unique<Child>(
      command_, ChildOptions{.folder = scratch, .limited = true, .limits_memory = !limits_itself});
}

}  // namespace mazescope
