// Video and slides, from the command line and from the library.
#include <nlohmann/json.hpp>

#include "app/debugger/debugging.hpp"
#include "app/debugger/record/program_replay.hpp"
#include "app/io/pictures.hpp"
#include "core/base/words.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class Sharing : public testing::Test {
 protected:
  Sharing() { sandbox.put("a.txt", "S....\n.###.\n....G\n"); }

  Outcome run(std::string_view words, const std::string& path = "") const {
    std::vector<std::string> command{program_path};
    if (!path.empty()) command.insert(command.begin(), {"env", "PATH=" + path});
    for (const std::string_view word : split_words(words)) command.emplace_back(word);
    return sandbox.run(command);
  }

  nlohmann::json stream_of(const std::string& file) const {
    return nlohmann::json::parse(
        sandbox.run({"ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", file})
            .output)["streams"][0];
  }

  std::vector<std::string> pages_of(const std::string& options) const {
    EXPECT_EQ(run("render a.txt a.pdf " + options).errors, "");
    const std::string text = sandbox.run({"pdftotext", "-layout", "a.pdf", "-"}).output;
    const auto pages = split(text, '\f');
    return {pages.begin(), pages.end() - 1};
  }

  Sandbox sandbox;
};

TEST_F(Sharing, AVideoHasItsSizeAndRateAndAddsAtMostFourSeconds) {
  ASSERT_EQ(run("render a.txt a.mp4 --frame 320x180 --fps 10 --duration 2").status, 0);
  const nlohmann::json video = stream_of("a.mp4");
  EXPECT_EQ(video["codec_name"], "h264");
  EXPECT_EQ(video["pix_fmt"], "yuv420p");
  EXPECT_EQ(video["width"], 320);
  EXPECT_EQ(video["nb_read_frames"], "54");
  ASSERT_EQ(run("generate prim --tiling hex --size 4x4 --animate a.webm --then-solve --frame 180x320 --fps "
                "10 --duration 2")
                .status,
            0);
  EXPECT_EQ(stream_of("a.webm")["nb_read_frames"], "59");
}

TEST_F(Sharing, AVideoKeepsItsColours) {
  ASSERT_EQ(run("render a.txt a.mp4 --frame 320x180 --fps 2 --duration 1 --clean --theme dark").status, 0);
  ASSERT_EQ(run("render a.txt a.png --frame 320x180 --step 0 --clean --theme dark").status, 0);
  const auto pixels = [&](const char* file) {
    return sandbox
        .run({"ffmpeg", "-v", "error", "-i", file, "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24",
              "-"})
        .output;
  };
  const std::string video = pixels("a.mp4");
  const std::string picture = pixels("a.png");
  ASSERT_EQ(video.size(), picture.size());
  std::size_t far_off = 0;
  for (std::size_t i = 0; i < video.size(); ++i)
    far_off +=
        std::abs(static_cast<unsigned char>(video[i]) - static_cast<unsigned char>(picture[i])) > 12 ? 1 : 0;
  EXPECT_LT(far_off, video.size() / 30);
}

TEST_F(Sharing, AMissingOrFailingFfmpegLeavesTheOldFile) {
  sandbox.put("a.mp4", "old");
  EXPECT_THAT(run("render a.txt a.mp4", sandbox / "nowhere").errors, HasSubstr("needs ffmpeg; install it"));
  permissions(sandbox.put("ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n"),
              std::filesystem::perms::owner_all);
  EXPECT_THAT(run("render a.txt a.mp4", sandbox.path()).errors, HasSubstr("Unknown encoder"));
  EXPECT_THAT(run("render a.txt a.mp4 --frame 321x180").errors, HasSubstr("must be even"));
  EXPECT_EQ(read_file(sandbox / "a.mp4"), "old");
}

TEST_F(Sharing, AnFfmpegThatWritesMuchCannotHangTheExport) {
  const std::string script = "#!/bin/sh\nhead -c 3000000 /dev/zero | tr '\\0' x >&2\nexec {} \"$@\"\n";
  permissions(sandbox.put("noisy/ffmpeg", replaced(script, "{}", find_program("ffmpeg")->string())),
              std::filesystem::perms::owner_all);
  EXPECT_EQ(
      run("render a.txt a.mp4 --frame 320x180 --duration 1", (sandbox / "noisy").string() + ":/usr/bin:/bin")
          .status,
      0);
}

