#include "core/picture/flipbook.hpp"

#include "core/analysis/overlay.hpp"
#include "core/base/base64.hpp"
#include "core/picture/flipbook/pane_recorder.hpp"
#include "core/picture/flipbook/svg_path.hpp"
#include "core/picture/painter.hpp"
#include "core/picture/quiz_marks.hpp"
#include "core/replay/quiz.hpp"

namespace mazescope {
namespace flipbook {
namespace {

Json legend_of(Stage& stage) {
  const Maze& maze = stage.pane_set.longest().maze();
  LegendWords words = legend_words(stage.descriptions, !stage.pane_set.true_route.empty());
  if (stage.has_quiz && !stage.descriptions[stage.pane_set.focus].layers.empty())
    words[LegendKey::WaitingElsewhere] = "In the quiz, waiting in another layer";
  const auto entries_in = [&](const Style& style) {
    std::vector<LegendEntry> entries = legend_entries(maze, words, stage.pane_set.overlay.get(), style);
    std::ranges::move(detail_entries(maze, stage.details, *style.palette), std::back_inserter(entries));
    return entries;
  };
  Json keys = Json::array();
  for (const LegendEntry& entry : entries_in(stage.style)) {
    double width = 0;
    const Ids ids = stage.catalogue.ids_of(stage.style, [&](const Style& style, std::vector<Shape>& shapes) {
      width = add_swatch(entries_in(style)[keys.size()], {0, -swatch_side / 2}, style, shapes);
    });
    keys.push_back({{"text", entry.text}, {"shapes", ids}, {"width", in_svg_units(width)}});
  }
  return keys;
}

/// The viewer draws the rulers itself, so that they keep their size on any screen.
Json rulers_of(const Maze& maze, const Viewport& view) {
  Json across, down;
  for (int col = 0; col < maze.grid.cols(); ++col) {
    if (maze.floor_around({0, col}).contains({0, col}))
      across.push_back({maze.as_shown({0, col}).col, in_svg_units(view.centre({0, col}).x)});
  }
  for (int row = 0; row < maze.grid.rows(); ++row)
    down.push_back({row + maze.origin.row, in_svg_units(view.centre({row, 0}).y)});
  return {{"across", across}, {"down", down}};
}

/// All that is the same in every pane and at every step.
Json ground_of(Stage& stage) {
  const Maze& maze = stage.pane_set.longest().maze();
  const Viewport& view = stage.view;
  Json ground{{"width", in_svg_units(view.plot.width())},
              {"height", in_svg_units(view.plot.height())},
              {"cell", in_svg_units(view.room())}};
  view.visible().for_each([&](Cell cell) {
    Polycurve outline = view.path({}, 0);
    if (maze.is_inside(cell)) view.add_outline(outline, cell);
    ground["cells"].push_back(svg_path_of(outline).data);
  });
  ground["trim"] = stage.catalogue.ids_of(stage.style, [&](const Style& style, std::vector<Shape>& shapes) {
    if (maze.is_of_blocks()) shapes.emplace_back(Box{view.plot.grown(0.25), style.palette->frame, 0, 0.5});
  });
  if (maze.backdrop)
    ground["picture"] = "data:image/jpeg;base64," + to_base64(encode_jpeg(maze.backdrop->image));
  if (ruler_margin(maze, stage.style).x > 0) ground["rulers"] = rulers_of(maze, view);
  for (int floor = 0; maze.floors.count > 1 && floor < maze.floors.count; ++floor)
    ground["floors"].push_back(
        in_svg_units(view.rect(maze.floors.cells_of(floor, maze.grid.size())).centre().x));
  ground["layers"] = Json::object();
  for (const Description& description : stage.descriptions) {
    for (const LayerId layer : description.layers)
      ground["layers"][std::to_string(layer)] = Layers(maze).heading(layer);
  }
  return ground;
}

Json questions_of(const Stage& stage, std::size_t pane, std::span<const Step> steps) {
  const Replay& replay = *stage.pane_set.panes[pane];
  const Description& description = stage.descriptions[pane];
  const CellRanges cells = stage.view.visible();
  Json quiz{{"rule", quiz_rule(description)},
            {"reason", description.next_is},
            {"answers", Json::array()},
            {"followUps", Json::object()}};
  const std::unique_ptr<Playhead> playhead = replay.playhead();
  for (Step step = steps.front() + 1; step <= std::min(steps.back(), replay.steps()); ++step) {
    playhead->seek({step});
    if (const std::optional<ImprovementQuestion> question = playhead->improvement_question())
      quiz["followUps"][std::to_string(quiz["answers"].size())] = {{"to", cells.index(question->to)},
                                                                   {"text", question->text},
                                                                   {"improves", question->improves},
                                                                   {"explanation", question->explanation}};
    quiz["answers"].push_back(cells.index(playhead->current().value()));
  }
  return quiz;
}

/// What the quizzes of all panes share.
Json quiz_cursor_of(const Stage& stage) {
  const Maze& maze = stage.pane_set.longest().maze();
  const CellRanges cells = stage.view.visible();
  Json cursor;
  cells.for_each([&](Cell cell) {
    cursor["names"].push_back(maze.name_of(cell));
    for (const Point way : {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}})
      cursor["moves"].push_back(cells.index(cursor_moved(maze, cell, way)));
  });
  cursor["start"] = cells.index(maze.starts.empty() ? Cell() : maze.starts[0]);
  return cursor;
}

}  // namespace
}  // namespace flipbook

