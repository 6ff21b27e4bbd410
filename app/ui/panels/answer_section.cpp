#include "app/ui/commands.hpp"
#include "app/ui/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string unit_of(const Answer& answer, Count count) {
  const std::string_view plural = info(count).name;
  return std::string(answer.cost == answer.unit ? plural.substr(0, plural.size() - 1) : plural);
}

/// The large figure, its unit, and a verdict after them.
void headline(Kit& kit, std::string_view figure, std::string_view unit, const char* glyph,
              std::string_view verdict, Color color) {
  const Rect line = Kit::line(kit.px(32));
  const double baseline = line.centre().y + kit.px(5);
  double x = line.min.x;
  x += kit.draw_text({x, line.centre().y}, figure, unit.empty() ? color : kit.theme->text, Face::Huge) +
       kit.px(7);
  x += kit.draw_text({x, baseline}, unit, kit.theme->text) + kit.px(10);
  if (glyph == nullptr) return;
  if (x + kit.px(20) + kit.width_of(verdict) > line.max.x) return kit.text(capitalised(verdict), color);
  x += kit.draw_text({x, baseline}, glyph, color, Face::Icons) + kit.px(5);
  kit.draw_text({x, baseline}, verdict, color);
}

void draw_no_path(Shell& shell, NoPath reason) {
  Kit& kit = shell.kit;
  headline(kit, "No path", "", nullptr, "", kit.theme->bad);
  kit.text(explanation(reason));
  const Command& why = command("Why No Path");
  if (reason == NoPath::NoGoal || why.is_checked(shell)) return;
  if (kit.button("Show Why")) why.run(shell);
  kit.tip("Shade what the start can reach, and mark what is in the way", chord_text(why.chord));
}

void draw_found(Kit& kit, const Answer& own, const Answer& shortest, Count count) {
  const Theme& theme = *kit.theme;
  if (own.exact || own.gave_up)
    return headline(kit, shortest.text(2), unit_of(shortest, count), icon::tick, "shortest", theme.good);
  if (own.cost == shortest.cost) {
    headline(kit, own.text(2), unit_of(own, count), icon::tick, "shortest, by luck", theme.warning);
    return kit.note(
        fmt::format("The true answer is also {}, but this algorithm is not exact here.", shortest.text(2)));
  }
  const std::string truth =
      shortest.cost ? fmt::format("the shortest is {}", shortest.text(2)) : "there is no path";
  headline(kit, own.cost ? own.text(2) : "No path", own.cost ? unit_of(own, count) : "", icon::warning, truth,
           theme.bad);
}

}  // namespace

void draw_answer_section(Shell& shell) {
  if (!section(shell, "ANSWER")) return;
  Kit& kit = shell.kit;
  const Editor& editor = shell.editor;
  const Results* results = editor.lab.results(editor.document);
  if (results == nullptr) {
    headline(kit, editor.lab.failure().empty() ? "Searching…" : "No answer", "", nullptr, "", kit.theme->dim);
    return kit.note(
        editor.lab.failure().empty() ? " " : fmt::format("The search failed: {}.", editor.lab.failure()));
  }
  const Trace& trace = results->panes[editor.focused_pane]->trace;
  const Pane& pane = editor.lab.panes[editor.focused_pane];
  const Answer own = pane.reported(trace.answer());
  if (!own.cost && results->shortest.reason) {
    draw_no_path(shell, *results->shortest.reason);
  } else {
    draw_found(kit, own, results->shortest, editor.maze().count);
  }
  kit.note(fmt::format("{} popped · {} improved", counted(own.tally.expanded, "cell"),
                       counted(own.tally.improved, "distance")));
  if (own.gave_up)
    kit.text("This algorithm spent its budget of pops and gave up, so the answer is from a faster one.",
             kit.theme->warning, Face::Small);
  if (trace.is_cut_short()) {
    kit.text(fmt::format("The timeline has the first {}, which filled the memory budget. The answer is that "
                         "of the whole search.",
                         counted(trace.steps(), "step")),
             kit.theme->warning, Face::Small);
  }
}

}  // namespace mazescope
