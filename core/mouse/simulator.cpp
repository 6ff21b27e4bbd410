#include "core/mouse/simulator.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Clockwise from north, as are the looks from straight ahead.
constexpr std::array<Cell, 8> half_steps{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
constexpr std::array<std::string_view, 8> looks{"wallFront", "wallFrontRight", "wallRight", "wallBackRight",
                                                "wallBack",  "wallBackLeft",   "wallLeft",  "wallFrontLeft"};
constexpr std::array<std::pair<std::string_view, int>, 6> turns{{{"turnRight", 2},
                                                                 {"turnRight90", 2},
                                                                 {"turnRight45", 1},
                                                                 {"turnLeft", 6},
                                                                 {"turnLeft90", 6},
                                                                 {"turnLeft45", 7}}};

/// As mms reads one: in 32 bits, perhaps with a plus sign.
std::optional<int> number_in(std::string_view word) {
  word = trim(word);
  const std::optional<std::int64_t> number = parse_integer(word.starts_with('+') ? word.substr(1) : word);
  return number && std::in_range<int>(*number) ? std::optional<int>(*number) : std::nullopt;
}

/// What mms shows of a label.
std::string shown_label(std::string_view text) {
  std::string label(text.substr(0, 2 * mouse_label_row));
  std::ranges::replace_if(
      label, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return label.erase(label.find_last_not_of(' ') + 1);
}

}  // namespace

MouseSimulator::MouseSimulator(const Maze& maze, const std::string& title)
    : maze_(maze), spots_(places_.index(places_.end - Cell{1, 1}) + 1, Spot::Wall) {
  if (!title.empty()) journal_.emplace(maze, title);
  maze.for_each_cell([&](Cell cell) {
    spots_[places_.index(block_of_room(cell))] = Spot::Free;
    for (const CellSide& side : maze.passages(cell))
      spots_[places_.index(block_of_room(cell) + offset(side.direction))] = Spot::Free;
  });
}

void MouseSimulator::answer(std::string_view line, std::string& replies) {
  if (line.find('\r') != std::string_view::npos) return answer(replaced(line, "\r", ""), replies);
  // One more than any command has, but for a label with spaces.
  std::array<std::string_view, 5> words;
  std::size_t count = 0;
  for (std::size_t at = 0;
       count < words.size() && (at = line.find_first_not_of(' ', at)) != std::string_view::npos;
       at += words[count++].size())
    words[count] = line.substr(at, line.find(' ', at) - at);
  if (count == 0) return;
  if (words[0].starts_with("set") || words[0].starts_with("clear")) {
    if (draw(line, std::span(words).first(count))) return;
  } else if (count <= 2) {
    if (const auto reply = reply_to(words[0], count == 2 ? std::optional(words[1]) : std::nullopt)) {
      replies.append(*reply).push_back('\n');
      return;
    }
  }
  note(line, true);
}

std::optional<std::string> MouseSimulator::reply_to(std::string_view command,
                                                    std::optional<std::string_view> argument) {
  const std::int64_t count = argument ? number_in(*argument).value_or(0) : 1;
  if (const auto* look = std::ranges::find(looks, command); look != looks.end()) {
    const std::int64_t asked = std::max<std::int64_t>(count, 1);
    return room_ahead(heading_ + static_cast<int>(look - looks.begin()), asked) < asked ? "true" : "false";
  }
  if (command == "moveForward" || command == "moveForwardHalf")
    return move(command == "moveForward" ? 2 * count : count) ? "ack" : "crash";
  if (argument) return command == "getStat" ? statistic(*argument) : std::nullopt;
  for (const auto& [name, eighths] : turns) {
    if (name != command) continue;
    turn(eighths);
    return "ack";
  }
  if (command == "mazeWidth") return std::to_string(maze_.grid.cols());
  if (command == "mazeHeight") return std::to_string(maze_.grid.rows());
  if (command == "wasReset") return "false";
  if (command != "ackReset") return std::nullopt;
  reset();
  return "ack";
}

/// Returns whether the line is a drawing command. One for a cell beyond the maze does nothing.
bool MouseSimulator::draw(std::string_view line, std::span<const std::string_view> words) {
  const std::string_view command = words[0];
  if (words.size() == 1 && (command == "clearAllColor" || command == "clearAllText")) {
    if (journal_)
      maze_.for_each_cell([&, is_text = command.ends_with("Text")](Cell cell) {
        is_text ? journal_->set_text(cell, "") : journal_->set_color(cell, shade::none);
      });
    return true;
  }
  const std::optional<int> x = words.size() >= 3 ? number_in(words[1]) : std::nullopt;
  const std::optional<int> y = x ? number_in(words[2]) : std::nullopt;
  if (!y) return false;
  const Cell cell{*y < 0 ? -1 : maze_.grid.rows() - 1 - *y, *x};
  MouseJournal* journal = journal_ && maze_.contains(cell) ? &*journal_ : nullptr;
  const auto letter_in = [&](std::string_view letters) {
    return words.size() == 4 && words[3].size() == 1 ? letters.find(words[3][0]) : std::string_view::npos;
  };
  if (command == "setText" || (command == "clearText" && words.size() == 3)) {
    const std::size_t begins = words[2].data() + words[2].size() + 1 - line.data();
    if (journal != nullptr) journal->set_text(cell, shown_label(line.substr(std::min(begins, line.size()))));
  } else if (command == "clearColor" && words.size() == 3) {
    if (journal != nullptr) journal->set_color(cell, shade::none);
  } else if (const std::size_t color = letter_in(mouse_color_letters);
             command == "setColor" && color != std::string_view::npos) {
    if (journal != nullptr) journal->set_color(cell, shade::first_mouse_color + color);
  } else if (const std::size_t way = letter_in("nesw");
             (command == "setWall" || command == "clearWall") && way != std::string_view::npos) {
    if (journal != nullptr) journal->set_wall(cell, sides::square.at(way), command == "setWall");
  } else {
    return false;
  }
  return true;
}

void MouseSimulator::note(std::string_view message, bool is_ignored) {
  constexpr std::ptrdiff_t kept_at_the_end = 100;
  if (run_.messages.size() == MouseRun::most_messages) {
    run_.messages.erase(run_.messages.end() - kept_at_the_end);
    ++run_.dropped_messages;
  }
  run_.messages.push_back(
      {run_.steps, std::string(message.substr(0, MouseRun::longest_message)), is_ignored});
}

/// The half steps that are free, up to the first wall or post.
std::int64_t MouseSimulator::room_ahead(int heading, std::int64_t most) {
  std::int64_t free = 0;
  for (Cell at = place_; free < most; ++free) {
    at = at + half_steps[heading % 8];
    Spot& spot = spots_[places_.index(at)];
    if (spot == Spot::Free) continue;
    spot = Spot::MetWall;
    break;
  }
  return free;
}

/// A move that never gets going is free. Any other pays for all that it has asked for.
bool MouseSimulator::move(std::int64_t asked) {
  using enum MouseJournal::Action;
  const std::int64_t taken = room_ahead(heading_, asked);
  const bool crashes = taken < std::max<std::int64_t>(asked, 1);
  if (crashes && run_.crashes++ == 0) run_.first_crash = run_.steps + 1;
  const bool was_in_centre = maze_.is_goal(mouse_cell(place_));
  if (taken > 0) {
    if (place_ == start_) {
      current_ = {};
      is_running_ = true;
      charge(&Tally::effective_distance, std::exchange(penalty_, 0));
    }
    const auto distance = static_cast<double>(asked);
    charge(&Tally::distance, distance);
    charge(&Tally::effective_distance, asked <= 2 ? distance : distance / 2 + 1);
    place_ = place_ + half_steps[heading_] * static_cast<int>(taken);
    half_steps_ += taken;
    come_to_rest();
  }
  ++actions_;
  record(crashes ? Crash : maze_.is_goal(mouse_cell(place_)) && !was_in_centre ? Arrive : Move);
  return !crashes;
}

void MouseSimulator::turn(int eighths) {
  heading_ = (heading_ + eighths) % 8;
  charge(&Tally::turns, 1);
  come_to_rest();
  ++actions_;
  record(MouseJournal::Action::Turn);
}

void MouseSimulator::reset() {
  constexpr double reset_penalty = 15;
  is_running_ = false;
  penalty_ = reset_penalty;
  if (place_ == start_ && heading_ == 0) return;
  place_ = start_;
  heading_ = 0;
  record(MouseJournal::Action::Reset);
}

void MouseSimulator::record(MouseJournal::Action action) {
  if (action != MouseJournal::Action::Turn) ++run_.steps;
  if (journal_) journal_->act(action, place_, heading_);
}

void MouseSimulator::charge(double Tally::*part, double amount) {
  total_.*part += amount;
  if (is_running_) current_.*part += amount;
}

/// After a move or a turn, the centre finishes a run and the start abandons it.
void MouseSimulator::come_to_rest() {
  if (maze_.has_marker(mouse_cell(place_))) is_running_ = false;
  if (!maze_.is_goal(mouse_cell(place_))) return;
  if (!run_.arrival)
    run_.arrival = {static_cast<double>(half_steps_) / 2, std::llround(total_.turns), run_.crashes,
                    run_.steps + 1};
  if (!best_ || current_.cost() < best_->cost()) best_ = current_;
}

double MouseSimulator::score() const {
  constexpr double with_no_run = 2000;
  return best_ ? best_->cost() + 0.1 * total_.cost() : with_no_run;
}

/// mms keeps single-precision numbers and shows six digits of them. A count that needs more is -1.
std::optional<std::string> MouseSimulator::statistic(std::string_view name) const {
  const auto shown = [](double number) { return fmt::format("{:g}", static_cast<float>(number)); };
  if (name == "score") return shown(score());
  for (const auto& [prefix, tally] :
       {std::pair("total", std::optional(total_)), {"current-run", current_}, {"best-run", best_}}) {
    for (const auto& [what, part] : {std::pair("distance", &Tally::distance),
                                     {"effective-distance", &Tally::effective_distance},
                                     {"turns", &Tally::turns}}) {
      if (name != fmt::format("{}-{}", prefix, what)) continue;
      const std::string text = tally ? shown((*tally).*part) : "-1";
      return part == &Tally::effective_distance || parse_integer(text) ? text : "-1";
    }
  }
  return std::nullopt;
}

MouseRun MouseSimulator::finish(MouseEnding ending, std::string why) {
  run_.score = parse_real(*statistic("score")).value_or(0);
  run_.ending = ending;
  run_.why_it_ended = std::move(why);
  for (MouseMessage& message : run_.messages)
    message.text = with_controls_as_spaces(decoded_text(message.text));
  run_.met = maze_;
  maze_.for_each_cell([&](Cell cell) {
    for (const CellSide& side : maze_.sides(cell)) {
      if (spots_[places_.index(block_of_room(cell) + offset(side.direction))] != Spot::MetWall)
        run_.met.set_wall(side, false);
    }
  });
  if (journal_) run_.replay = journal_->finish(run_.why_it_ended);
  return std::move(run_);
}

}  // namespace mazescope
