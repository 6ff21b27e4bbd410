#include "core/formats/trace_writer.hpp"

#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "core/maze/blocks.hpp"
#include "core/replay/journal.hpp"
#include "core/rules/shown_costs.hpp"
#include "core/rules/space.hpp"
#include "core/search/listener.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {
namespace {

class StepWriter : public Listener {
 public:
  StepWriter(std::ostream& out, const Space& space, const Maze& maze)
      : out_(out), space_(space), maze_(maze) {}

  /// A new pass has cleared the node's distance.
  virtual void forgot(Node /*node*/) {}
  virtual void finish() = 0;

 protected:
  std::string number(Cost cost, Cost estimate_scale = 1) const {
    return cost_text(cost, unit_cost(maze_) * estimate_scale, 6);
  }
  std::string layer_members(Node node) const {
    return space_.has_layers() ? space_.mechanics()->layers().json_members(space_.layer(node)) : "";
  }

  std::ostream& out_;
  const Space& space_;
  const Maze& maze_;
};

class JsonLines : public StepWriter {
 public:
  JsonLines(std::ostream& out, const Space& space, const Maze& maze, bool is_two_sided)
      : StepWriter(out, space, maze),
        goal_side_(is_two_sided ? R"("side": "goal", )" : R"("filled": true, )") {}

  void popped(Node node, Side side, Cost distance, Cost /*priority*/) override {
    finish();
    out_ << fmt::format(R"({{"step": {}, "cell": [{}]{}, "distance": {}, {}"updates": [)", ++step_,
                        to_string(space_.cell(node)), layer_members(node), number(distance),
                        side == Side::Goal ? goal_side_ : "");
    comma_ = "";
  }

  void pushed(Node node, Node parent, Side /*side*/, std::optional<Cost> old_distance,
              Cost distance) override {
    // A region's first cell is pushed after the last pop of the region before, which did not find it.
    if (step_ == 0 || (maze_.find == Find::Regions && parent == no_node)) return;
    out_ << fmt::format(R"({}{{"cell": [{}]{}, "old": {}, "new": {}}})", std::exchange(comma_, ", "),
                        to_string(space_.cell(node)), layer_members(node),
                        old_distance ? number(*old_distance) : "null", number(distance));
  }

  void finish() override { out_ << (step_ > 0 ? "]}\n" : ""); }

