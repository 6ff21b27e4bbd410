#include "app/ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <fmt/core.h>
#include <cfloat>

#include "app/platform/window/imgui_versions.hpp"
#include "core/base/unicode.hpp"

namespace mazescope {

double Widgets::width_of(std::string_view text, Face face) {
  if (text.empty()) return 0;
  if (face != Face::Icons) fonts.need(text);
  const Font& font = fonts[face];
  return font.font->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

double Widgets::draw_text(Point at, std::string_view text, Color color, Face face, Align align) {
  if (text.empty()) return 0;
  const double width = width_of(text, face);
  const Point corner{std::round(at.x - width * static_cast<int>(align) / 2),
                     std::round(at.y - fonts[face].size / 2)};
  ImGui::GetWindowDrawList()->AddText(fonts[face].font, fonts[face].size, vec(corner), packed(color),
                                      text.data(), text.data() + text.size());
  return width;
}

void Widgets::draw_box(const Rect& rect, Color color, double rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(vec(rect.min), vec(rect.max), packed(color),
                                            static_cast<float>(rounding));
}

void Widgets::draw_well(const Rect& rect) const {
  draw_box(rect, theme->border, px(6));
  draw_box(rect.grown(-1), theme->palette->background, px(5));
}

void Widgets::draw_chip(const Rect& rect, std::string_view name, Color color, std::string_view figures,
                        bool is_lit) {
  draw_box(rect, is_lit ? theme->highlight : theme->control, px(5));
  draw_text({rect.min.x + px(7), rect.centre().y}, name, color, Face::Small);
  draw_text({rect.max.x - px(7), rect.centre().y}, figures, theme->dim, Face::Small, Align::Right);
}

void Widgets::draw_icon(Point centre, std::string_view glyph, Color color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto length = [&](double pixels) { return static_cast<float>(pixels * scale); };
  if (glyph == icon::line) {
    const Point half{px(6), -px(6)};
    list.AddLine(vec(centre - half - Point{0.5, 0.5}), vec(centre + half - Point{0.5, 0.5}), packed(color),
                 length(2));
    for (const Point end : {centre - half, centre + half})
      list.AddCircleFilled(vec(end), length(2.8), packed(color), 12);
  } else if (glyph == icon::start || glyph == icon::goal) {
    const Color disc = glyph == icon::start ? theme->palette->start : theme->palette->goal;
    list.AddCircleFilled(vec(centre), length(9), packed(disc), 24);
    draw_text(centre, glyph, ink_on(disc), Face::Heading, Align::Centre);
  } else {
    draw_text(centre, glyph, color, Face::Icons, Align::Centre);
  }
}

void Widgets::name_last(std::string_view id) { controls.try_emplace(std::string(id), last_item()); }

std::string Widgets::shortened(std::string_view text, double width, Face face) {
  if (width_of(text, face) <= width) return std::string(text);
  std::string kept;
  for (width -= width_of("…", face); !text.empty();) {
    const std::string_view next = take_character(text);
    width -= width_of(next, face);
    if (width < 0) break;
    kept += next;
  }
  return kept + "…";
}

void Widgets::text(std::string_view text, Color color, Face face) {
  if (text.empty()) return;
  fonts.need(text);
  push_font(fonts[face].font, fonts[face].size);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::PushTextWrapPos(wrap_margin == 0 ? 0
                                          : ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                                                static_cast<float>(wrap_margin));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

Rect Widgets::line(double height) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, static_cast<float>(height)});
  return last_item();
}

