#include "app/platform/window/window.hpp"

#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#define MAZESCOPE_LOAD_OPENGL() gladLoadGL(glfwGetProcAddress)
#else
#include <glad/glad.h>
#define MAZESCOPE_LOAD_OPENGL() gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress))
#endif

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <cmath>

#include "app/platform/window/imgui_versions.hpp"
#include "app/platform/window/window_system.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// GLFW_WAYLAND_APP_ID. A program that is built with GLFW 3.3, which ignores it, may run with 3.4.
constexpr int wayland_app_id_hint = 0x00026001;
/// Wayland does not say how much of the screen the panels and the window's frame take.
constexpr double wayland_usable_share = 0.9;

[[noreturn]] void give_up(std::string_view what) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  const std::string reason = detail != nullptr ? fmt::format(" ({})", detail) : "";
  glfwTerminate();
  throw Error(
      "cannot open the window: {}{}.\nThe subcommands need no display: try `mazescope solve FILE`, or "
      "`mazescope --help`.",
      what, reason);
}

/// Whether some key of the keyboard's layout has this capital letter on it.
bool layout_has(char letter) {
  for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
    if (const char* label = glfwGetKeyName(key, 0);
        label != nullptr && uppercase(label) == std::string{letter})
      return true;
  }
  return false;
}

Key key_from_glfw(int key, int scancode) {
  static const std::map<int, Key> named_keys{{GLFW_KEY_ESCAPE, Key::Escape},
                                             {GLFW_KEY_ENTER, Key::Enter},
                                             {GLFW_KEY_KP_ENTER, Key::Enter},
                                             {GLFW_KEY_TAB, Key::Tab},
                                             {GLFW_KEY_BACKSPACE, Key::Backspace},
                                             {GLFW_KEY_DELETE, Key::Delete},
                                             {GLFW_KEY_RIGHT, Key::Right},
                                             {GLFW_KEY_LEFT, Key::Left},
                                             {GLFW_KEY_DOWN, Key::Down},
                                             {GLFW_KEY_UP, Key::Up},
                                             {GLFW_KEY_PAGE_UP, Key::PageUp},
                                             {GLFW_KEY_PAGE_DOWN, Key::PageDown},
                                             {GLFW_KEY_HOME, Key::Home},
                                             {GLFW_KEY_END, Key::End},
                                             {GLFW_KEY_F1, Key::F1},
                                             {GLFW_KEY_F10, Key::F10},
                                             {GLFW_KEY_F11, Key::F11}};
  if (const auto found = named_keys.find(key); found != named_keys.end()) return found->second;
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return keypad(key - GLFW_KEY_KP_0);
  if (key < ' ' || key > '`') return Key::None;
  const char* label = glfwGetKeyName(key, scancode);
  return key_with_label(label != nullptr ? label : "", static_cast<char>(key),
                        layout_has(static_cast<char>(key)));
}

/// A place or a size on the screen, in GLFW's units.
struct ScreenPoint {
  int x = 0;
  int y = 0;

  bool operator==(const ScreenPoint&) const = default;
};

/// A lecture is on the projector that the window has been dragged to.
GLFWmonitor* monitor_at(int x, int y) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, count)) {
    ScreenPoint corner;
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode != nullptr && x >= corner.x && x < corner.x + mode->width && y >= corner.y &&
        y < corner.y + mode->height)
      return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

