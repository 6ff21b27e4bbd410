// Asks for a file: through the desktop's dialog, or else through a browser of our own.
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

using Then = std::function<void(const Path&)>;

bool is_folder(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

/// Gives the name its extension, and asks before it replaces a file that the user has not been asked about.
void conclude(Shell& shell, const FileQuestion& question, Path file, bool was_asked, const Then& then) {
  if (!question.saves) return then(file);
  if (lowercase(file.extension().string()) != question.suggestion.extension()) {
    const std::string suggested = question.suggestion.filename().string();
    file += suggested.ends_with(".trace.json") ? ".trace.json" : question.suggestion.extension().string();
    was_asked = false;
  }
  if (std::error_code ignored; was_asked || !std::filesystem::exists(file, ignored)) return then(file);
  ask(shell, fmt::format("Replace “{}”?", file.filename().string()), "A file with that name already exists.",
      {{"Cancel", [&shell, question, then] { choose_file(shell, question, then); }, Key::Escape},
       {"Replace", [then, file] { then(file); }, Key::Enter}});
}

class FileBrowser : public Dialog {
 public:
  FileBrowser(FileQuestion question, Then then) : question_(std::move(question)), then_(std::move(then)) {
    enter(question_.suggestion.parent_path());
    name_ = question_.suggestion.filename().string();
  }

  double width() const override { return 620; }

  bool draw(Shell& shell) override {
    Widgets& ui = shell.ui;
    dialog_title(ui, question_.title);
    ui.note(ui.shortened(folder_.string(), ImGui::GetContentRegionAvail().x, Face::Small));
    const Rect list = dialog_body(ui.px(300));
    ui.draw_well(list);
    bool confirmed = false;
    scrolling_region("entries", list, {ui.px(10), ui.px(8)}, [&] {
      follow_arrow_keys(shell);
      confirmed = draw_entries(ui);
    });

    ui.label("Name", 52);
    Widgets::focus_next(wants_focus_);
    // A field keeps its own copy of the text while it is active, so each new text gets a new field.
    ImGui::PushID(field_);
    ui.field("##name", "A file name, or a full path", name_);
    ImGui::PopID();
    const bool stays = dialog_buttons(
        shell, {{"Cancel", {}, Key::Escape},
                {question_.saves ? "Save" : "Open", [&] { confirmed = true; }, Key::Enter, !name_.empty()}});
    if (!confirmed) return stays;

    const Path chosen = typed_path(name_, folder_);
    if (is_folder(chosen)) {
      enter(chosen);
      set_name(question_.suggestion.filename().string());
      return true;
    }
    conclude(shell, question_, chosen, false, then_);
    return false;
  }

 private:
  struct Entry {
    bool is_file;
    std::string key;  // Sorts without regard to case.
    std::string name;

    auto operator<=>(const Entry&) const = default;
  };

  void set_name(const std::string& name) {
    name_ = name;
    ++field_;
    wants_focus_ = true;
  }

  void enter(const Path& folder) {
    folder_ = folder.lexically_normal();
    entries_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
      const std::string name = entry->path().filename().string();
      if (!name.starts_with('.')) entries_.push_back({!is_folder(entry->path()), lowercase(name), name});
    }
    std::ranges::sort(entries_);
    if (folder_ != folder_.root_path()) entries_.insert(entries_.begin(), {false, "", ".."});
    problem_ = error ? "Cannot list this folder: " + error.message() : "";
  }

  void follow_arrow_keys(const Shell& shell) {
    std::size_t place = std::ranges::find(entries_, name_, &Entry::name) - entries_.begin();
    if (place == entries_.size()) place = SIZE_MAX;  // Down then goes to the first.
    if (!shell.move_selection(place, entries_.size())) return;
    set_name(entries_[place].name);
    const double pitch = shell.ui.px(20) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetScrollY(static_cast<float>(pitch * static_cast<double>(place) - ImGui::GetWindowHeight() / 2));
  }

  /// Returns true if a file was double-clicked.
  bool draw_entries(Widgets& ui) {
    std::optional<Entry> clicked;
    bool twice = false;
    list_rows(entries_.size(), [&](std::size_t row) {
      const Entry& entry = entries_[row];
      if (ui.choice("", entry.name == name_)) clicked = entry;
      twice = twice || (entry.name == name_ && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0));
      const Point left{last_item().min.x + ui.px(14), last_item().centre().y};
      ui.draw_text(left, entry.is_file ? icon::file : icon::folder,
                   entry.is_file ? ui.theme->dim : ui.theme->accent, Face::Icons, Align::Centre);
      ui.draw_text(left + Point{ui.px(16), 0}, ui.shortened(entry.name, last_item().width() - ui.px(40)),
                   ui.theme->text);
    });
    ui.text(problem_, ui.theme->bad);
    if (clicked && clicked->is_file) set_name(clicked->name);
    if (clicked && !clicked->is_file) {
      enter(folder_ / clicked->name);
      ImGui::SetScrollY(0);
    }
    return twice;
  }

  FileQuestion question_;
  Then then_;
  Path folder_;
  std::vector<Entry> entries_;
  std::string problem_;
  std::string name_;
  int field_ = 0;
  bool wants_focus_ = true;
};

/// Stands in our window while the desktop's dialog is open. Ours takes over if that one fails.
class DesktopChooser : public Dialog {
 public:
  DesktopChooser(Shell& shell, const FileQuestion& question, const Then& then)
      : title_(question.title), worker_(shell.wake) {
    worker_.submit(
        [&shell, question, then](const Progress& progress) -> Worker::Delivery {
          const std::optional<Path> file = ask_desktop_dialog(question, progress);
          return [&shell, question, then, file] {
            if (file) conclude(shell, question, *file, true, then);
          };
        },
        [&shell, question, then](const std::string&) { shell.open<FileBrowser>(question, then); });
  }

  bool draw(Shell& shell) override {
    dialog_title(shell.ui, title_);
    shell.ui.text("Choose the file in the dialog that has opened.", shell.ui.theme->dim);
    worker_.collect();
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape}}) && worker_.is_busy();
  }

 private:
  std::string title_;
  Worker worker_;
};

}  // namespace

void choose_file(Shell& shell, const FileQuestion& question, const Then& then) {
  const char* wanted = std::getenv("MAZESCOPE_DIALOGS");
  const bool wants_ours = wanted != nullptr && std::string_view(wanted) == "builtin";
  if (wants_ours || !has_desktop_dialog()) return shell.open<FileBrowser>(question, then);
  shell.open<DesktopChooser>(shell, question, then);
}

}  // namespace mazescope
