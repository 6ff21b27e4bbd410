#include "core/trace/frame.hpp"

#include "core/rules/space.hpp"

namespace mazescope {

Frame::Frame(const Trace& trace, Position position) : trace_(&trace) {
  if (position.step > trace.steps()) position = {trace.steps()};
  const SearchRecord& record = trace.record();
  moment_ = record.after(position.step);
  layer_ = current_layer();
  // In the end, the layer in which the route ends tells the most.
  if (step() == trace.steps() && position.checks == Position::all_checks && !trace.answer().layers.empty())
    layer_ = trace.answer().layers.back();
  const bool ends_on_goal = position.step == trace.answer().stats.expanded && trace.answer().ended_on_goal;
  if (position.step == 0 || ends_on_goal) return;

  const Moment before = record.after(position.step - 1);
  work_out_checks(before, moment_);
  checks_made_ = std::min<std::size_t>(position.checks, checks_.size());
  by_check_ = position.checks != Position::all_checks;
  moment_.pushes = before.pushes + std::ranges::count_if(checks_made(), &Check::pushes);
}

LayerId Frame::current_layer() const {
  return step() == 0 || !trace_->space().has_layers() ? 0 : trace_->layer(trace_->record().source(step()));
}

/// `now` moves past its push, if it made one.
Check Frame::check_of(Direction direction, Move move, Moment& now, Moment after) const {
  const SearchRecord& record = trace_->record();
  const Space& space = trace_->space();
  const PushId known = record.latest_by(now, move.end, current_side());
  Check check{direction,
              Verdict::Kept,
              space.cell(move.end),
              move.cost,
              known == 0 ? 0 : record.distance(known),
              space.layer(move.end)};
  const Algorithm& algorithm = trace_->algorithm();
  check.is_closed = status_of(known) == Status::Expanded &&
                    std::ranges::count(algorithm.code, CodeRole::Close, &CodeLine::role) > 0;
  // Two moves of a ball may end alike, at different costs.
  const bool is_pushed =
      now.pushes < after.pushes && record.node(now.pushes + 1) == move.end &&
      (space.mechanics() == nullptr || record.distance(now.pushes + 1) == current_distance() + move.cost);
  if (is_pushed) {
    const bool nearer = record.distance(++now.pushes) < check.known;
    check.verdict = known == 0 ? Verdict::Discovered : nearer ? Verdict::Improved : Verdict::Moved;
  }
  return check;
}

void Frame::work_out_checks(Moment before, Moment after) {
  const SearchRecord& record = trace_->record();
  const Space& space = trace_->space();
  const Terrain& terrain = space.terrain();
  const PushId source = record.source(step());
  const Node from = record.node(source);
  Moment now = before;
  if (const Mechanics* mechanics = space.mechanics()) {
    terrain.for_each_direction(current(), [&](Direction direction) {
      const auto [obstacle, end, cost] = mechanics->move(from, direction);
      if (obstacle != Obstacle::None) {
        checks_.push_back(
            {.direction = direction, .end = terrain.ahead(current(), direction), .obstacle = obstacle});
      } else if (!mechanics->is_in_time(end, current_distance() + cost)) {
        checks_.push_back({.direction = direction, .end = space.cell(end), .obstacle = Obstacle::Fire});
      } else {
        checks_.push_back(check_of(direction, {end, cost}, now, after));
      }
    });
    return;
  }

  // Only jumps are shown pruned. Other searches show every direction, as their pseudocode has it.
  const Step parent_step = trace_->algorithm().jumps ? record.pushed_at(source) : 0;
  std::vector<Check> moves;
  for (const Move move :
       space.moves(from, parent_step != 0 ? record.node(record.source(parent_step)) : no_node)) {
    const Cost cost = current_side() == Side::Goal ? space.reverse_cost(from, move) : move.cost;
    moves.push_back(check_of(terrain.ground.direction_between(current(), space.cell(move.end)),
                             {move.end, cost}, now, after));
  }
  if (trace_->algorithm().jumps) {
    checks_ = std::move(moves);
    return;
  }
  terrain.for_each_direction(current(), [&](Direction direction) {
    const auto move = std::ranges::find(moves, direction, &Check::direction);
    checks_.push_back(move != moves.end()
                          ? *move
                          : Check{.direction = direction,
                                  .end = terrain.ahead(current(), direction),
                                  .obstacle = terrain.has_thin_wall(current(), direction) ? Obstacle::ThinWall
                                                                                          : Obstacle::None});
  });
}

Status Frame::waiting_status(PushId push) const {
  return std::ranges::binary_search(trace_->record().improvements(), push) ? Status::Improved
                                                                           : Status::Queued;
}

CellState Frame::state_of(PushId push) const {
  if (push == 0) return {};
  const SearchRecord& record = trace_->record();
  return {status_of(push), record.distance(push), record.side(push)};
}

Status Frame::status_of(PushId push) const {
  if (push == 0) return Status::Unseen;
  const Step popped = trace_->record().popped_at(push);
  return popped != 0 && popped <= step() ? Status::Expanded : waiting_status(push);
}

PushId Frame::push_of(Cell cell) const {
  const Node node = trace_->space().node(cell, layer_);
  const PushId forward = trace_->record().latest_by(moment_, node, Side::Start);
  if (!trace_->algorithm().two_sided) return forward;
  const PushId backward = trace_->record().latest_by(moment_, node, Side::Goal);
  return status_of(backward) > status_of(forward) ? backward : forward;
}

std::vector<QueueEntry> Frame::queue_front(std::size_t most) const {
  const SearchRecord& record = trace_->record();
  const Ordering ordering = trace_->algorithm().ordering;
  const auto estimate = [&](PushId push) {
    return uses_estimates(ordering) ? trace_->space().estimate(record.node(push)) : 0;
  };

  std::vector<PushId> waiting = record.queue(moment_);
  most = std::min(most, waiting.size());
  if (ordering != Ordering::Oldest) std::ranges::reverse(waiting);
  if (uses_priorities(ordering)) {
    std::vector<std::tuple<Cost, Side, TieRank, PushId>> keys;
    keys.reserve(waiting.size());
    for (const PushId push : waiting) {
      keys.emplace_back(
          priority_of(ordering, record.distance(push) * trace_->space().estimate_scale(), estimate(push)),
          record.side(push), tie_rank(trace_->options().ties, record.distance(push), push), push);
    }
    std::ranges::partial_sort(keys, keys.begin() + static_cast<std::ptrdiff_t>(most));
    for (std::size_t i = 0; i < most; ++i) waiting[i] = std::get<PushId>(keys[i]);
  }

  std::vector<QueueEntry> entries;
  for (const PushId push : std::span(waiting).first(most)) {
    // A pop uses the cell's current distance, which may have improved since this entry was pushed.
    const PushId newest = record.latest_by(moment_, record.node(push), record.side(push));
    entries.push_back({trace_->cell(push),
                       {waiting_status(push), record.distance(newest), record.side(push)},
                       estimate(push),
                       trace_->layer(push)});
  }
  return entries;
}

Position Frame::next_check() const {
  if (!is_whole()) return {step(), static_cast<int>(checks_made_) + 1};
  return is_last() ? Position{step()} : Position{step() + 1, 0};
}

Position Frame::previous_check() const {
  if (checks_made_ > 0) return {step(), static_cast<int>(checks_made_) - 1};
  if (step() == 0) return {0};
  return {step() - 1, Frame(*trace_, {step() - 1}).check_count()};
}

}  // namespace mazescope
