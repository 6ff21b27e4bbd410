// Cuts the maze in two with a wall that has one door, and then each half likewise.
#include "core/generate/rooms.hpp"

namespace mazescope {

void division(Rooms& rooms, Random& random) {
  struct Chamber {
    Cell corner;
    int rows;
    int cols;
  };
  std::vector<Chamber> chambers{{{}, rooms.rows(), rooms.cols()}};
  while (!chambers.empty()) {
    const auto [corner, rows, cols] = chambers.back();
    chambers.pop_back();
    if (rows == 1 && cols == 1) continue;
    if (rows > cols || (rows == cols && random.chance(0.5))) {
      const int above = random.between(1, rows - 1);
      rooms.join(corner + Cell{above, random.below(cols)}, offset(Direction::Up));
      chambers.push_back({corner, above, cols});
      chambers.push_back({corner + Cell{above, 0}, rows - above, cols});
    } else {
      const int before = random.between(1, cols - 1);
      rooms.join(corner + Cell{random.below(rows), before}, offset(Direction::Left));
      chambers.push_back({corner, rows, before});
      chambers.push_back({corner + Cell{0, before}, rows, cols - before});
    }
  }
}

}  // namespace mazescope
