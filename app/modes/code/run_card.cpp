#include "app/modes/code/code_mode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string verdict_on(const DebuggedRun& run) {
  const bool is_short = run.expected.size() <= 16 && run.reply.text.size() <= 16;
  const auto in_a_line = [](std::string_view text) { return replaced(text, "\n", " / "); };
  const std::string answer = run.problem != nullptr && run.expected.size() <= 16
                                 ? fmt::format(" The answer is {}.", in_a_line(run.expected))
                                 : "";
  switch (run.reply.ending) {
    case Ending::Crashed: return "Your code crashes." + answer;
    case Ending::TimedOut: return "Your code runs out of time." + answer;
    case Ending::TooMuchOutput: return "Your code never stops printing." + answer;
    case Ending::Answered: break;
  }
  if (run.problem == nullptr)
    return fmt::format("Your code ran {}.",
                       run.is_complete() ? counted(run.search->record().lines_run(), "line") : "to its end");
  if (run.reply.text.empty()) return "Your code prints no answer." + answer;
  if (!run.has_wrong_reply() && run.is_wrong()) return "The judge would reject your code.";
  if (run.is_wrong())
    return is_short ? fmt::format("Your code answers {}.{}", in_a_line(run.reply.text), answer)
                    : fmt::format("Your code gives a wrong answer.{} {}", answer,
                                  first_mismatch(*run.problem, run));
  if (run.report) return fmt::format("Your code passes all {}.", counted(run.report->cases, "case"));
  return is_short ? fmt::format("Your code answers {}, which is right.", in_a_line(run.reply.text))
                  : "Your code answers rightly.";
}

}  // namespace

void draw_card(Widgets& ui, Color color, const char* glyph, const std::string& heading,
               const std::function<void()>& content) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const double width = ImGui::GetContentRegionAvail().x;
  const auto inset = static_cast<float>(ui.px(12));
  // The box is as tall as its content, and yet lies under it.
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  ui.gap(4);
  ImGui::Indent(inset);
  ui.wrap_margin = inset;
  ImGui::Dummy(vec({ui.px(16), ImGui::GetTextLineHeight()}));
  ui.draw_icon(last_item().centre(), glyph, color);
  ImGui::SameLine();
  ui.text(heading, ui.theme->text, Face::Bold);
  content();
  ui.wrap_margin = 0;
  ImGui::Unindent(inset);
  ui.gap(4);
  list.ChannelsSetCurrent(0);
  const Rect box{corner, {corner.x + width, last_item().max.y}};
  Widgets::draw_box(box, mix(ui.theme->panel, color, 0.4), ui.px(8));
  Widgets::draw_box(box.grown(-1), mix(ui.theme->panel, color, 0.12), ui.px(7));
  list.ChannelsMerge();
}

void draw_card_buttons(Widgets& ui, const Commands& commands,
                       std::initializer_list<std::pair<std::string_view, std::string_view>> buttons) {
  ui.gap(0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(8), ui.px(3)}));
  for (const auto& [id, text] : buttons) {
    if (text.empty() || !commands.can_run(commands[id]) || (id == "code.edit" && commands[id].is_checked()))
      continue;
    if (ImGui::GetContentRegionAvail().x < ui.width_of(text) + ui.px(28)) ImGui::NewLine();
    commands.button(id, text, commands[id].is_checked() ? Emphasis::Primary : Emphasis::Normal);
    ImGui::SameLine(0, static_cast<float>(ui.px(6)));
  }
  ImGui::NewLine();
  ImGui::PopStyleVar();
}

void draw_run_card(Widgets& ui, const Commands& commands, const CodeSession& session) {
  const DebuggedRun& run = *session.result();
  const bool has_warnings = run.report && !run.report->warnings.empty();
  const Color color = run.is_wrong()           ? ui.theme->bad
                      : has_warnings           ? ui.theme->warning
                      : run.problem != nullptr ? ui.theme->good
                                               : ui.theme->dim;
  const char* glyph = run.is_wrong() ? icon::breakpoint : has_warnings ? icon::warning : icon::tick;
  draw_card(ui, color, glyph, verdict_on(run), [&] {
    if (run.fault) {
      if (run.fault->step) ui.text("FIRST GOES WRONG HERE", ui.theme->dim, Face::Heading);
      ui.text(run.fault->text);
      const bool has_name = run.report && run.report->failure && run.report->failure->mistake != nullptr;
      ui.note(run.fault->advice.empty() && has_name ? std::string(run.report->failure->explanation())
                                                    : run.fault->advice);
    }
    for (const std::string& warning : has_warnings ? run.report->warnings : std::vector<std::string>())
      ui.text(warning, ui.theme->warning, Face::Small);
    if (!run.fault || run.why_untraced.empty()) ui.note(run.why_incomplete());
    if (const FixSearch* search = session.fix_search(); search != nullptr && !search->why_none().empty()) {
      ui.note(capitalised(search->why_none()) + ".");
      ui.name_last("no-fix");
      if (commands.can_run(commands["code.fix-unconfined"]))
        commands.button("code.fix-unconfined", "Try Edits Anyway");
    }
    draw_card_buttons(ui, commands,
                      {{"code.run", session.worker.is_busy() ? "Running…" : "Run Again"},
                       {"code.edit", "Edit"},
                       {"code.set-up", "Input…"},
                       {"code.fault", "The Fault"},
                       {"code.true-route", run.true_route.empty() ? "" : "True Route"}});
  });
}

void draw_fix_card(Widgets& ui, const Commands& commands, const Fix& fix) {
  draw_card(ui, ui.theme->good, icon::tick,
            fmt::format("A fix for line {} passes {}.", fix.line, counted(fix.cases, "fresh case")), [&] {
              for (const std::string_view line : split(fix.diff, '\n')) {
                // The indentation would push the change out of a narrow card.
                if (const std::size_t bar = line.find('|'); bar != std::string_view::npos)
                  ui.text(fmt::format("{} {}", line[0], trim(line.substr(bar + 1))),
                          line[0] == '-' ? ui.theme->bad : ui.theme->good, Face::Mono);
              }
              commands.button("code.apply", "Apply", Emphasis::Primary, {ui.px(70), ui.px(24)});
              ui.draw_text({last_item().max.x + ui.px(10), last_item().centre().y},
                           "The file changes only when you save.", ui.theme->dim, Face::Small);
            });
}

void draw_refusal(Widgets& ui, const CodeSession::Refusal& refusal) {
  constexpr std::size_t most_lines = 6;
  std::vector<std::string_view> lines = split(refusal.message, '\n');
  // A compiler says where it is, at length, before it says what is wrong.
  const auto first =
      std::ranges::find_if(lines, [](std::string_view line) { return has_any(line, {"error"}); });
  if (first != lines.end()) lines.erase(lines.begin(), first);
  lines.resize(std::min(lines.size(), most_lines));
  draw_card(ui, ui.theme->bad, icon::warning,
            refusal.line ? fmt::format("Line {} does not compile.", *refusal.line) : "It could not be run.",
            [&] {
              if (lines.size() == 1 && !refusal.line) return ui.text(refusal.message);
              ui.text(join({lines.begin(), lines.end()}, "\n"), ui.theme->text, Face::Mono);
            });
  ui.name_last("refusal");
}

}  // namespace mazescope