void Widgets::label(std::string_view text, double width) {
  ImGui::Dummy(vec({px(width), ImGui::GetFrameHeight()}));
  draw_text({last_item().min.x, last_item().centre().y}, text, theme->dim);
  ImGui::SameLine(0, 0);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void Widgets::draw_focus(const Rect& rect) {
  if (!focus.place(rect)) return;
  controls["focus"] = rect;
  // The inner ring keeps the outer one clear of a button in the accent colour.
  for (const auto& [inset, color] :
       {std::pair(2.5, theme->panel), {1, mix(theme->accent, theme->text, 0.7)}}) {
    const Rect ring = rect.grown(-px(inset));
    add_outline(*ImGui::GetWindowDrawList(), vec(ring.min), vec(ring.max), packed(color),
                static_cast<float>(px(6 - inset)), static_cast<float>(px(2)));
  }
}

bool Widgets::bare_button(const char* id, Point size) {
  focus.offer(id, Focus::Kind::Button);
  const bool pressed = ImGui::InvisibleButton(id, vec(size));
  draw_focus(last_item().grown(px(4)));
  return pressed;
}

bool Widgets::link(const char* id, std::string_view text) {
  const bool pressed = bare_button(id, {width_of(text, Face::Small), px(18)});
  draw_text({last_item().min.x, last_item().centre().y}, text,
            mix(theme->accent, theme->text, ImGui::IsItemHovered() ? 0.6 : 0.3), Face::Small);
  name_last(id);
  return pressed;
}

bool Widgets::framed(const char* id, Point size, Emphasis emphasis, bool enabled, Color& ink) {
  focus.offer(id, Focus::Kind::Button, enabled);
  const bool pressed = ImGui::InvisibleButton(id, vec(size)) && enabled;
  const bool hovered = enabled && ImGui::IsItemHovered();
  const bool is_primary = emphasis == Emphasis::Primary && enabled;
  if (is_primary) {
    draw_box(last_item(), mix(theme->accent, theme->text, hovered ? 0.15 : 0), px(6));
  } else if (hovered || emphasis != Emphasis::Flat) {
    draw_box(last_item(), hovered ? theme->control_hovered : theme->control, px(6));
  }
  ink = emphasis == Emphasis::Flat && !hovered ? mix(theme->dim, theme->text, 0.3) : theme->text;
  if (is_primary) ink = rgb(0xffffff);
  if (!enabled) ink = faded(theme->dim, 0.45);
  draw_focus(last_item());
  return pressed;
}

bool Widgets::button(std::string_view text, Emphasis emphasis, bool enabled, Point size) {
  if (size == Point()) size = {std::round(width_of(text)) + px(28), ImGui::GetFrameHeight()};
  Color ink;
  const bool pressed = framed(std::string(text).c_str(), size, emphasis, enabled, ink);
  draw_text(last_item().centre(), text, ink, Face::Body, Align::Centre);
  return pressed;
}

bool Widgets::icon_button(const char* glyph, Point size, Emphasis emphasis, bool enabled) {
  Color ink;
  const bool pressed = framed(glyph, size, emphasis, enabled, ink);
  draw_icon(last_item().centre(), glyph, ink);
  return pressed;
}

std::optional<std::size_t> Widgets::segments(std::string_view id, const std::vector<Segment>& all,
                                             std::size_t lit) {
  Point size{0, ImGui::GetFrameHeight()};
  for (const Segment& segment : all) size.x = std::max(size.x, std::round(width_of(segment.label)) + px(22));
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  draw_box({corner, corner + Point{size.x * static_cast<double>(all.size()), size.y}}, theme->control, px(6));
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    if (button(all[i].label, i == lit ? Emphasis::Primary : Emphasis::Flat, all[i].enabled, size))
      clicked = i;
    name_last(fmt::format("{}.{}", id, all[i].name));
    tip(all[i].tooltip);
  }
  return clicked;
}

bool Widgets::choice(std::string_view text, bool selected, bool enabled) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const double height = px(20);
  focus.offer("##choice", Focus::Kind::Row, enabled, selected);
  const bool pressed =
      ImGui::Selectable("##choice", selected, enabled ? 0 : ImGuiSelectableFlags_Disabled,
                        vec({std::max<double>(width_of(text), ImGui::GetContentRegionAvail().x), height}));
  draw_text(corner + Point{0, height / 2}, text, enabled ? theme->text : faded(theme->dim, 0.6));
  draw_focus(last_item());
  return pressed;
}