 private:
  std::string_view goal_side_;
  std::uint64_t step_ = 0;
  std::string_view comma_;
};

class Posthoc : public StepWriter {
 public:
  Posthoc(std::ostream& out, const Space& space, const Maze& maze, Ordering ordering)
      : StepWriter(out, space, maze),
        ordering_(ordering),
        parents_(2 * space.node_count(), space.content_by_node()) {
    const bool is_square = maze.tiling == Tiling::Square;
    out_ << R"({
  "version": "1.4.0",
  "views": {
    "main": [
      {)" << (is_square ? R"("$": "rect", "width": 1, "height": 1)" : R"("$": "circle", "radius": 0.28)")
         << R"(, "x": "${{ $.x }}", "y": "${{ $.y }}", "alpha": 1,
       "fill": "${{ ({source: '#4ade80', destination: '#ff6b5e', expanding: '#ff7ab8', generating: '#ffc24b', closing: '#1f6f8f'})[$.type] }}"}
    ]
  },
  "pivot": {)"
         << (is_square ? R"("x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}")"
                       : R"("x": "${{ $.x }}", "y": "${{ $.y }}")")
         << R"(, "scale": 1},
  "events": [)";
    for (const Cell start : maze.starts) write({space.node(start)}, "source");
    for (const Cell goal : maze.goals) write({space.node(goal)}, "destination");
  }

  void popped(Node node, Side side, Cost distance, Cost /*priority*/) override {
    close_current();
    current_ = {node, parent_of(node, side), distance};
    write(current_, "expanding");
  }

  void pushed(Node node, Node parent, Side side, std::optional<Cost> /*old_distance*/,
              Cost distance) override {
    parent_of(node, side) = parent;
    write({node, parent, distance}, "generating");
  }

  void forgot(Node node) override { parent_of(node, Side::Start) = no_node; }

  void finish() override {
    close_current();
    out_ << "\n  ]\n}\n";
  }

 private:
  struct Visit {
    Node node = no_node;
    Node parent = no_node;
    Cost distance = 0;
  };

  Node& parent_of(Node node, Side side) {
    return parents_[std::size_t{2} * node + static_cast<std::size_t>(side)];
  }

  void close_current() {
    if (current_.node != no_node) write(current_, "closing");
  }

  /// On squares, the cell of the Moving AI map that Posthoc shows beneath, where a thin wall is a block too.
  /// On other tilings, the cell's centre.
  std::string position_members(Cell cell) const {
    if (maze_.tiling != Tiling::Square) {
      const Point centre = centre_of(maze_.tiling, cell);
      return fmt::format(R"("x": {:.4f}, "y": {:.4f})", centre.x, centre.y);
    }
    if (!maze_.is_of_blocks()) cell = block_of_room(cell);
    return fmt::format(R"("x": {}, "y": {})", cell.col, cell.row);
  }

  void write(const Visit& visit, std::string_view type) {
    const auto id = [&](Node node) {
      // From 1, since Posthoc takes a parent of 0 for none.
      return node == no_node ? "null"
                             : std::to_string(space_.layer(node) * maze_.grid.area() +
                                              maze_.grid.index(space_.cell(node)) + 1);
    };
    const Cost estimate = uses_estimates(ordering_) ? space_.estimate(visit.node) : 0;
    const Cost priority = priority_of(ordering_, visit.distance * space_.estimate_scale(), estimate);
    out_ << std::exchange(comma_, ",\n    ")
         << fmt::format(R"({{"type": "{}", "id": {}, "pId": {}, {}, "g": {}, "f": {}{}}})", type,
                        id(visit.node), id(visit.parent), position_members(space_.cell(visit.node)),
                        number(visit.distance), number(priority, space_.estimate_scale()),
                        layer_members(visit.node));
  }

  Ordering ordering_;
  Buffer<Node> parents_;
  Visit current_;
  std::string_view comma_ = "\n    ";
};

/// The search tree as it is in the end: an edge to each state from its parent.
class Graphviz : public StepWriter {
 public:
  Graphviz(std::ostream& out, const Space& space, const Maze& maze, bool is_two_sided)
      : StepWriter(out, space, maze),
        is_two_sided_(is_two_sided),
        places_(2 * space.node_count(), space.content_by_node()) {}

  void popped(Node node, Side side, Cost distance, Cost /*priority*/) override {
    ++step_;
    if (side == Side::Goal && !is_two_sided_) return;
    Branch& branch = branch_of(node, side);
    if (!branch.distance) branch.distance = distance;
    if (branch.expanded_at == 0) branch.expanded_at = step_;
  }

  void pushed(Node node, Node parent, Side side, std::optional<Cost> old_distance, Cost distance) override {
    if (side == Side::Goal && !is_two_sided_) return;  // A dead end that is filled is in no tree.
    // A walker comes back to a cell with no old distance, and that changes no parent.
    if (Branch& branch = branch_of(node, side); !branch.distance || old_distance)
      branch = {node, side, parent, distance};
  }

  void forgot(Node node) override { branch_of(node, Side::Start) = {node, Side::Start}; }

  void finish() override {
    out_ << "digraph search {\n  node [shape=box, style=rounded, fontname=Helvetica];\n";
    const ShownCosts shown(maze_);
    for (const auto& [node, side, parent, distance, expanded_at] : branches_) {
      if (!distance) continue;
      const std::string tag =
          space_.layer(node) == 0 ? "" : " " + space_.mechanics()->layers().tag(space_.layer(node));
      const bool is_goal = maze_.find == Find::Goal && space_.wins(node);
      out_ << fmt::format(
          "  {} [label=\"{}{}\\ng {}{}\"{}{}];\n", id_of(node, side), maze_.name_of(space_.cell(node)), tag,
          shown.label(*distance), expanded_at == 0 ? "" : fmt::format(", step {}", expanded_at),
          expanded_at == 0 ? R"(, style="rounded,dashed")" : "", is_goal ? ", peripheries=2" : "");
      if (parent != no_node) out_ << fmt::format("  {} -> {};\n", id_of(parent, side), id_of(node, side));
    }
    out_ << "}\n";
  }

