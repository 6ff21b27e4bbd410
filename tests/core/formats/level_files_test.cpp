// The formats that hold mechanics: .maze version 2, and Tiled's.
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

std::string refusal_of(const std::string& text, const ReadOptions& options = {}) {
  return error_of([&] { read_maze(text, options); });
}

std::string tmx(std::string_view layers, std::string_view attributes = R"(orientation="orthogonal")") {
  return fmt::format(
      R"(<?xml version="1.0"?><map {} width="3" height="2" tilewidth="16" tileheight="16">{}</map>)",
      attributes, layers);
}

std::string layer(std::string_view name, std::string_view data, std::string_view how = R"(encoding="csv")") {
  return fmt::format(R"(<layer name="{}"><data {}>{}</data></layer>)", name, how, data);
}

TEST(Version2, TheFixtureAlwaysOpens) {
  const Maze maze = read_maze(read_file(source_folder / "tests/fixtures/version2.maze"));
  EXPECT_EQ(maze.starts, (std::vector<Cell>{{0, 0}, {3, 0}}));
  EXPECT_EQ(std::tuple(maze.breaks, maze.turn_cost, maze.collect), std::tuple(1, 2, true));
  EXPECT_EQ(maze.features.at({2, 5}), (Feature{FeatureKind::Door, 'a'}));
  EXPECT_EQ(maze.features.at({1, 4}), Feature::arrow(Direction::Right));
  EXPECT_EQ(maze.features.portals().size(), 1);
  EXPECT_EQ(maze.grid.at({0, 5}), 3);
  EXPECT_EQ(solve(maze).value(), plain::answer(maze));
}

TEST(Version2, AnyLevelSurvivesBothFormats) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Maze maze = random_level(random);
    for (const char* format : {"maze", "tiled"})
      ASSERT_EQ(read_maze(write_maze(maze, format_named(format))), maze) << format;
  }
}

TEST(Version2, APlainMazeIsStillVersion1AndARuledOutOneStillOpens) {
  Maze maze = maze_of("S.#G\n", Rule::Roll);
  EXPECT_TRUE(write_maze(maze, format_named("maze")).starts_with("mazescope 1\n"));
  maze.breaks = 1;
  EXPECT_EQ(read_maze(write_maze(maze, format_named("maze"))), maze);
}

TEST(Version2, ThreeCellsOfIceAreNoCodeFence) {
  const std::string level = "mazescope 2\nsize 2x3\ngrid\n~~~\n...\n";
  for (const std::string& text : {level, "```\n" + level + "```\n"})
    EXPECT_EQ(read_maze(text).features.at({0, 1}).kind, FeatureKind::Ice);
}

TEST(Version2, OptionsNameCellsAsTheyAreShown) {
  const std::string level = "mazescope 2\nsize 2x3\norigin 1,1\ngrid\n...\n...\n";
  const Maze maze = read_maze(level, {.start = Cell{1, 1}, .goals = {{2, 3}}});
  EXPECT_EQ(ascii(maze), "S..\n..G\n");
  EXPECT_THAT(refusal_of(level, {.start = Cell{0, 0}}),
              AllOf(HasSubstr("start 0,0"), HasSubstr("from 1,1 to 2,3")));
}

TEST(Version2, AMazeWithNoStartIsGivenNone) {
  const Maze maze = read_maze("mazescope 2\nsize 1x2\nfind regions\ngrid\n#.\n");
  EXPECT_EQ(write_maze(maze, format_named("json"), {.with_markers = true}), "[[1,0]]\n");
  EXPECT_EQ(losses(maze, format_named("ascii"), {}), "what to find (regions)");
  EXPECT_THAT(refusal_of("[[0,1,0],[1,1,1]]", {.find = Find::Regions}), HasSubstr("is 0 or 1 the wall?"));
}

TEST(Version2, ABadLineIsNamed) {
  for (const auto& [lines, cause] : {std::pair("portal 0,1", "two ends"),
                                     {"key a 0,1\ndoor a 0,1", "0,1"},
                                     {"fire 5,5", "outside"},
                                     {"key 7 0,1", "letter"},
                                     {"fire 0,2", "wall"},
                                     {"breaks -1", "whole number"}})
    EXPECT_THAT(refusal_of(fmt::format("mazescope 2\nsize 1x4\n{}\ngrid\n..#.\n", lines)),
                AllOf(HasSubstr("line "), HasSubstr(cause)));
}

