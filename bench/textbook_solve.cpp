// The baseline for a whole run of `mazescope solve`: reads a grid of # . S G, and prints the answer.
#include <fstream>
#include <iostream>
#include <string>

#include "textbook.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ifstream file(argv[1]);
  textbook::Walls walls;
  std::pair<int, int> start;
  std::pair<int, int> goal;
  for (std::string line; std::getline(file, line);) {
    std::vector<int> row(line.size());
    for (std::size_t col = 0; col < line.size(); ++col) {
      row[col] = line[col] == '#' ? 1 : 0;
      if (line[col] == 'S') start = {walls.size(), col};
      if (line[col] == 'G') goal = {walls.size(), col};
    }
    walls.push_back(std::move(row));
  }
  std::cout << textbook::bfs(walls, start.first, start.second)[goal.first][goal.second] << '\n';
}