 private:
  struct Branch {
    Node node;
    Side side;
    Node parent = no_node;
    std::optional<Cost> distance;
    std::uint64_t expanded_at = 0;
  };

  /// From 1, in the order in which the states were first reached. 0 until then.
  std::uint32_t& id_of(Node node, Side side) {
    return places_[std::size_t{2} * node + static_cast<std::size_t>(side)];
  }

  Branch& branch_of(Node node, Side side) {
    if (id_of(node, side) == 0) {
      branches_.push_back({node, side});
      id_of(node, side) = branches_.size();
    }
    return branches_[id_of(node, side) - 1];
  }

  bool is_two_sided_;
  Buffer<std::uint32_t> places_;
  std::vector<Branch> branches_;
  std::uint64_t step_ = 0;
};

std::unique_ptr<StepWriter> writer_for(const TraceFormat& format, std::ostream& out, const Space& space,
                                       const Maze& maze, const Algorithm& algorithm) {
  if (format.name == "posthoc") return std::make_unique<Posthoc>(out, space, maze, algorithm.ordering);
  if (format.name == "dot") return std::make_unique<Graphviz>(out, space, maze, algorithm.two_sided);
  return std::make_unique<JsonLines>(out, space, maze, algorithm.two_sided);
}

/// The formats know only pushes and pops. To them, a walker or a deepening search queues each cell just
/// before it enters it.
void pass_paints_on(StepWriter& writer, const Space& space, const std::function<void(Journal&)>& run) {
  Journal journal([&](const Journal::Paint& paint, const Look& before) {
    using enum CellEvent::Kind;
    const auto node_at = [&](std::uint32_t index) {
      return index == Look::no_parent
                 ? no_node
                 : space.node(journal.state_at(index).cell, journal.state_at(index).layer);
    };
    const Node node = node_at(paint.index);
    const Node parent = node_at(paint.look.parent);
    if (paint.look.distance == Look::no_distance && before.distance != Look::no_distance) writer.forgot(node);
    if (paint.kind == Made) return;
    const bool fills = paint.look.shade == shade::waiting_to_be_filled || paint.look.shade == shade::filled;
    const Side side = fills ? Side::Goal : Side::Start;
    const Cost distance = fills ? 0 : paint.look.distance;
    const bool walks = journal.script().walker_hand.has_value();
    const bool has_old_distance = !walks && before.distance != Look::no_distance;
    if (paint.kind != Done || walks || (journal.script().frontier_is_route && parent != no_node))
      writer.pushed(node, parent, side, has_old_distance ? std::optional(before.distance) : std::nullopt,
                    distance);
    if (paint.kind == Done) writer.popped(node, side, distance, distance);
  });
  run(journal);
}

}  // namespace

void write_journal_as_trace(std::ostream& out, const Maze& maze, const std::function<void(Journal&)>& run,
                            const TraceFormat& format) {
  const Space space(maze, directions_for(maze.rule));
  const auto writer = writer_for(format, out, space, maze, {});
  pass_paints_on(*writer, space, run);
  writer->finish();
}

void write_trace(std::ostream& out, const Maze& maze, SearchOptions options, const TraceFormat& format,
                 const Progress& progress) {
  if (options.algorithm == nullptr) options.algorithm = &simplest_exact(maze);
  // It refuses what cannot run before anything is written.
  Solver solver(maze, options);
  const auto writer = writer_for(format, out, *solver.space(), maze, *options.algorithm);
  Answer answer;
  if (options.algorithm->script != nullptr && !options.algorithm->is_robot()) {
    pass_paints_on(*writer, *solver.space(),
                   [&](Journal& journal) { answer = solve_with_journal(maze, options, progress, journal); });
  } else {
    answer = solver.solve(progress, {writer.get()});
  }
  writer->finish();
  require_finished(answer);
}

}  // namespace mazescope