TEST(Tiled, EveryEncodingGivesTheSameMaze) {
  // Tiles 0 1 0, 0 1 0, with the last 1 flipped.
  for (const std::string& walls :
       {layer("Walls", "\n0,1,0,\n0,2147483649,0\n"),
        layer("Walls", "AAAAAAEAAAAAAAAAAAAAAAEAAIAAAAAA", R"(encoding="base64")"),
        layer("Walls", "eJxjYGBgYGRAACC7AUQDAAK0AIM=", R"(encoding="base64" compression="zlib")"),
        layer("Walls",
              "H4sIAAAAAAACA2NgYGBgZEAAILsBRAMAakHquxgAAAA=", R"(encoding="base64" compression="gzip")")})
    EXPECT_EQ(read_as_ascii(tmx(layer("Ground", "5,5,5,5,5,5") + walls)), "S#.\n.#G\n");
}

TEST(Tiled, JsonAndPointObjects) {
  EXPECT_EQ(
      read_as_ascii(
          R"({"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal", "layers": [
      {"type": "tilelayer", "name": "collision", "data": [0, 4, 0, 0, 0, 0]},
      {"type": "objectgroup", "objects": [{"name": "Start", "x": 20, "y": 3}, {"name": "goal", "x": 1, "y": 9}]}]})"),
      ".#S\nG..\n");
}

TEST(Tiled, AsksWhichTilesAreWallsAndRefusesTheRestByName) {
  const std::string unclear = tmx(layer("Level", "12,7,12,12,7,12"));
  EXPECT_THAT(refusal_of(unclear), AllOf(HasSubstr("7"), HasSubstr("are the walls?")));
  EXPECT_EQ(read_as_ascii(unclear, wall_is("7")), "S#.\n.#G\n");
  EXPECT_THAT(refusal_of(tmx("", R"(orientation="isometric")")), HasSubstr("isometric"));
  EXPECT_THAT(refusal_of(tmx("", R"(orientation="orthogonal" infinite="1")")), HasSubstr("infinite"));
  EXPECT_THAT(refusal_of(tmx(layer("Walls", "AAAA", R"(encoding="base64" compression="zstd")"))),
              HasSubstr("zstd"));
  EXPECT_THAT(refusal_of(tmx(layer("Walls", "0,1"))), HasSubstr("2 tiles"));
}

/// A bare map of 3 x 4 tiles of 10 pixels, with a tileset of these attributes, and then these layers.
std::string map_with(std::string_view objects, std::string_view tileset = "") {
  return fmt::format(R"(<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10">
    <tileset firstgid="1" {}><tile id="0" class="start"/></tileset>
    <layer name="walls"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0</data></layer>{}</map>)",
                     tileset, objects);
}

TEST(Tiled, CollisionShapesAreWallsWhereTheyCoverACentre) {
  const auto walls_of = [](std::string_view object) {
    return read_as_ascii(map_with(fmt::format(R"(<objectgroup name="Collisions">{}</objectgroup>)", object)));
  };
  EXPECT_EQ(walls_of(R"(<object x="12" y="0" width="12" height="17"/>)"), "S#..\n.#..\n...G\n");
  EXPECT_EQ(walls_of(R"(<object x="30" y="0" width="20" height="10" rotation="90"/>)"), "S.#.\n..#.\n...G\n");
  EXPECT_EQ(walls_of(R"(<object x="10" y="0"><polygon points="0,0 28,0 28,28"/></object>)"),
            "S###\n..##\n...G\n");
  EXPECT_THAT(walls_of(R"(<object x="0" y="0" template="rock.tx"/>)"), HasSubstr("template 'rock.tx'"));
}

TEST(Tiled, AMarkerHonoursAlignmentOffsetsAndItsTilesClass) {
  constexpr std::string_view tile =
      R"(<objectgroup><object gid="1" x="10" y="20" width="10" height="10"/></objectgroup>)";
  EXPECT_EQ(read_maze(map_with(tile)).first_start(), (Cell{1, 1}));
  EXPECT_EQ(read_maze(map_with(tile, R"(objectalignment="topright")")).first_start(), (Cell{2, 0}));
  EXPECT_EQ(
      read_maze(map_with(fmt::format(R"(<group offsetx="20" offsety="-10">{}</group>)", tile))).first_start(),
      (Cell{0, 3}));
  EXPECT_EQ(question_of(map_with(R"(<objectgroup><object template="hero.tx" x="5" y="5"/></objectgroup>)")),
            Question::Kind::Markers);
}

}  // namespace
}  // namespace mazescope
