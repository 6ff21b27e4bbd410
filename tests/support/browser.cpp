#include "tests/support/browser.hpp"

#include <regex>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr const char* displayed = "[...document.querySelectorAll({})].filter((one) => one.checkVisibility())";

}  // namespace

Browser::Browser() {
  const char* geckodriver = std::getenv("MAZESCOPE_GECKODRIVER");
  driver_.emplace(std::vector<std::string>{geckodriver != nullptr ? geckodriver : "chromedriver", "--port=0"},
                  ChildOptions{.temporary_folder = folder_.path()});
  std::string said;
  std::smatch port;
  while (!std::regex_search(said, port, std::regex(R"((successfully on port |on 127.0.0.1:)(\d+))"))) {
    if (driver_->wait(120, {}, "\n") != Child::Event::Said)
      throw Error("the browser's driver did not start: {}", driver_->errors());
    said += driver_->output();
  }
  address_ = fmt::format("http://127.0.0.1:{}/session", port[2].str());
  Json flags = split_words(
      "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --disable-background-networking "
      "--disable-component-update --window-size=1400,1100");
  if (trim(folder_.run({"id", "-u"}).output) == "0") flags.push_back("--no-sandbox");
  const Json wanted{{"goog:chromeOptions", {{"args", flags}}},
                    {"moz:firefoxOptions", {{"args", {"-headless", "--width=1400", "--height=1100"}}}}};
  address_ += "/" + call("", {{"capabilities", {{"alwaysMatch", wanted}}}})["sessionId"].get<std::string>();
}

Browser::~Browser() {
  try {
    call("", Json::object(), "DELETE");
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
}

Browser::Json Browser::call(const std::string& path, const Json& body, const std::string& method) {
  const Outcome outcome =
      folder_.run({"curl", "-sS", "--noproxy", "*", "-X", method, "-H", "Content-Type: application/json",
                   "--data-binary", "@-", address_ + path},
                  body.dump());
  if (outcome.status != 0) throw Error("{}", outcome.errors);
  Json value = Json::parse(outcome.output)["value"];
  if (value.is_object() && value.contains("error"))
    throw Error("{}: {}", path, value["message"].get<std::string>());
  return value;
}

void Browser::open(const Path& page, const std::string& fragment, Point size, std::string_view theme) {
  const Path outer = folder_.put(
      "outer.html",
      fmt::format(
          R"(<body style="margin:0"><iframe src="file://{}{}" width="{}" height="{}" style="border:0;color-scheme:{}"></iframe>)",
          page.string(), fragment, size.x, size.y, theme));
  call("/url", {{"url", "about:blank"}});
  call("/url", {{"url", "file://" + outer.string()}});
  call("/frame", {{"id", 0}});
  value_of("window.focus()");
}

Browser::Json Browser::value_of(const std::string& expression) {
  return call("/execute/sync", {{"script", "return " + expression}, {"args", Json::array()}});
}

std::string Browser::text_of(const std::string& selector) {
  return value_of(fmt::format(displayed, Json(selector).dump()) + ".map((one) => one.textContent).join('|')");
}

std::vector<Rect> Browser::boxes_of(const std::string& selector) {
  std::vector<Rect> boxes;
  for (const Json& box : value_of(fmt::format(displayed, Json(selector).dump()) +
                                  ".map((one) => one.getBoundingClientRect().toJSON())"))
    boxes.push_back({{box["left"], box["top"]}, {box["right"], box["bottom"]}});
  return boxes;
}

void Browser::click(const std::string& selector, int times, double share_of_width) {
  value_of(
      fmt::format("document.querySelector({}).scrollIntoView({{block: 'nearest'}})", Json(selector).dump()));
  const Rect box = boxes_of(selector).at(0);
  Json actions{{{"type", "pointerMove"},
                {"x", std::lround(box.min.x + share_of_width * box.width())},
                {"y", std::lround(box.centre().y)}}};
  for (int click = 0; click < times; ++click) {
    for (const char* type : {"pointerDown", "pointerUp"}) actions.push_back({{"type", type}, {"button", 0}});
  }
  call("/actions", {{"actions", {{{"type", "pointer"}, {"id", "mouse"}, {"actions", actions}}}}});
}

void Browser::press(std::initializer_list<std::string_view> keys) {
  Json actions;
  for (const std::string_view key : keys) {
    for (const char* type : {"keyDown", "keyUp"}) actions.push_back({{"type", type}, {"value", key}});
  }
  call("/actions", {{"actions", {{{"type", "key"}, {"id", "keyboard"}, {"actions", actions}}}}});
}

}  // namespace mazescope
