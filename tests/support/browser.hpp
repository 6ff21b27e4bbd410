// A real browser, driven over WebDriver: Chromium, or Firefox if MAZESCOPE_GECKODRIVER names its driver.
#pragma once

#include <nlohmann/json.hpp>

#include "core/base/point.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {

/// WebDriver's codes for the keys that are no character.
namespace browser_key {
inline constexpr std::string_view tab = "\uE004", enter = "\uE007", page_down = "\uE00F", end = "\uE010";
inline constexpr std::string_view left = "\uE012", up = "\uE013", right = "\uE014", down = "\uE015";
}  // namespace browser_key

class Browser {
 public:
  using Json = nlohmann::json;

  Browser();
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  /// In a frame of that size, since no window is as small as a phone.
  void open(const Path& page, const std::string& fragment, Point size, std::string_view theme = "light");
  /// Of a JavaScript expression.
  Json value_of(const std::string& expression);
  /// Those of all the elements that match and are displayed, joined by "|".
  std::string text_of(const std::string& selector);
  /// Likewise, in the frame's pixels.
  std::vector<Rect> boxes_of(const std::string& selector);

  /// The pointer moves to that share of the element's width.
  void click(const std::string& selector, int times = 1, double share_of_width = 0.5);
  void press(std::initializer_list<std::string_view> keys);

 private:
  Json call(const std::string& path, const Json& body, const std::string& method = "POST");

  Sandbox folder_;
  std::optional<Child> driver_;
  std::string address_;
};

}  // namespace mazescope
