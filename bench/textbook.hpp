// The baselines: both searches as a textbook or an accepted solution has them.
#pragma once

#include <array>
#include <climits>
#include <queue>
#include <vector>

namespace textbook {

using Walls = std::vector<std::vector<int>>;
using Distances = std::vector<std::vector<int>>;

inline constexpr std::array<int, 4> dr{-1, 0, 1, 0};
inline constexpr std::array<int, 4> dc{0, 1, 0, -1};

/// -1 where there is no way.
inline Distances bfs(const Walls& walls, int start_row, int start_col) {
  const int rows = static_cast<int>(walls.size());
  const int cols = static_cast<int>(walls[0].size());
  Distances distance(rows, std::vector<int>(cols, -1));
  std::queue<std::pair<int, int>> queue;
  distance[start_row][start_col] = 0;
  for (queue.emplace(start_row, start_col); !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    for (int way = 0; way < 4; ++way) {
      const int r = row + dr[way];
      const int c = col + dc[way];
      if (r < 0 || c < 0 || r >= rows || c >= cols || walls[r][c] != 0 || distance[r][c] != -1) continue;
      distance[r][c] = distance[row][col] + 1;
      queue.emplace(r, c);
    }
  }
  return distance;
}

/// Queue relaxation, rolling cell by cell. INT_MAX where the ball never stops.
inline Distances roll(const Walls& walls, int start_row, int start_col) {
  const int rows = static_cast<int>(walls.size());
  const int cols = static_cast<int>(walls[0].size());
  Distances distance(rows, std::vector<int>(cols, INT_MAX));
  std::queue<std::pair<int, int>> queue;
  distance[start_row][start_col] = 0;
  for (queue.emplace(start_row, start_col); !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    for (int way = 0; way < 4; ++way) {
      int r = row;
      int c = col;
      int total = distance[row][col];
      while (r + dr[way] >= 0 && c + dc[way] >= 0 && r + dr[way] < rows && c + dc[way] < cols &&
             walls[r + dr[way]][c + dc[way]] == 0) {
        r += dr[way];
        c += dc[way];
        ++total;
      }
      if (total >= distance[r][c]) continue;
      distance[r][c] = total;
      queue.emplace(r, c);
    }
  }
  return distance;
}

}  // namespace textbook
