#include "core/search/robots/robot_journal.hpp"

#include "core/base/words.hpp"

namespace mazescope::robots {

RobotJournal::RobotJournal(Journal& journal, const Belief& belief, const RobotLines& lines)
    : journal_(journal), belief_(belief), lines_(lines), notes_(belief.unexplored().node_count()) {}

void RobotJournal::paint(Node node, const std::function<void(Look&, Cost&)>& change) {
  if (journal_.is_full()) return;
  const Cell cell = belief_.cell(node);
  const Look before = journal_.look(cell);
  const Cost worked = log_.workings[journal_.latest_paint(cell)];
  Look look = before;
  Cost working = worked;
  change(look, working);
  Notes& notes = notes_[node];
  // A first number is no change.
  if (look.distance != before.distance && before.distance != Look::no_distance && look.weight != wall &&
      records_planning_ && !std::exchange(notes.has_changed, true))
    changed_.push_back(node);
  look.shade = notes.entry != Journal::never ? shade::waiting
               : notes.has_changed           ? shade::revised
               : notes.is_expanded           ? shade::expanded_in_plan
                                             : notes.ground;
  if (look == before && working == worked) return;
  journal_.paint(cell, look);
  log_.workings.push_back(working);
}

void RobotJournal::show(Node node, Cost distance, Cost working, std::optional<Key> key) {
  Journal::Id& entry = notes_[node].entry;
  if (entry != Journal::never) journal_.remove(entry);
  entry = key ? journal_.push(belief_.cell(node), {}, key->first(), key->rest()) : Journal::never;
  paint(node, [&](Look& look, Cost& shown) {
    look.distance = distance == unreachable ? Look::no_distance : distance;
    shown = working == unreachable ? Look::no_distance : working;
  });
}

void RobotJournal::show_expanded(Node node, Cost distance, Cost working, Cost kept) {
  notes_[node].is_expanded = true;
  show(node, distance, working);
  tidy_later(node, kept);
}

void RobotJournal::check(const Statement& statement, Node node, Cost old_distance) {
  journal_.check(statement, {belief_.cell(node), {}, old_distance});
}

void RobotJournal::tidy_up() {
  for (const auto& [node, kept] : std::exchange(tidying_, {})) {
    notes_[node].is_expanded = false;
    show(node, kept, unreachable);
  }
  for (const Node node : std::exchange(changed_, {})) {
    notes_[node].has_changed = false;
    paint(node, [](Look&, Cost&) {});
  }
}

void RobotJournal::mind_the_budget() {
  if (!records_planning_ || !journal_.is_half_full()) return;
  records_planning_ = false;
  tidy_up();
  log_.truth.for_each_cell(
      [&](Cell cell) { show(belief_.unexplored().node(cell), unreachable, unreachable); });
  journal_.warning =
      fmt::format("From step {} on, the walk is shown without the planning, which does not fit in memory.",
                  grouped(journal_.steps().size()));
}

void RobotJournal::enter(Node here, Journal::Id plan) {
  tidy_up();
  move_ = {journal_.steps().empty() ? belief_.cell(here) : now_.place, belief_.cell(here)};
  now_.place = move_.next;
  now_.first_sighting = log_.sightings.size();
  notes_[here].ground = shade::walked;
  paint(here, [](Look&, Cost&) {});
  journal_.show_route(plan);
}

void RobotJournal::add_discoveries(Node here, const Discoveries& found) {
  const Maze& truth = log_.truth;
  for (const Node node : found.cells) {
    const Cell cell = belief_.cell(node);
    if (node != here) notes_[node].ground = shade::seen;
    paint(node, [&](Look& look, Cost&) { look.weight = truth.grid.at(cell); });
    if (node != here && belief_.weight(node) != plain_floor) log_.sightings.push_back({now_.place, cell});
  }
  for (const Node beyond : found.walls) {
    const Cell cell = belief_.cell(beyond);
    const WallPlace place =
        side_of(truth.tiling, now_.place, direction_between(truth.tiling, now_.place, cell)).wall;
    paint(belief_.unexplored().node(place.cell), [&](Look& look, Cost&) { look.walls |= place.bit; });
    log_.sightings.push_back({now_.place, cell, true});
  }
  now_.seen += found.cells.size();
}

void RobotJournal::add_moment() {
  now_.record = journal_.next_record();
  now_.sightings = log_.sightings.size() - now_.first_sighting;
  log_.moments.push_back(now_);
}

void RobotJournal::begin_step(Node here, Journal::Id plan, const Discoveries& found) {
  if (journal_.is_full()) return;
  enter(here, plan);
  add_discoveries(here, found);
  has_checks_ = records_planning_ && (journal_.steps().empty() || !found.changed.empty());
  if (!has_checks_) return;
  add_moment();
  journal_.check({lines_.look, "At {next} the robot looks around, and finds {found}."}, move_);
}

Statement RobotJournal::summary_of(const PlanChange& change) const {
#define FINDS "At {next} the robot finds {found}. "
  if (change.after == unreachable)
    return {lines_.new_plan, FINDS "Its map has no route now, so the maze has none.", "", Landmark::WaveEnd};
  if (journal_.steps().empty())
    return {lines_.first_plan,
            FINDS "It takes all that it has not seen to be open, so the goal seems {away} away."};
  if (change.after > change.before)
    return {lines_.new_plan, FINDS "That spoils its plan: the goal is now {away} away, not {old}.", "",
            Landmark::Revision};
  if (change.is_spoilt) return {lines_.new_plan, FINDS "That spoils its plan, but another way is as short."};
  if (log_.sightings.size() > now_.first_sighting) return {lines_.look, FINDS "Its plan still holds."};
  return {lines_.move, "The robot moves {way} to {next}, and finds nothing new in its way."};
#undef FINDS
}

void RobotJournal::end_step(const PlanChange& change, const SearchStats& stats) {
  if (journal_.is_full()) return;
  journal_.show_route(change.plan);
  now_.away = change.after;
  now_.replans = stats.replans;
  now_.expanded = stats.expanded;
  add_moment();
  move_.count = change.before;
  const Statement summary = summary_of(change);
  if (has_checks_) journal_.check(summary, move_);
  journal_.step(summary, move_);
  if (change.is_spoilt) journal_.mark_step(Landmark::WaveEnd);
}

void RobotJournal::arrive(Node goal) {
  if (journal_.is_full()) return;
  now_.seen += notes_[goal].ground == shade::none ? 1 : 0;
  enter(goal, 0);
  now_.away = 0;
  add_moment();
  journal_.step(
      {until_on_a_goal, journal_.steps().empty() ? "The robot starts on the goal {next}."
                                                 : "The robot moves {way} to the goal {next}, and stops."},
      move_);
}

}  // namespace mazescope::robots
