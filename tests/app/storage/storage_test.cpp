// Settings and unsaved drafts, as every release has written them.
#include "core/base/table.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, TheSettingsOfTheFirstReleaseLoadWhole) {
  sandbox.put("config/settings.json", read_file(source_folder / "tests/fixtures/settings-1.0.json"));
  const Settings expected{.dark = false,
                          .scale = 1.5,
                          .rulers = false,
                          .distances = false,
                          .window_width = 1200,
                          .window_height = 700,
                          .side_width = 400,
                          .folded_sections = {"answer", "cell", "code", "explanation", "frontier", "problem",
                                              "scenario", "verdict"},
                          .recent_files = {"/mazes/미로.maze"}};
  EXPECT_EQ(Workspace(folders, [] {}).settings, expected);
}

TEST_F(EditorTest, ADraftOfTheFirstReleaseIsRestored) {
  const std::string maze = read_file(source_folder / "tests/fixtures/version1.maze");
  sandbox.put("state/unsaved/0123456789abcdef/unsaved.maze", maze);
  sandbox.put("state/unsaved/0123456789abcdef/origin", std::string("a.maze") + '\0' + "/mazes/a.maze");
  workspace.restore(workspace.recovery.find_orphan().value());
  EXPECT_EQ(document.maze(), read_maze(maze));
  EXPECT_EQ(document.file(), "/mazes/a.maze");
}

TEST_F(EditorTest, SettingsPersistAndADamagedFileIsSetAside) {
  workspace.settings.dark = false;
  workspace.settings.remember(sandbox / "미로.maze");
  workspace.close();
  EXPECT_EQ(Workspace(folders, [] {}).settings, workspace.settings);
  for (const char* damaged : {"{\"theme\": ", "[]", "{\"scale\": \"large\"}"}) {
    sandbox.put("config/settings.json", damaged);
    const Workspace next(folders, [] {});
    EXPECT_EQ(next.settings, Settings());
    EXPECT_THAT(next.notices.status, HasSubstr("damaged"));
    EXPECT_EQ(read_file(sandbox / "config/settings.json.damaged"), damaged);
  }
}

TEST(Recovery, EachDeadWindowsWorkIsOfferedAndALiveOnesIsNot) {
  const Sandbox sandbox;
  const Folders folders{sandbox / "config", sandbox / "state"};
  int copies = 0;
  const auto begin_work = [&](const char* text) {
    auto editor = std::make_unique<Workspace>(folders, [] {});
    editor->document.replace(maze_of(text), {"미로", "/somewhere/미로.maze", true});
    editor->update();
    EXPECT_TRUE(eventually([&, wanted = ++copies] {
      std::error_code ignored;
      const std::filesystem::directory_iterator windows(sandbox / "state/unsaved", ignored);
      return std::count_if(begin(windows), end(windows),
                           [](const auto& entry) { return exists(entry.path() / "origin"); }) == wanted;
    }));
    return editor;
  };
  auto first = begin_work("S.G\n");
  auto second = begin_work("S#G\n");
  Workspace third(folders, [] {});
  EXPECT_FALSE(third.recovery.find_orphan());

  second.reset();
  std::optional<Recovery::Orphan> orphan = third.recovery.find_orphan();
  EXPECT_EQ(ascii(read_maze(read_file(orphan.value().copy))), "S#G\n");
  EXPECT_EQ(orphan->file, "/somewhere/미로.maze");
  Recovery::discard(*orphan);
  first->close();
  first.reset();
  EXPECT_FALSE(third.recovery.find_orphan());
}

TEST_F(EditorTest, AFileReopensWithItsPanesUnlessTheCommandLineChooses) {
  const Origin origin{.source = sandbox / "a.maze"};
  const Maze maze = maze_of("S.G\n");
  open(maze, origin);
  const std::vector<Pane> panes{
      {&algorithm_named("dfs")},
      {.algorithm = &algorithm_named("astar"), .estimate = {Heuristic::Octile, 1.5}}};
  search.searches.panes = panes;
  settle();
  workspace.close();

  for (const Algorithm* chosen : {static_cast<const Algorithm*>(nullptr), &algorithm_named("greedy")}) {
    Workspace next(folders, [] {});
    SearchSession session(next.document, next.drawing, next.settings, next.notices, [] {});
    session.begin_with({chosen}, true);
    next.document.replace(maze, origin);
    session.catch_up();
    EXPECT_EQ(session.searches.panes, chosen == nullptr ? panes : std::vector<Pane>{{chosen}});
  }
}