TEST_F(Sharing, WithoutLibx264AnotherEncoderIsTriedOrWebmIsOffered) {
  // Of the encoders that it lists, only h264_qsv works.
  const auto errors_with = [&](const std::string& encoders) {
    permissions(sandbox.put("lean/ffmpeg", fmt::format(R"(#!/bin/sh
case "$*" in
  *-encoders*) echo "Encoders: {}" ;;
  *h264_qsv*) exec {} $(echo "$@" | sed s/h264_qsv/libx264/) ;;
  *) echo 'Unknown encoder' >&2; exit 1 ;;
esac
)",
                                                       encoders, find_program("ffmpeg")->string())),
                std::filesystem::perms::owner_all);
    return run("render a.txt a.mp4 --frame 320x180 --duration 1",
               (sandbox / "lean").string() + ":/usr/bin:/bin")
        .errors;
  };
  for (const char* encoders : {"libvpx-vp9", "libvpx-vp9 libopenh264"})
    EXPECT_THAT(errors_with(encoders), HasSubstr("no H.264 encoder that works; export a .webm"));
  EXPECT_EQ(errors_with("libopenh264 h264_qsv"), "");
  EXPECT_EQ(stream_of("a.mp4")["codec_name"], "h264");
}

TEST_F(Sharing, KoreanInAUsersCodeIsDrawnInASystemFont) {
  const DebuggedRun ran = debug({.source = {"a.py", "grid = [[0, 0], [0, 0]]  # 미로\n", Language::Python}});
  export_file(sandbox / "a.pdf", {.pane_set = {{replay_program(ran.search, {}, std::nullopt)}}},
              {drawn_format_of("a.pdf"), {.code = true}});
  EXPECT_THAT(sandbox.run({"pdftotext", "a.pdf", "-"}).output, HasSubstr("미로"));
  EXPECT_THAT(sandbox.run({"pdffonts", "a.pdf"}).output, testing::ContainsRegex("Nanum|CJK"));
}

TEST_F(Sharing, ACancelledVideoLeavesNoFileAndNoChild) {
  std::stop_source stop;
  const Progress progress{stop.get_token(), [&](double fraction) { fraction > 0.3 && stop.request_stop(); }};
  EXPECT_THROW(export_file(sandbox / "a.mp4", {.pane_set = search_of(maze_of("S....G\n"))},
                           {drawn_format_of("a.mp4"), {.frame = {320, 180}}}, progress),
               Cancelled);
  EXPECT_THAT(sandbox.names(), testing::ElementsAre("a.txt"));
  EXPECT_EQ(read_file("/proc/thread-self/children"), "");
}

TEST_F(Sharing, SlidesTakeEveryNthStepOrEachWaveAndAlwaysTheLast) {
  EXPECT_THAT(pages_of("--every 5 --caption"),
              testing::ElementsAre(HasSubstr("step 0 "), HasSubstr("step 5 "), HasSubstr("step 10 "),
                                   HasSubstr("step 12 ")));
  EXPECT_THAT(pages_of("--steps 2..6 --every wave --caption"),
              testing::ElementsAre(HasSubstr("step 2 "), HasSubstr("step 3 "), HasSubstr("step 5 "),
                                   HasSubstr("step 6 ")));
}

