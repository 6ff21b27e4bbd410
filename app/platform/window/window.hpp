// The real window: GLFW, and OpenGL 3.3 through glad.
#pragma once

#include <map>

#include "app/platform/window/host.hpp"
#include "app/platform/window/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace mazescope {

class Window final : public Host {
 public:
  /// Also makes the ImGui context. Throws an Error if there is no display or no OpenGL 3.3.
  Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  /// The size is at scale 1, and is kept within the screen. A scale of 0 is the monitor's.
  void show(int width, int height, double scale);
  /// In pixels.
  Point size() const;
  bool is_full_screen() const { return windowed_.has_value(); }

  /// Sleeps until something happens, or for at most `seconds` if that is given.
  void wait(std::optional<double> seconds);
  /// Ends a wait(), from any thread.
  static void wake();
  InputQueue& input() { return input_; }

  void begin_frame();
  void present();

  std::string clipboard() override;
  void set_clipboard(const std::string& text) override;
  void set_title(const std::string& title) override;
  void set_full_screen(bool is_full) override;
  /// Writes the controls as lines of "ID LEFT TOP RIGHT BOTTOM" to the file that MAZESCOPE_CONTROLS names.
  void publish(const Controls& controls) override;
  void set_pointer(Pointer pointer) override;
  double monitor_scale() const override;
  TextureId upload(std::size_t slot, int width, int height, std::span<const Color> pixels,
                   Filter filter) override;
  void upload_fonts() override;

 private:
  struct Placement {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    bool is_known = true;
  };

  struct FirstSize {
    int width = 0;
    int height = 0;
    double scale = 0;
  };

  /// GLFW sizes a window in units, which on Wayland may be larger than pixels.
  void take_first_size(double pixels_a_unit);
  void listen();
  static void push(GLFWwindow* window, Event event, int modifiers = 0);

  GLFWwindow* window_ = nullptr;
  bool is_on_wayland_ = false;
  bool has_input_method_ = true;
  FirstSize first_size_;
  std::optional<Placement> windowed_;  // Where it goes back to, while it fills the screen.
  InputQueue input_;
  Point pointer_;
  std::string title_;
  Controls published_;
  Pointer shape_ = Pointer::Arrow;
  std::map<Pointer, GLFWcursor*> cursors_;
  std::map<std::size_t, unsigned int> textures_;
};

}  // namespace mazescope
