#include "tests/window/desktop.hpp"

#include <fstream>

#include "core/base/words.hpp"

namespace mazescope {

Desktop::Desktop() {
  screen_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "1024x640x24",
                                           "-nolisten", "tcp", "-noreset", "-fbdir", home.path()});
  EXPECT_EQ(screen_->wait(120, {}, "\n"), Child::Event::Said) << screen_->errors();
  display_ = ":" + std::string(trim(screen_->output()));
}

std::vector<std::string> Desktop::on_screen(std::vector<std::string> command) const {
  // Mesa keeps memory to the end, in a library that it has unloaded by then.
  command.insert(
      command.begin(),
      {"env", "-u", "WAYLAND_DISPLAY", "DISPLAY=" + display_, "LC_ALL=C.UTF-8", "MAZESCOPE_DIALOGS=builtin",
       "MAZESCOPE_CONTROLS=" + (home / "controls").string(), "ASAN_OPTIONS=detect_leaks=0",
       "XDG_CONFIG_HOME=" + (home / "config").string(), "XDG_STATE_HOME=" + (home / "state").string()});
  return command;
}

void Desktop::start(const std::vector<std::string>& arguments) {
  std::vector<std::string> command = on_screen(launcher);
  command.insert(command.end(), arguments.begin(), arguments.end());
  program_.emplace(command, ChildOptions{.folder = sandbox.path()});
  // The title gets a maze's name with the first frame.
  ASSERT_TRUE(eventually([&] { return title().ends_with("- Mazescope"); }));
  // Wine leaves room for a frame. With no window manager, the keys go to what is under the pointer.
  act("search --onlyvisible --class mazescope windowmove 0 0 mousemove 0 0");
}

int Desktop::exit_status() {
  EXPECT_EQ(program_->wait(120), Child::Event::Exited);
  EXPECT_EQ(program_->errors().find("runtime error"), std::string::npos) << program_->errors();
  return program_->status();
}

void Desktop::act(const std::string& words) {
  std::vector<std::string> command = on_screen({"xdotool"});
  for (const std::string_view word : split_words(words)) command.emplace_back(word);
  ASSERT_EQ(home.run(command).status, 0) << words;
}

void Desktop::enter(const std::string& text) {
  ASSERT_EQ(home.run(on_screen({"xdotool", "type", "--", text})).status, 0);
  act("key Return");
}

void Desktop::put_on_clipboard(const std::string& text, const std::string& type) {
  clipboard_.emplace(on_screen({"xclip", "-quiet", "-selection", "clipboard", "-target", type}),
                     ChildOptions{.input = home.put("clipboard", text)});
  ASSERT_TRUE(eventually([&] { return clipboard(type) == text; }));
}

std::string Desktop::clipboard(const std::string& type) {
  return home.run(on_screen({"xclip", "-o", "-selection", "clipboard", "-target", type})).output;
}

std::optional<Rect> Desktop::look_up(const std::string& id) {
  // On Windows, a file is missing for a moment while it is replaced.
  std::ifstream lines;
  EXPECT_TRUE(eventually([&] {
    lines.open(home / "controls");
    return lines.is_open();
  }));
  Rect rect;
  for (std::string name; lines >> name >> rect.min.x >> rect.min.y >> rect.max.x >> rect.max.y;) {
    if (name == id) return rect;
  }
  return std::nullopt;
}

bool Desktop::is_shown(const std::string& id) { return look_up(id).has_value(); }

void Desktop::wait_until_gone(const std::string& id) {
  EXPECT_TRUE(eventually([&] { return !is_shown(id); })) << id;
}

Rect Desktop::find(const std::string& id) {
  std::optional<Rect> rect;
  EXPECT_TRUE(eventually([&] { return (rect = look_up(id)).has_value(); })) << id;
  return rect.value_or(Rect());
}

void Desktop::click(const std::string& id) {
  // A control moves while its dialog or its list settles, so it is followed until it rests.
  Rect place;
  ASSERT_TRUE(eventually([&] {
    place = find(id);
    const Point centre{std::round(place.centre().x), std::round(place.centre().y)};
    if (!Rect{{2, 2}, {1022, 638}}.contains(centre)) return false;
    for (const double aside : {-1, 1, 0}) move_pointer(centre + Point{aside, 0});
    return look_up(id) == place;
  })) << id;
  act("click 1");
}

void Desktop::move_pointer(Point to) {
  act(fmt::format("mousemove {} {}", to.x, to.y));
  ASSERT_TRUE(eventually([&] { return look_up("pointer") == Rect{to, to}; }));
}

std::string Desktop::at(Cell cell, Cell size, int pane) {
  const Rect maze = find(fmt::format("maze.{}", pane));
  return fmt::format("{:.0f} {:.0f}", maze.min.x + maze.width() * (cell.col + 0.5) / size.col,
                     maze.min.y + maze.height() * (cell.row + 0.5) / size.row);
}

std::string Desktop::title() {
  return std::string(trim(
      home.run(on_screen({"xdotool", "search", "--onlyvisible", "--class", "mazescope", "getwindowname"}))
          .output));
}

bool Desktop::title_is(const std::string& wanted) {
  return eventually([&] { return title() == wanted + " - Mazescope"; });
}

bool Desktop::file_appears(const std::string& name) {
  return eventually([&] { return std::filesystem::exists(sandbox / name); });
}

std::size_t Desktop::colors_on_screen() const {
  const std::string dump = read_file(home / "Xvfb_screen0");
  std::set<std::string_view> colors;
  for (std::size_t pixel = 1; pixel <= std::size_t{1024} * 640; ++pixel)
    colors.insert(std::string_view(dump).substr(dump.size() - 4 * pixel, 3));
  return colors.size();
}

void Desktop::confirm() {
  find("dialog.0");
  act("key Return");
}

std::string Desktop::export_to(const std::string& name, const std::string& format) {
  act("key ctrl+e");
  click("export." + format.substr(0, format.find('.')));
  if (format.find('.') != std::string::npos) click("export." + format);
  act("key Return");
  enter(name);
  if (!file_appears(name)) return "";
  // The window hears of the file a moment later, and refuses another export until then.
  wait_until_gone("dialog.0");
  wait_until_gone("busy");
  return read_file(sandbox / name);
}

}  // namespace mazescope