TEST_F(Sharing, ATitledDeckStatesTheRuleShowsBothSidesAndEndsOnTheResults) {
  sandbox.put("a.txt", replaced(read_file(source_folder / "assets/samples/bfs_is_wrong.maze"), "grid",
                                "caption 5 They part here.\ngrid"));
  const std::vector<std::string> pages =
      pages_of("--every 4 --with code,queue --caption --paper 16:9 --title Ball");
  ASSERT_EQ(pages.size(), 6);
  EXPECT_THAT(pages[0], AllOf(HasSubstr("Ball"), HasSubstr("A ball rolls")));
  EXPECT_THAT(pages[2], AllOf(HasSubstr("step 4 "), testing::Not(HasSubstr("They part")),
                              testing::Not(HasSubstr("shortest"))));
  EXPECT_THAT(pages[3],
              AllOf(HasSubstr("step 5 "), HasSubstr("They part here."), HasSubstr("no distance yet"),
                    HasSubstr("< dist[next]"), HasSubstr("would beat 6"), HasSubstr("beats 6")));
  EXPECT_THAT(pages[5], AllOf(testing::ContainsRegex("6 cells travelled +4 cells travelled"),
                              testing::ContainsRegex("but the shortest is 4 +shortest")));
  EXPECT_EQ(pages_of("--every 4").size(), 4);
}

TEST_F(Sharing, CaptionsAreLeftOutOfAnotherSearchThanTheLessons) {
  const std::string lesson = "mazescope 4\nsize 2x3\nstart 0,0\ngoal 1,2\npane astar\ncaption 1 Look.\n";
  sandbox.put("a.txt", lesson + "grid\n...\n...\n");
  for (const std::string other : {"--algorithm dfs", "--algorithm astar --heuristic-weight 2",
                                  "--ties oldest", "--order LDRU", "--rule roll", "--start 1,0"})
    EXPECT_THAT(run("render a.txt a.pdf --step 1 " + other).errors, HasSubstr("captions are left out"))
        << other;
  EXPECT_THAT(pages_of("--step 1 --algorithm bfs --compare astar").at(0), HasSubstr("Look."));
  sandbox.put("a.txt", lesson + "caption 99 Late.\ngrid\n...\n...\n");
  EXPECT_THAT(run("render a.txt a.pdf").errors, HasSubstr("the caption of step 99 is not shown"));
}

TEST_F(Sharing, TheLastPageNeitherSolvesAPuzzleNorMissesAGoalThatIsNotThere) {
  EXPECT_THAT(pages_of("--puzzle --steps 0..1 --title Try"),
              testing::Each(testing::Not(HasSubstr("Result"))));
  sandbox.put("a.txt", "mazescope 1\nsize 2x2\nstart 0,0\ngrid\n..\n..\n");
  EXPECT_THAT(pages_of("--every 2 --title Flood").back(), HasSubstr("No goal to find"));
}

TEST_F(Sharing, ATitleAddsItsTwoPagesToAVideo) {
  ASSERT_EQ(run("render a.txt a.mp4 --frame 180x320 --fps 10 --duration 2 --title Mine").status, 0);
  EXPECT_EQ(stream_of("a.mp4")["nb_read_frames"], "109");
}

TEST_F(Sharing, NoSlideGivesAwayALaterResult) {
  const std::vector<std::string> pages = pages_of("--every 4 --compare greedy --with table --paper 16:9");
  EXPECT_THAT(pages.at(1), testing::Not(testing::ContainsRegex("first +6|yes")));
  EXPECT_THAT(pages.at(2), AllOf(testing::ContainsRegex("best-first +6 +…"), testing::Not(HasSubstr("yes"))));
  EXPECT_THAT(pages.at(3), testing::ContainsRegex("search +6 +yes"));
  EXPECT_THAT(run("render a.txt a.pdf --algorithm relax --max-steps 6 --every 3").errors,
              HasSubstr("gave up"));
  EXPECT_THAT(sandbox.run({"pdftotext", "-l", "2", "a.pdf", "-"}).output, testing::Not(HasSubstr("gave up")));
}

TEST_F(Sharing, EveryPaneOfARaceOnPaperHasItsDistances) {
  sandbox.put("a.txt", read_file(source_folder / "assets/samples/marsh.maze"));
  const auto count = [&](const std::string& options) {
    return std::ranges::count_if(
        pages_of("--paper a4 --step 0 --no-rulers --no-legend --start 3,2 " + options).at(0),
        [](char c) { return c == '0'; });
  };
  const std::string race = "--algorithm bfs --compare bfs,bfs,bfs --step 100";
  EXPECT_GT(count(race), count(race + " --no-distances") + 16);
}

}  // namespace
}  // namespace mazescope