Window::Window() {
  survive_closed_pipes();
  if (glfwInit() == GLFW_FALSE) give_up("there is no display");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "mazescope");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mazescope");
  glfwWindowHintString(wayland_app_id_hint, "mazescope");
  window_ = glfwCreateWindow(1024, 640, "Mazescope", nullptr, nullptr);
  if (window_ == nullptr) give_up("OpenGL 3.3 is not available");
  // Only Wayland does not say where a window is.
  glfwGetError(nullptr);
  glfwGetWindowPos(window_, nullptr, nullptr);
  is_on_wayland_ = glfwGetError(nullptr) != GLFW_NO_ERROR;
  glfwMakeContextCurrent(window_);
  if (MAZESCOPE_LOAD_OPENGL() == 0) give_up("OpenGL 3.3 cannot be loaded");
  glfwSwapInterval(1);
  cursors_ = {{Pointer::Arrow, nullptr},
              {Pointer::Text, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
              {Pointer::Cross, glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR)},
              {Pointer::Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)},
              {Pointer::Resize, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)}};
  listen();
  start_imgui(*this);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::show(int width, int height, double scale) {
  first_size_ = {width, height, scale};
  float monitors_scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && is_on_wayland_)
    glfwGetMonitorContentScale(monitor, &monitors_scale, nullptr);
  take_first_size(monitors_scale);
  if (is_on_wayland_) {
    // A window learns its true scale once it is shown. A monitor rounds a fractional one up.
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float true_scale, float) {
      glfwSetWindowContentScaleCallback(window, nullptr);
      Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
      if (true_scale != std::ceil(true_scale) && !self.is_full_screen() &&
          glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_FALSE)
        self.take_first_size(true_scale);
    });
  }
  glfwShowWindow(window_);
}

void Window::take_first_size(double pixels_a_unit) {
  int left = 0;
  int top = 0;
  int most_width = std::numeric_limits<int>::max();
  int most_height = most_width;
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, &left, &top, &most_width, &most_height);
  ScreenPoint before;
  ScreenPoint after;
  glfwGetWindowFrameSize(window_, &before.x, &before.y, &after.x, &after.y);
  most_width -= before.x + after.x;
  most_height -= before.y + after.y;
  const double automatic_scale = is_on_wayland_ ? pixels_a_unit : monitor_scale();
  const double scale = first_size_.scale > 0 ? first_size_.scale : automatic_scale;
  const auto in_units = [&](int length, int most_pixels) {
    const double usable_pixels = most_pixels * (is_on_wayland_ ? wayland_usable_share : 1);
    return static_cast<int>(std::min(length * scale, usable_pixels) / pixels_a_unit);
  };
  glfwSetWindowSizeLimits(window_, in_units(1024, most_width), in_units(640, most_height), GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  const ScreenPoint extent{in_units(first_size_.width, most_width),
                           in_units(first_size_.height, most_height)};
  glfwSetWindowSize(window_, extent.x, extent.y);
  // Windows has placed it already, and would let it grow off the screen.
  ScreenPoint corner;
  glfwGetWindowPos(window_, &corner.x, &corner.y);
  const ScreenPoint inside{std::min(corner.x, left + before.x + most_width - extent.x),
                           std::min(corner.y, top + before.y + most_height - extent.y)};
  if (inside != corner) glfwSetWindowPos(window_, inside.x, inside.y);
}

Point Window::size() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  return {static_cast<double>(width), static_cast<double>(height)};
}

void Window::push(GLFWwindow* window, Event event, int modifiers) {
  Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
  if (event.kind == Event::Kind::Move) self.pointer_ = event.pointer;
  event.pointer = self.pointer_;
  event.chord.ctrl = (modifiers & GLFW_MOD_CONTROL) != 0;
  event.chord.shift = (modifiers & GLFW_MOD_SHIFT) != 0;
  self.input_.push(std::move(event));
}

void Window::listen() {
  using enum Event::Kind;
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    push(window, {Move, Point{x, y} * (static_cast<double>(pixels) / std::max(units, 1))});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
      push(window, {.kind = action == GLFW_PRESS ? Press : Release, .button = static_cast<Button>(button)},
           modifiers);
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double, double amount) {
    push(window, {.kind = Scroll, .scroll = amount});
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int scancode, int action, int modifiers) {
    const Key key = (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0 && action != GLFW_RELEASE
                        ? Key::None
                        : key_from_glfw(code, scancode);
    if (key != Key::None)
      push(window,
           {.kind = action == GLFW_RELEASE ? KeyUp : KeyDown,
            .chord = {key},
            .is_repeat = action == GLFW_REPEAT},
           modifiers);
  });
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned int character) {
    push(window, {.kind = Character, .character = character});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0) push(window, {.kind = Drop, .dropped = paths[0]});
  });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) { push(window, {Close}); });
}

