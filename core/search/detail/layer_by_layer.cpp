// No move gives back a key, so the layers can be flooded one after another, each from the keys at which
// earlier ones lead into it. That keeps one wave in the cache, where a single queue has those of all layers.
#include <utility>

#include "core/base/buffer.hpp"
#include "core/rules/cost.hpp"
#include "core/rules/layers.hpp"
#include "core/search/detail/shortcuts.hpp"

namespace mazescope {
namespace {

class LayerByLayer {
 public:
  LayerByLayer(const Maze& maze, const Progress& progress)
      : maze_(maze),
        progress_(progress),
        layers_(maze),
        rimmed_(maze.grid),
        ground_(rimmed_.codes(maze.grid, Free, Closed, Closed)),
        is_goal_(rimmed_.size, maze.goals.empty() && maze.collect),
        codes_(rimmed_.size * layers_.count(), layers_.count() > 64 ? Content::Sparse : Content::Anything),
        queue_(rimmed_.size, Content::Anything),
        arrivals_(layers_.count()) {
    for (const Cell goal : maze.goals) is_goal_[rimmed_.place(goal)] = true;
  }

  Answer run() {
    for (const Cell start : maze_.starts) {
      if (maze_.grid.is_open(start)) arrive({rimmed_.place(start), 0}, 0);
    }
    for (LayerId layer = 0; layer < arrivals_.size(); ++layer) {
      if (!arrivals_[layer].empty()) flood(layer);
    }
    answer_.ended_on_goal = best_.time != never;
    if (answer_.ended_on_goal) take_route();
    return answer_;
  }

 private:
  /// Of a state. An exit leads to another layer, or wins. To the last two is added the way that led there.
  enum Code : std::uint8_t { Free, Exit, Closed, Started, Entered, TookKey = Entered + 4 };
  static constexpr std::uint32_t never = -1U;

  struct Arrival {
    std::uint32_t place = 0;
    std::uint32_t time = never;
    std::uint8_t code = Started;
    LayerId layer = 0;
  };

  LayerId bit_of(Feature feature) const {
    const std::size_t bit = layers_.letters().find(feature.letter());
    return bit == std::string::npos ? 0 : 1U << bit;
  }
  LayerId key_at(std::uint32_t place) const {
    const Feature feature = maze_.features.at(rimmed_.cell(place));
    return feature.kind == FeatureKind::Key ? bit_of(feature) : 0;
  }
  bool may_win(LayerId layer) const { return !maze_.collect || layer == layers_.all_keys(); }

  /// Gives the cells that burn.
  std::vector<std::uint32_t> prepare(LayerId layer, std::uint8_t* codes) const {
    std::ranges::copy(ground_, codes);
    for (const Cell goal : maze_.goals) {
      if (may_win(layer) && maze_.grid.is_open(goal)) codes[rimmed_.place(goal)] = Exit;
    }
    std::vector<std::uint32_t> fires;
    for (const auto& [cell, feature] : maze_.features.items()) {
      if (feature.kind == FeatureKind::Fire) fires.push_back(rimmed_.place(cell));
      if ((layer & bit_of(feature)) == 0)
        codes[rimmed_.place(cell)] = feature.kind == FeatureKind::Key ? Exit : Closed;
    }
    return fires;
  }

  void arrive(Arrival arrival, LayerId from) {
    arrival.layer = from | key_at(arrival.place);
    if (!is_goal_[arrival.place] || !may_win(arrival.layer))
      return arrivals_[arrival.layer].push_back(arrival);
    if (arrival.time < best_.time) best_ = arrival;
  }

  /// The fire need not follow where the walker has been, since it would never catch up.
  void spread(std::vector<std::uint32_t>& fires, std::uint8_t* codes) const {
    const std::size_t burning = fires.size();
    fires.resize(5 * burning);
    std::size_t tail = burning;
    for (std::size_t head = 0; head < burning; ++head) {
      for (const std::uint32_t stride : rimmed_.strides()) {
        const std::uint32_t place = fires[tail] = fires[head] + stride;
        const auto catches = static_cast<std::uint32_t>(codes[place] == Free);
        codes[place] += catches * Closed;
        tail += catches;
      }
    }
    fires.resize(tail);
    fires.erase(fires.begin(), fires.begin() + static_cast<std::ptrdiff_t>(burning));
  }

  void flood(LayerId layer) {
    std::uint8_t* const codes = &codes_[layer * rimmed_.size];
    std::uint32_t* const queue = queue_.data();
    const std::array strides = rimmed_.strides();
    std::vector<std::uint32_t> fires = prepare(layer, codes);
    std::vector<Arrival> arrivals = std::exchange(arrivals_[layer], {});
    std::ranges::stable_sort(arrivals, {}, &Arrival::time);
    std::size_t head = 0;
    std::size_t tail = 0;
    auto next = arrivals.begin();
    for (std::uint32_t time = 0; head < tail || next != arrivals.end(); ++time) {
      if (head == tail) time = next->time;
      if (time + 1 >= best_.time) break;
      progress_.check();
      for (; next != arrivals.end() && next->time == time; ++next) {
        if (codes[next->place] != Free) continue;
        codes[next->place] = next->code;
        queue[tail++] = next->place;
      }
      if (!fires.empty()) spread(fires, codes);
      answer_.stats.largest_queue = std::max<std::uint64_t>(answer_.stats.largest_queue, tail - head);
      for (const std::size_t end = tail; head < end; ++head) {
        const std::uint32_t from = queue[head];
#pragma GCC unroll 4
        for (std::uint32_t way = 0; way < 4; ++way) {
          const std::uint32_t place = queue[tail] = from + strides[way];
          const std::uint32_t code = codes[place];
          const auto enters = static_cast<std::uint32_t>(code == Free);
          codes[place] = code + enters * (Entered + way);
          tail += enters;
          if (code != Exit) [[likely]]
            continue;
          codes[place] = Closed;
          arrive({place, time + 1, static_cast<std::uint8_t>(TookKey + way)}, layer);
        }
      }
    }
    answer_.stats.expanded += head;
  }

  void take_route() {
    for (Arrival at = best_;; at.code = codes_[at.layer * rimmed_.size + at.place]) {
      answer_.path.push_back(rimmed_.cell(at.place));
      answer_.layers.push_back(at.layer);
      if (at.code == Started) break;
      if (at.code >= TookKey) at.layer -= key_at(at.place);
      at.place -= rimmed_.strides()[at.code % 4];
    }
    std::ranges::reverse(answer_.path);
    std::ranges::reverse(answer_.layers);
    answer_.cost = best_.time + start_cost(maze_);
  }

  const Maze& maze_;
  const Progress& progress_;
  Layers layers_;
  PaddedGrid rimmed_;
  std::vector<std::uint8_t> ground_;
  std::vector<bool> is_goal_;
  Buffer<std::uint8_t> codes_;
  Buffer<std::uint32_t> queue_;
  std::vector<std::vector<Arrival>> arrivals_;
  Arrival best_;
  Answer answer_;
};

}  // namespace

Answer search_layer_by_layer(const Maze& maze, const Progress& progress) {
  return LayerByLayer(maze, progress).run();
}

}  // namespace mazescope