bool Widgets::named_choice(const std::string& id, std::string_view text, bool selected, bool enabled,
                           std::string_view tooltip) {
  ImGui::PushID(id.c_str());
  const bool pressed = choice(text, selected, enabled);
  ImGui::PopID();
  name_last(id);
  tip(tooltip);
  return pressed;
}

void Widgets::menu(const char* label, bool enabled, const std::function<void()>& content) {
  focus.offer(label, Focus::Kind::Menu, enabled);
  if (!ImGui::BeginMenu(label, enabled)) return draw_focus(last_item());
  content();
  ImGui::EndMenu();
}

bool Widgets::menu_item(std::string_view label, const std::string& remark, bool is_checked, bool enabled) {
  const std::string text(label);
  fonts.need(text + remark);
  focus.offer(text.c_str(), Focus::Kind::Row, enabled);
  const bool pressed = ImGui::MenuItem(text.c_str(), remark.c_str(), is_checked, enabled);
  draw_focus(last_item());
  return pressed;
}

void Widgets::dropdown(const char* id, std::string_view current, std::string_view tooltip,
                       const std::function<void()>& list) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Rect frame{corner, corner + Point{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}};
  controls.try_emplace(id, frame);
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec({px(10), px(10)}));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({px(8), px(6)}));
  focus.offer("##dropdown", Focus::Kind::Button);
  if (ImGui::BeginCombo("##dropdown", nullptr,
                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest)) {
    list();
    ImGui::EndCombo();
  } else {
    draw_focus(frame);
    tip(tooltip);
  }
  ImGui::PopStyleVar(2);
  ImGui::PopID();
  draw_text({frame.min.x + px(10), frame.centre().y}, shortened(current, frame.width() - px(34)),
            theme->text);
  draw_text({frame.max.x - px(14), frame.centre().y}, icon::unfolded, theme->dim, Face::Icons, Align::Centre);
}

void Widgets::focus_next(bool& wanted) {
  if (!ImGui::IsWindowAppearing() && std::exchange(wanted, false)) focus_next_field();
}

void Widgets::field(const char* id, const char* hint, std::string& text) {
  fonts.need(text);
  focus.offer(id, Focus::Kind::Field);
  ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_AutoSelectAll);
  draw_focus(last_item());
}

namespace {

int follow_caret(ImGuiInputTextCallbackData* editor) {
  Caret& caret = *static_cast<Caret*>(editor->UserData);
  const std::string_view text(editor->Buf, editor->BufTextLen);
  if (std::exchange(caret.jumps, false)) {
    std::size_t at = 0;
    for (int line = 1; line < caret.line && at < text.size(); ++line)
      at = std::min(text.find('\n', at), text.size() - 1) + 1;
    editor->CursorPos = editor->SelectionStart = editor->SelectionEnd = static_cast<int>(at);
  }
  caret.line = 1 + static_cast<int>(std::ranges::count(text.substr(0, editor->CursorPos), '\n'));
  return 0;
}

}  // namespace

void Widgets::text_box(const char* id, std::string_view hint, std::string& text, double height,
                       Caret* caret) {
  fonts.need(text);
  push_font(fonts[Face::Mono].font, fonts[Face::Mono].size);
  const std::string label = fmt::format("##{}", id);
  const bool is_editor = caret != nullptr;
  focus.offer(label.c_str(), is_editor ? Focus::Kind::Editor : Focus::Kind::Field);
  if (is_editor && std::exchange(caret->wants_keyboard, false)) focus.give_to_next_field();
  ImGuiInputTextFlags flags = is_editor ? ImGuiInputTextFlags_CallbackAlways : ImGuiInputTextFlags_None;
  // From 1.90 on, ImGui will not hand the keyboard to a field that types Tab.
  if (is_editor && caret->has_keyboard) flags |= ImGuiInputTextFlags_AllowTabInput;
  ImGui::InputTextMultiline(label.c_str(), &text, {-FLT_MIN, static_cast<float>(height)}, flags,
                            is_editor ? follow_caret : nullptr, caret);
  if (is_editor) caret->has_keyboard = ImGui::IsItemActive();
  ImGui::PopFont();
  name_last(id);
  draw_focus(last_item().grown(px(2)));
  // The box is a window of its own, and would cover a hint that is drawn in this one.
  if (!text.empty() || ImGui::IsItemActive() ||
      ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel))
    return;
  const std::string shown = shortened(hint, last_item().width() - px(20), Face::Small);
  ImGui::GetForegroundDrawList()->AddText(fonts[Face::Small].font, fonts[Face::Small].size,
                                          vec(last_item().min + point_of(ImGui::GetStyle().FramePadding)),
                                          packed(theme->dim), shown.c_str());
}