void Window::wait(std::optional<double> seconds) {
  if (!input_.empty() || seconds == 0) return glfwPollEvents();
  seconds ? glfwWaitEventsTimeout(*seconds) : glfwWaitEvents();
}

void Window::wake() { glfwPostEmptyEvent(); }

void Window::begin_frame() { ImGui_ImplOpenGL3_NewFrame(); }

void Window::present() {
  if (const bool is_typing = ImGui::GetIO().WantTextInput;
      std::exchange(has_input_method_, is_typing) != is_typing)
    allow_input_method(window_, is_typing);
  glViewport(0, 0, static_cast<int>(size().x), static_cast<int>(size().y));
  const ImVec4 background = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

std::string Window::clipboard() {
  const char* text = glfwGetClipboardString(window_);
  return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) { glfwSetClipboardString(window_, text.c_str()); }

void Window::set_title(const std::string& title) {
  if (title != title_) glfwSetWindowTitle(window_, title.c_str());
  title_ = title;
}

void Window::set_full_screen(bool is_full) {
  if (is_full == windowed_.has_value()) return;
  if (!is_full) {
    Placement place = *std::exchange(windowed_, std::nullopt);
    if (!place.is_known) {
      glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_TRUE);
      return glfwRestoreWindow(window_);
    }
    if (is_on_wayland_) {
      // Until it has confirmed the change, a compositor disconnects a window that outgrows the screen.
      ScreenPoint screen;
      glfwGetWindowSize(window_, &screen.x, &screen.y);
      place.width = std::min(place.width, static_cast<int>(screen.x * wayland_usable_share));
      place.height = std::min(place.height, static_cast<int>(screen.y * wayland_usable_share));
    }
    return glfwSetWindowMonitor(window_, nullptr, place.left, place.top, place.width, place.height,
                                GLFW_DONT_CARE);
  }
  Placement place;
  glfwGetWindowPos(window_, &place.left, &place.top);
  int monitors = 0;
  glfwGetMonitors(&monitors);
  if (is_on_wayland_ && monitors > 1) {
    // Wayland does not say where a window is, but maximises it on the monitor that it is on.
    windowed_ = {.is_known = false};
    glfwSetWindowAttrib(window_, GLFW_DECORATED, GLFW_FALSE);
    return glfwMaximizeWindow(window_);
  }
  glfwGetWindowSize(window_, &place.width, &place.height);
  GLFWmonitor* monitor = monitor_at(place.left + place.width / 2, place.top + place.height / 2);
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) return;
  windowed_ = place;
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::publish(const Controls& controls) {
  static const char* const file = std::getenv("MAZESCOPE_CONTROLS");
  if (file == nullptr || std::exchange(published_, controls) == controls) return;
  write_file(file, [&](std::ostream& out) {
    for (const auto& [id, rect] : controls)
      out << fmt::format("{} {} {} {} {}\n", id, rect.min.x, rect.min.y, rect.max.x, rect.max.y);
  });
}

void Window::set_pointer(Pointer pointer) {
  if (pointer != shape_) glfwSetCursor(window_, cursors_[pointer]);
  shape_ = pointer;
}

double Window::monitor_scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return std::clamp(std::round(scale * 4.0) / 4, 1.0, 3.0);
}

TextureId Window::upload(std::size_t slot, int width, int height, std::span<const Color> pixels,
                         Filter filter) {
  GLuint& texture = textures_[slot];
  if (texture == 0) glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  const GLint sampling = filter == Filter::Crisp ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  filter == Filter::Shrunk ? GL_LINEAR_MIPMAP_LINEAR : sampling);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  if (filter == Filter::Shrunk) glGenerateMipmap(GL_TEXTURE_2D);
  return texture;
}

void Window::upload_fonts() { upload_fonts_to_opengl(); }

}  // namespace mazescope
