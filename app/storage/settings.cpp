#include "app/storage/settings.hpp"

#include <nlohmann/json.hpp>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Release 1.0.0 named sections by their headings.
std::string section_id(const std::string& name) {
  if (name == "YOUR SOLUTION") return "verdict";
  return name == "QUEUE" ? "frontier" : lowercase(name);
}

Settings parse(const std::string& text) {
  const nlohmann::json json = nlohmann::json::parse(text);
  Settings settings;
  settings.dark = json.value("theme", "dark") != "light";
  if (const Palette* palette = find_named(dark_palettes, json.value("palette", "")))
    settings.palette = palette;
  const double scale = json.value("scale", 0.0);
  settings.scale = scale == 0 ? 0 : std::clamp(scale, Settings::least_scale, Settings::most_scale);
  settings.rulers = json.value("rulers", settings.rulers);
  settings.distances = json.value("distances", settings.distances);
  settings.parents = json.value("parents", settings.parents);
  settings.motion = json.value("motion", settings.motion);
  settings.more_options = json.value("more_options", settings.more_options);
  settings.follows = json.value("follows", settings.follows);
  settings.views = json.value("views", settings.views);
  std::erase_if(settings.views, [](const FileView& view) { return view.panes.empty(); });
  if (json.contains("export")) settings.last_export = json["export"].get<ExportRequests>();
  settings.last_book = json.value("book", settings.last_book);
  settings.saves_mazes_of_book = json.value("saves_mazes_of_book", false);
  settings.export_folder = json.value("export_folder", "");
  settings.window_width = static_cast<int>(
      std::clamp<double>(json.value("window_width", 1.0 * settings.window_width), 1024, 8192));
  settings.window_height = static_cast<int>(
      std::clamp<double>(json.value("window_height", 1.0 * settings.window_height), 640, 8192));
  settings.side_width = json.value("side_width", settings.side_width);
  settings.wide_side_width = json.value("wide_side_width", settings.wide_side_width);
  for (const std::string& name : json.value("folded_sections", std::vector<std::string>()))
    settings.folded_sections.insert(section_id(name));
  for (const std::string& file : json.value("recent_files", std::vector<std::string>()))
    settings.recent_files.emplace_back(file);
  return settings;
}

Settings load_settings(const Path& file, Notices& notices) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  try {
    return parse(read_file(file));
  } catch (const std::exception&) {
    const Path kept = file.string() + ".damaged";
    std::filesystem::rename(file, kept, ignored);
    notices.status = "The settings were damaged, and are kept as " + kept.filename().string();
    return {};
  }
}

void save_settings(const Path& file, const Settings& settings) {
  nlohmann::json json{{"theme", settings.dark ? "dark" : "light"},
                      {"palette", settings.palette->name},
                      {"scale", settings.scale},
                      {"rulers", settings.rulers},
                      {"distances", settings.distances},
                      {"parents", settings.parents},
                      {"motion", settings.motion},
                      {"more_options", settings.more_options},
                      {"follows", settings.follows},
                      {"views", settings.views},
                      {"export_folder", settings.export_folder.string()},
                      {"book", settings.last_book},
                      {"saves_mazes_of_book", settings.saves_mazes_of_book},
                      {"window_width", settings.window_width},
                      {"window_height", settings.window_height},
                      {"side_width", settings.side_width},
                      {"wide_side_width", settings.wide_side_width},
                      {"folded_sections", settings.folded_sections},
                      {"recent_files", nlohmann::json::array()}};
  for (const Path& recent : settings.recent_files) json["recent_files"].push_back(recent.string());
  if (settings.last_export) json["export"] = *settings.last_export;
  create_private_folders(file.parent_path());
  write_file(file, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace

void Settings::remember(const Path& file) {
  constexpr std::size_t most_recent = 10;
  if (file == "-") return;
  const Path whole = std::filesystem::absolute(file).lexically_normal();
  std::erase(recent_files, whole);
  recent_files.insert(recent_files.begin(), whole);
  recent_files.resize(std::min(recent_files.size(), most_recent));
}

void Settings::remember(const FileView& view) {
  constexpr std::size_t most_views = 100;
  if (!views.empty() && views.front() == view) return;
  std::erase_if(views, [&](const FileView& other) { return other.file == view.file; });
  views.insert(views.begin(), view);
  views.resize(std::min(views.size(), most_views));
}

const FileView* Settings::view_of(const Path& file) const {
  const auto found = std::ranges::find(views, file, &FileView::file);
  return found != views.end() ? &*found : nullptr;
}

SettingsFile::SettingsFile(Path file, Notices& notices)
    : settings(load_settings(file, notices)), file_(std::move(file)), notices_(notices), written_(settings) {}

void SettingsFile::update() {
  written_.window_width = settings.window_width;
  written_.window_height = settings.window_height;
  written_.side_width = settings.side_width;
  written_.wide_side_width = settings.wide_side_width;
  if (settings != written_) write();
}

void SettingsFile::write() {
  written_ = settings;
  try {
    save_settings(file_, settings);
  } catch (const std::exception& error) {
    notices_.status = std::string("The settings were not saved: ") + error.what();
  }
}

}  // namespace mazescope