TEST_F(EditorTest, TheChoicesOfAnExportOutliveTheWindow) {
  ExportRequests request;
  request.purpose = Purpose::Animation;
  request.of(Purpose::Maze) = {.format = find_named(export_formats(), "csv"), .writing = {0, true}};
  request.of(Purpose::Slides).figure = {.style = {.parents = false}, .code = true, .paper = &papers[1]};
  request.of(Purpose::Slides).choice = {.stride = 3};
  request.current() = {.format = drawn_format_of("a.webm"),
                       .figure = {.frame = {1080, 8000}},
                       .seconds = 9,
                       .then_solves = true};
  workspace.settings.palette = &dark_palettes[2];
  workspace.settings.last_export = request;
  workspace.settings.export_folder = sandbox / "그림";
  workspace.close();
  EXPECT_TRUE(Workspace(folders, [] {}).settings == workspace.settings);
}

TEST_F(EditorTest, TheExportChoicesOfRelease200AreKeptAndOneOutOfRangeIsDropped) {
  std::filesystem::create_directories(sandbox / "old");
  const Path file =
      sandbox.put("old/settings.json", R"({"export": {"subject": "animation", "maze": "maze", "pictures": [
    {"picture": "svg", "width": 0.0, "height": 0.0, "paper": "", "cell_size": 1e9, "theme": "dark", "legend": false},
    {"picture": "frames", "width": 1080.0, "height": 1920.0, "cell_size": 0.0, "take": "waves", "stride": 7}]}})");
  Notices notices;
  ExportRequests requests = SettingsFile(file, notices).settings.last_export.value();
  EXPECT_EQ(requests.current(),
            (ExportRequest{.format = find_named(drawn_formats(), "frames"),
                           .figure = {.frame = {1080, 1920}, .title_page = true, .result_page = true},
                           .choice = {StepChoice::Kind::Waves, 7}}));
  EXPECT_EQ(
      requests.of(Purpose::Picture),
      (ExportRequest{drawn_format_of("a.svg"), {.style = {.palette = &dark_palette}, .legend = false}}));
}

TEST_F(EditorTest, TheExportChoicesOfRelease110GoToTheKindThatTheyWereFor) {
  std::filesystem::create_directories(sandbox / "old");
  const Path file = sandbox.put("old/settings.json",
                                R"({"export": {"subject": "picture", "picture": "slides", "maze": "csv",
    "trace": "posthoc", "theme": "dark", "paper": "letter", "cell_size": 40.0, "seconds": 11.0, "wall": 0, "search": true,
    "distances": false, "parents": true, "route": true, "rulers": true, "legend": true, "caption": false, "queue": true,
    "code": false, "table": true, "with_markers": true}})");
  Notices notices;
  ExportRequests request = SettingsFile(file, notices).settings.last_export.value();
  EXPECT_EQ(request.purpose, Purpose::Slides);
  EXPECT_EQ(request.current().figure, (FigureOptions{.style = {.distances = false},
                                                     .cell_size = 40,
                                                     .queue = true,
                                                     .table = true,
                                                     .paper = &papers[1],
                                                     .title_page = true,
                                                     .result_page = true}));
  EXPECT_EQ(request.of(Purpose::Maze).writing, (WriteOptions{0, true}));
  EXPECT_EQ(request.of(Purpose::Maze).format->name, "csv");
  EXPECT_EQ(request.of(Purpose::Trace).format->name, "posthoc");
  request.purpose = Purpose::Animation;
  EXPECT_EQ(request.current().seconds, 11);
  EXPECT_EQ(request.current().figure.paper, nullptr);
}

TEST(BookChoices, AreRememberedButForTheSeed) {
  const Sandbox sandbox;
  Notices notices;
  BookRequest request{.series = {.mazes = 7,
                                 .first_size = {3, 4},
                                 .tilings = {Tiling::Hex, Tiling::Polar},
                                 .shapes = {nullptr, &maze_shapes()[1]},
                                 .kind = &generators()[2],
                                 .seed = 99},
                      .options = {.title = "12", .paper = &papers[3], .wall_width = 0.15},
                      .layout = {BookStyle::Book, 6}};
  SettingsFile written(sandbox / "settings.json", notices);
  written.settings.last_book = request;
  written.update();
  request.series.seed = SeriesRecipe().seed;
  EXPECT_TRUE(SettingsFile(sandbox / "settings.json", notices).settings.last_book == request);
}

}  // namespace
}  // namespace mazescope