void require_flipbook(const PaneSet& pane_set, std::span<const Step> steps, const FlipbookOptions& options) {
  const Maze& maze = pane_set.longest().maze();
  if (Geometry(maze).cells_in({{}, Geometry(maze).extent()}).size() > most_flipbook_cells)
    throw Error("a web page holds at most {} cells; export a video of this maze",
                grouped(most_flipbook_cells));
  if (!options.has_quiz) return;
  if (const std::string objection = objection_to_a_quiz(pane_set.panes[pane_set.focus]->describe());
      !objection.empty())
    throw Error("{}", objection);
  if (steps.size() != std::size_t{steps.back()} - steps.front() + 1)
    throw Error("a quiz needs every step, with none left out");
}

std::string flipbook_json(const PaneSet& pane_set, std::span<const Step> steps,
                          const FlipbookOptions& options, const Progress& progress) {
  using namespace flipbook;
  require_flipbook(pane_set, steps, options);
  const Maze& maze = pane_set.longest().maze();
  const Point extent = Geometry(maze).extent();
  const double room = pane_set.panes.size() > 1 ? 0.62 : 1;
  // A page is scaled to its screen. With cells no larger than this, the numbers can still be read on a phone.
  const double cell = std::clamp(std::floor(room * std::min(860 / extent.x, 600 / extent.y)), 8.0,
                                 44 / Geometry(maze).room());
  Stage stage{pane_set, describe_panes(pane_set.panes), Viewport::whole(Geometry(maze), cell), options.style,
              options.has_quiz};
  stage.style.remarks = false;
  stage.style.truth = pane_set.shows_truth;
  stage.style.small_markers = std::max(extent.x, extent.y) <= 8;

  Json book = ground_of(stage);
  for (std::size_t pane = 0; pane < pane_set.panes.size(); ++pane) {
    PaneRecorder recorder(stage, pane);
    for (std::size_t i = 0; i < steps.size() && !recorder.has_ended(); ++i) {
      progress.report(static_cast<double>(pane * steps.size() + i),
                      static_cast<double>(pane_set.panes.size() * steps.size()));
      recorder.record(steps[i]);
    }
    book["panes"].push_back(recorder.finish());
    if (stage.has_quiz_on(pane)) book["panes"].back()["quiz"] = questions_of(stage, pane, steps);
  }
  if (options.has_quiz) book["cursor"] = quiz_cursor_of(stage);
  if (pane_set.layer) book["layer"] = *pane_set.layer;
  book["title"] = options.title.empty() ? title_of_panes(stage.descriptions) : options.title;
  book["explanation"] = pane_set.overlay ? pane_set.overlay->explanation() : "";
  book["captions"] = pane_set.captions;
  book["legend"] = legend_of(stage);
  book["steps"] = steps;
  book["last"] = pane_set.longest().steps();
  book["focus"] = pane_set.focus;
  book["items"] = std::move(stage.catalogue.items);
  book["colors"] = std::move(stage.catalogue.colors);
  return book.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace mazescope
