#include "app/platform/window/imgui_versions.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#if IMGUI_VERSION_NUM < 19200 && __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define MAZESCOPE_IMGUI_FREETYPE
#endif

#include <map>

namespace mazescope {
namespace {

/// The keys that editing text needs.
const std::map<Key, ImGuiKey>& editing_keys() {
  static const std::map<Key, ImGuiKey> keys{
      {Key::Tab, ImGuiKey_Tab},          {Key::Left, ImGuiKey_LeftArrow},
      {Key::Right, ImGuiKey_RightArrow}, {Key::Up, ImGuiKey_UpArrow},
      {Key::Down, ImGuiKey_DownArrow},   {Key::Home, ImGuiKey_Home},
      {Key::End, ImGuiKey_End},          {Key::Delete, ImGuiKey_Delete},
      {Key::Enter, ImGuiKey_Enter},      {Key::Backspace, ImGuiKey_Backspace},
      {Key::Escape, ImGuiKey_Escape},    {key_of('A'), ImGuiKey_A},
      {key_of('C'), ImGuiKey_C},         {key_of('V'), ImGuiKey_V},
      {key_of('X'), ImGuiKey_X},         {key_of('Y'), ImGuiKey_Y},
      {key_of('Z'), ImGuiKey_Z},         {Key::PageUp, ImGuiKey_PageUp},
      {Key::PageDown, ImGuiKey_PageDown}};
  return keys;
}

const char* read_clipboard(void* host) {
  static std::string text;  // ImGui reads it after this returns.
  text = static_cast<Host*>(host)->clipboard();
  return text.c_str();
}

void write_clipboard(void* host, const char* text) { static_cast<Host*>(host)->set_clipboard(text); }

void feed_modifiers(ImGuiIO& io, const Chord& chord) {
#if IMGUI_VERSION_NUM < 18700
  io.KeyCtrl = chord.ctrl;
  io.KeyShift = chord.shift;
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, chord.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, chord.shift);
#endif
}

}  // namespace

void start_imgui(Host& host) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
#if IMGUI_VERSION_NUM < 18700
  for (const auto& [key, imgui_key] : editing_keys()) io.KeyMap[imgui_key] = static_cast<int>(key);
#else
  io.ConfigInputTrickleEventQueue = false;  // InputQueue has done that already.
#endif
#if IMGUI_VERSION_NUM < 19110
  io.ClipboardUserData = &host;
  io.GetClipboardTextFn = read_clipboard;
  io.SetClipboardTextFn = write_clipboard;
#else
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = &host;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return read_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData);
  };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    write_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData, text);
  };
#endif
}

void begin_imgui_frame() {
  ImGui::NewFrame();
#if IMGUI_VERSION_NUM < 18900
  // A field would keep its undo history from its last use, and Ctrl+Z then writes past the end of a shorter
  // text.
  if (ImGuiContext& context = *ImGui::GetCurrentContext(); context.ActiveId != context.InputTextState.ID)
    context.InputTextState.ID = 0;
#endif
}

void feed_imgui(const Event& event) {
  using enum Event::Kind;
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 pointer(static_cast<float>(event.pointer.x), static_cast<float>(event.pointer.y));
  const bool is_button = event.kind == Press || event.kind == Release;
  const auto key = editing_keys().find(event.chord.key);
  // A modifier counts only with the key or the button that it came with.
  if (is_button || event.kind == KeyDown || event.kind == KeyUp || event.kind == Character)
    feed_modifiers(io, event.kind == KeyUp ? Chord{} : event.chord);
  if (event.kind == Character) io.AddInputCharacter(event.character);
#if IMGUI_VERSION_NUM < 18700
  io.MousePos = pointer;
  io.MouseWheel += static_cast<float>(event.scroll);
  if (is_button) io.MouseDown[static_cast<int>(event.button)] = event.kind == Press;
  if (key != editing_keys().end()) io.KeysDown[static_cast<int>(key->first)] = event.kind == KeyDown;
#else
  io.AddMousePosEvent(pointer.x, pointer.y);
  if (event.kind == Scroll) io.AddMouseWheelEvent(0, static_cast<float>(event.scroll));
  if (is_button) io.AddMouseButtonEvent(static_cast<int>(event.button), event.kind == Press);
  if (key != editing_keys().end()) io.AddKeyEvent(key->second, event.kind == KeyDown);
#endif
}

void clear_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM < 19200
  atlas.Clear();
#else
  atlas.ClearFonts();
#endif
#ifdef MAZESCOPE_IMGUI_FREETYPE
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
}

// From 1.92 on, the renderer bakes glyphs as they are needed.
void upload_fonts_to_opengl() {
#if IMGUI_VERSION_NUM < 19200
  // Only the texture: 1.86 draws nothing once its buffers have been made a second time.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void build_fonts_in_memory() {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().Fonts->Build();
#else
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

void push_font(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM < 19200
  ImGui::PushFont(font);
#else
  ImGui::PushFont(font, size);
#endif
}

std::size_t open_popups() { return ImGui::GetCurrentContext()->OpenPopupStack.size(); }

std::size_t popup_depth() { return ImGui::GetCurrentContext()->BeginPopupStack.size(); }

void close_popups(std::size_t kept) {
  if (open_popups() > kept) ImGui::ClosePopupToLevel(static_cast<int>(kept), true);
}

void press_widget(ImGuiID id) {
#if IMGUI_VERSION_NUM < 18970
  ImGui::ActivateItem(id);
#else
  ImGui::ActivateItemByID(id);
#endif
}

void focus_next_field() {
#if IMGUI_VERSION_NUM >= 19002 && IMGUI_VERSION_NUM < 19020
  // 1.90.1, which Debian 13 has, finds the field only in the window that already has the focus.
  ImGui::SetWindowFocus();
#endif
  ImGui::SetKeyboardFocusHere();
}

void leave_field() { ImGui::ClearActiveID(); }

void begin_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#endif
}

void add_image(ImDrawList& list, TextureId texture, ImVec2 min, ImVec2 max) {
#if IMGUI_VERSION_NUM < 19140
  list.AddImage(reinterpret_cast<ImTextureID>(texture), min, max);  // NOLINT(performance-no-int-to-ptr)
#else
  list.AddImage(static_cast<ImTextureID>(texture), min, max);
#endif
}

void add_outline(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 color, float rounding, float width) {
#if IMGUI_VERSION_NUM < 19280
  list.AddRect(min, max, color, rounding, ImDrawFlags_None, width);
#else
  list.AddRect(min, max, color, rounding, width);
#endif
}

void sample_crisply([[maybe_unused]] ImDrawList& list, [[maybe_unused]] bool crisply) {
#if IMGUI_VERSION_NUM >= 19280
  const ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  if (const ImDrawCallback callback =
          crisply ? platform.DrawCallback_SetSamplerNearest : platform.DrawCallback_SetSamplerLinear)
    list.AddCallback(callback, nullptr);
#endif
}

}  // namespace mazescope
