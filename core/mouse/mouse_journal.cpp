#include "core/mouse/mouse_journal.hpp"

#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"
#include "core/trace/trace.hpp"

namespace mazescope {
namespace {

/// In the order of MouseJournal::Action.
constexpr auto mouse_statements = std::to_array<Statement>({
    {"", "The mouse starts at {next}, which is {x y}, facing north."},
    {"", "The mouse turns to face {heading}."},
    {"", "The mouse moves {heading} to {next}, which is {x y}."},
    {"", "The mouse moves {heading} into the centre, at {next}.", "", Landmark::WaveEnd},
    {"", "Heading {heading}, the mouse hits a wall at {next}, which is {x y}.", "", Landmark::Revision},
    {"", "The mouse is put back on the start {next}.", "", Landmark::WaveEnd},
});

}  // namespace

MouseJournal::MouseJournal(const Maze& maze, const std::string& title)
    : maze_(maze),
      journal_(std::make_shared<Journal>("", default_trace_budget)),
      drawings_(maze.grid.area()) {
  using enum LegendKey;
  Maze from_centre = maze;
  from_centre.starts = maze.goals;
  distances_ = Solver(from_centre).distances();
  journal_->begin({.is_robot = true}, maze);
  journal_->robot->is_mouse = true;
  Description& description = journal_->description.emplace(describe_script(title, journal_->script()));
  description.legend = {{UnseenWall, "Not marked by the mouse"}, {Walk, "Walk"}};
  description.revision = "crash";
  description.timeline_height = "the true distance to the centre";
  now_.place = block_of_room(maze.starts[0]);
  touch(maze.starts[0]).is_walked = true;
}

MouseJournal::Drawing& MouseJournal::touch(Cell cell) {
  Drawing& drawing = drawings_[maze_.grid.index(cell)];
  if (!std::exchange(drawing.is_touched, true)) touched_.push_back(cell);
  return drawing;
}

void MouseJournal::set_wall(Cell cell, Direction way, bool is_closed) {
  const CellSide side = side_of(Tiling::Square, cell, way);
  if (!maze_.contains(side.beyond)) return;
  ThinWalls::Digit& walls = touch(side.wall.cell).walls;
  walls = is_closed ? walls | side.wall.bit : walls & ~side.wall.bit;
}

void MouseJournal::write_drawing(Cell cell) {
  Drawing& drawing = drawings_[maze_.grid.index(cell)];
  drawing.is_touched = false;
  Look look = journal_->look(cell);
  look.walls = drawing.walls;
  look.shade = drawing.color == shade::none && drawing.is_walked ? shade::walked : drawing.color;
  look.distance = Look::no_distance;
  if (!drawing.text.empty()) {
    const auto [known, is_new] = text_numbers_.try_emplace(drawing.text, text_numbers_.size());
    if (is_new) journal_->robot->texts.push_back(drawing.text);
    look.distance = known->second;
  }
  if (look == journal_->look(cell)) return;
  journal_->paint(cell, look);
  Description& description = *journal_->description;
  for (const CellSide& side : maze_.passages(cell)) {
    if (side.wall.cell != cell || (look.walls & side.wall.bit) == 0 || description.fault) continue;
    description.fault = journal_->steps().size();
    description.legend[LegendKey::WrongWall] = "Marked, but not there";
  }
}

void MouseJournal::write_action(bool ends_step) {
  if (journal_->is_full()) return;
  for (const Cell cell : std::exchange(touched_, {})) write_drawing(cell);
  RobotLog& log = *journal_->robot;
  const Cell cell = mouse_cell(now_.place);
  now_.record = journal_->next_record();
  now_.first_sighting = log.sightings.size();
  if (action_ == Action::Crash && now_.heading % 2 == 0 && now_.place == block_of_room(cell)) {
    log.sightings.push_back({cell, cell + straight_offsets[now_.heading / 2], true});
    journal_->description->legend[LegendKey::NewWall] = "Just hit";
  }
  now_.sightings = log.sightings.size() - now_.first_sighting;
  now_.away = std::max(distances_[maze_.grid.index(cell)], 0);
  log.moments.push_back(now_);
  const Statement& statement = mouse_statements.at(static_cast<std::size_t>(action_));
  if (has_turned_ || !ends_step) journal_->check(statement, {cell, cell});
  if (ends_step) journal_->step(statement, {cell, cell});
  has_turned_ = !ends_step;
}

void MouseJournal::act(Action action, Cell place, int heading) {
  write_action(action_ != Action::Turn);
  action_ = action;
  for (Cell at = now_.place; action != Action::Reset && at != place;) {
    at = at + step_towards(at, place);
    touch(mouse_cell(at)).is_walked = true;
  }
  now_ = {.place = place, .heading = heading, .was_carried = action == Action::Reset};
}

std::shared_ptr<const Replay> MouseJournal::finish(const std::string& ending) {
  write_action(true);
  journal_->ending.sentence = {{" " + ending}};
  return replay_of(journal_);
}

}  // namespace mazescope