void Widgets::tick_box(const char* label, bool& value, std::string_view tooltip) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({px(1), px(1)}));
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, static_cast<float>(px(4)));
  focus.offer(label, Focus::Kind::Button);
  ImGui::Checkbox(label, &value);
  draw_focus(last_item().grown(px(3)));
  ImGui::PopStyleVar(2);
  tip(tooltip);
}

bool Widgets::number(const char* id, int& value, int least, int most) {
  int typed = value;
  focus.offer(id, Focus::Kind::Field);
  ImGui::InputInt(id, &typed, 0);
  draw_focus(last_item());
  typed = std::clamp(typed, least, most);
  return std::exchange(value, typed) != typed;
}

bool Widgets::slider(const char* id, int& value, int least, int most, std::string_view text,
                     std::string_view widest, bool logarithmic) {
  focus.offer(id, Focus::Kind::Slider);
  ImGui::InvisibleButton(id, {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
  draw_focus(last_item());
  name_last(id);
  const Rect frame = last_item();
  const double adjusts = px(6);
  const double left = frame.min.x + adjusts;
  const double length = std::max(frame.width() - width_of(widest, Face::Small) - px(8) - 2 * adjusts, 1.0);
  // From 1, so that a logarithmic one may begin at 0.
  const double span = most - least + 1;
  const int before = value;
  if (focus.slide() != 0) value = std::clamp(value + focus.slide(), least, most);
  if (ImGui::IsItemActive()) {
    const double share = std::clamp((ImGui::GetMousePos().x - left) / length, 0.0, 1.0);
    value = least - 1 +
            static_cast<int>(std::lround(logarithmic ? std::pow(span, share) : std::lerp(1, span, share)));
  }
  const double place = std::clamp<double>(value - least + 1, 1, span);
  const Point at{left + length * (logarithmic ? std::log(place) / std::log(span) : (place - 1) / (span - 1)),
                 frame.centre().y};
  draw_box({{frame.min.x, at.y - px(2)}, {left + length + adjusts, at.y + px(2)}}, theme->control_hovered,
           px(2));
  const bool is_disabled = ImGui::GetStyle().Alpha < 1;
  const Color accent = is_disabled ? theme->control_hovered : theme->accent;
  draw_box({{frame.min.x, at.y - px(2)}, {at.x, at.y + px(2)}}, accent, px(2));
  const bool is_hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  draw_box(Rect{at, at}.grown(adjusts + (is_hot ? px(1) : 0)), accent, 2 * adjusts);
  if (!is_disabled) draw_box(Rect{at, at}.grown(adjusts - px(2)), rgb(0xffffff), adjusts);
  draw_text({left + length + adjusts + px(8), at.y}, text, is_disabled ? theme->dim : theme->text,
            Face::Small);
  return value != before;
}

void list_rows(std::size_t count, const std::function<void(std::size_t)>& draw_row) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::PushID(row);
      draw_row(row);
      ImGui::PopID();
    }
  }
}

void region(const char* id, const Rect& rect, Point padding, const std::function<void()>& content,
            bool scrolls) {
  ImGui::SetCursorScreenPos(vec(rect.min));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(padding));
  begin_child(id, vec({std::max(rect.width(), 4.0), std::max(rect.height(), 4.0)}),
              scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  content();
  ImGui::EndChild();
}

}  // namespace mazescope
