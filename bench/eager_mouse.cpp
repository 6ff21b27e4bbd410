// A mouse that only talks. "asks" waits for 40,000 replies. "draws" labels every cell at each of 1,000 turns,
// and flushes each line as the usual programs do. "draws-at-once" flushes only when it needs a reply.
#include <array>
#include <cstdio>
#include <string_view>

int main(int /*argc*/, char** argv) {
  const std::string_view style = argv[1];
  std::array<char, 16> reply{};
  const auto ask = [&](const char* command) {
    std::puts(command);
    std::fflush(stdout);
    return std::fgets(reply.data(), reply.size(), stdin) != nullptr;
  };
  for (int turn = 0; turn < 1000 && ask("turnLeft"); ++turn) {
    for (int question = 1; question < 40 && style == "asks"; ++question) ask("wallFront");
    for (int cell = 0; cell < 256 && style != "asks"; ++cell) {
      std::printf("setText %d %d %d\n", cell % 16, cell / 16, (cell + turn / 10) % 100);
      if (style == "draws") std::fflush(stdout);
    }
  }
}
