#include "core/picture/figure/figure_contents.hpp"

#include "core/analysis/overlay.hpp"
#include "core/base/words.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/paragraph.hpp"

namespace mazescope {
namespace {

bool ends_with_no_route(const Replay& replay) {
  const std::unique_ptr<Playhead> playhead = replay.playhead();
  playhead->seek({Position::last_step});
  return playhead->route().empty() && replay.maze().find != Find::Regions &&
         replay.describe().warning.empty();
}

/// Tries evenly spaced steps. A longer text that lies between them is set smaller.
void find_longest_words(FigureContents& contents, StepRange steps) {
  constexpr std::uint64_t most_gaps = 48;
  const std::uint64_t span = steps.last - steps.first;
  const std::uint64_t gaps = contents.sentences ? std::clamp<std::uint64_t>(span, 1, most_gaps) : 1;
  const auto keep_longer = [&](Sentence& longest, Sentence other) {
    if (Paragraph{other, 1}.width(contents.measure) > Paragraph{longest, 1}.width(contents.measure))
      longest = std::move(other);
  };
  contents.longest_statuses.assign(contents.panes(), {});
  for (std::size_t pane = 0; pane < contents.panes() && contents.headings; ++pane) {
    const std::unique_ptr<Playhead> playhead = contents.pane_set.panes[pane]->playhead();
    Sentence sentence;
    for (std::uint64_t gap = 0; gap <= gaps; ++gap) {
      playhead->seek({static_cast<Step>(steps.first + span * gap / gaps)});
      keep_longer(contents.longest_statuses[pane], contents.status(pane, *playhead, true));
      if (contents.sentences) keep_longer(sentence, contents.sentence(pane, *playhead));
    }
    if (std::ranges::count(contents.explained_panes(), pane) > 0)
      contents.longest_sentences.push_back(sentence);
  }
}

}  // namespace

Sentence FigureContents::status(std::size_t pane, const Playhead& playhead, bool have_all_ended) const {
  const bool has_result = !results && !pane_set.conclusions.empty() && playhead.is_last();
  Sentence words = has_result ? result_words(pane_set.conclusions[pane], have_all_ended) : Sentence();
  const auto add = [&](const std::string& text) { words.push_back({words.empty() ? text : " · " + text}); };
  if (!results && panes() > 1 && !sentences) add(progress_words(descriptions[pane], playhead.step()));
  if (sentences && !has_step_count()) add(step_words(playhead.step()));
  if (!descriptions[pane].layers.empty() && style.search)
    add(Layers(playhead.maze()).clause(playhead.layer()));
  return words;
}

std::string FigureContents::step_words(Step step) const {
  const Step last = pane_set.longest().steps();
  return fmt::format("step {} of {}", grouped(std::min(step, last)), grouped(last));
}

Sentence FigureContents::sentence(std::size_t pane, const Playhead& playhead) const {
  Sentence words = playhead.sentence();
  if (panes() > 2) words.insert(words.begin(), {descriptions[pane].title + ": ", Tone::Strong});
  return words;
}

FigureContents contents_of_steps(const PaneSet& pane_set, const FigureOptions& options,
                                 const MeasureText& measure) {
  FigureContents contents{pane_set, describe_panes(pane_set.panes), options.style, measure, options.title};
  const Step last = pane_set.longest().steps();
  const StepRange steps{std::min({options.steps.first, options.steps.last, last}),
                        std::min(options.steps.last, last)};
  const Style& style = options.style;
  contents.style.small_markers = true;
  contents.style.truth = pane_set.shows_truth;
  contents.is_mid_search = steps.first < last;
  contents.code = options.code;
  contents.queue = options.queue &&
                   !std::ranges::all_of(contents.descriptions, &std::string::empty, &Description::frontier);
  contents.sentences = options.caption;
  contents.table = options.table && !pane_set.table.empty();
  const bool changes_layer =
      steps.first < steps.last && options.legend && !contents.descriptions[0].layers.empty();
  contents.headings =
      contents.panes() > 1 || options.code || options.queue || options.caption || changes_layer;
  if (options.legend) contents.legend = legend_words(contents.descriptions, !pane_set.true_route.empty());
  if (contents.legend && !options.code) contents.legend->erase(LegendKey::DifferingLine);
  if (pane_set.overlay) contents.explanation = pane_set.overlay->explanation();
  if (style.is_puzzle && !style.route) contents.pane_set.conclusions.clear();
  std::erase_if(contents.pane_set.captions, [&](const auto& caption) {
    return style.is_puzzle || caption.first < steps.first || caption.first > steps.last;
  });
  for (std::size_t pane = 0; pane < contents.panes() && style.is_puzzle; ++pane) {
    const Replay& replay = *pane_set.panes[pane];
    std::string& warning = contents.descriptions[pane].warning;
    if (style.route && ends_with_no_route(replay)) warning = "This maze has no route.";
    if (!style.route && options.paper != nullptr &&
        (!is_usual_puzzle(replay.maze()) || !replay.maze().links.empty()))
      warning = printed_instructions(replay.maze());
  }
  find_longest_words(contents, steps);
  return contents;
}

FigureContents as_poster(FigureContents contents) {
  if (contents.title.empty() && contents.panes() <= 2) contents.title = title_of_panes(contents.descriptions);
  contents.is_poster = true;
  contents.results = !contents.pane_set.conclusions.empty();
  if (contents.panes() == 1)
    contents.headings = contents.headings || contents.title != contents.descriptions[0].title;
  if (contents.results) contents.longest_statuses.assign(contents.panes(), {});
  return contents;
}

FigureContents contents_of_results(const FigureContents& steps) {
  FigureContents contents{steps.pane_set, steps.descriptions, steps.style, steps.measure,
                          steps.panes() > 1 ? "Results" : "Result"};
  contents.pane_set.captions.clear();
  contents.pane_set.overlay.reset();
  contents.style.rulers = contents.style.parents = contents.style.moves = false;
  contents.style.route = contents.headings = contents.results = true;
  contents.longest_statuses.resize(contents.panes());
  return contents;
}

}  // namespace mazescope
