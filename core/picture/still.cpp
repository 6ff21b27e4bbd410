#include "core/picture/still.hpp"

#include "core/search/solver.hpp"

namespace mazescope {
namespace {

struct Still {
  Maze maze;
  std::vector<Cell> route;
  std::vector<RouteLine> lines;
};

class StillPlayhead final : public Playhead {
 public:
  explicit StillPlayhead(const Still& still) : still_(still) {}

  void seek(Position /*position*/) override {}
  Step step() const override { return 0; }
  bool is_last() const override { return true; }
  const Maze& maze() const override { return still_.maze; }
  std::optional<Cell> current() const override { return std::nullopt; }
  void shade(int /*level*/, CellRange /*blocks*/, std::span<Shade> out) const override {
    std::ranges::fill(out, shade::none);
  }
  Annotations annotations() const override { return {}; }
  std::span<const Cell> route() const override { return still_.route; }
  std::span<const RouteLine> lines() const override { return still_.lines; }
  std::size_t frontier_size() const override { return 0; }
  std::vector<FrontierEntry> frontier(std::size_t /*first*/, std::size_t /*count*/) const override {
    return {};
  }
  bool is_on_line(std::size_t /*line*/) const override { return false; }
  Sentence sentence() const override { return {}; }

 private:
  const Still& still_;
};

class StillReplay final : public Replay {
 public:
  explicit StillReplay(Still still) : still_(std::move(still)) {}

  Description describe() const override { return {}; }
  const Maze& maze() const override { return still_.maze; }
  Step steps() const override { return 0; }
  std::unique_ptr<Playhead> playhead() const override { return std::make_unique<StillPlayhead>(still_); }
  std::size_t frontier_size(Step /*step*/) const override { return 0; }
  std::optional<Step> find(Landmark /*landmark*/, Step /*from*/, Towards /*towards*/) const override {
    return std::nullopt;
  }
  std::vector<CellEvent> history(Cell /*cell*/) const override { return {}; }

 private:
  Still still_;
};

}  // namespace

std::shared_ptr<const Replay> still_of(Maze maze) {
  return std::make_shared<StillReplay>(Still{std::move(maze)});
}

std::shared_ptr<const Replay> still_of(Maze maze, Answer answer) {
  std::vector<RouteLine> lines;
  if (maze.has_mechanics() && !answer.path.empty())
    lines = route_lines(*Solver(maze).space()->mechanics(), answer.path, answer.layers);
  return std::make_shared<StillReplay>(Still{std::move(maze), std::move(answer.path), std::move(lines)});
}

}  // namespace mazescope
