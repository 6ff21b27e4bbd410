// The exported web page, in a real browser.
#include "core/base/words.hpp"
#include "tests/support/browser.hpp"

namespace mazescope {
namespace {

class WebPage : public testing::Test {
 protected:
  WebPage() { sandbox.put("a.txt", "S....\n.###.\n....G\n"); }

  static std::string sample(const std::string& name) {
    return source_folder / "assets/samples" / (name + ".maze");
  }

  void open(const std::vector<std::string>& arguments, const std::string& fragment = "") {
    const Outcome outcome = sandbox.mazescope(arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    browser.open(sandbox / "a.html", fragment, {1200, 800});
  }

  void click_cell(int index, int times = 1) {
    browser.click(fmt::format(R"([data-cell="{}"])", index), times);
  }

  /// Whether the element is displayed, and nothing covers it.
  bool is_in_view(const std::string& selector) {
    const Point centre = browser.boxes_of(selector).at(0).centre();
    return browser.value_of(fmt::format("document.elementFromPoint({}, {})?.closest('{}') != null", centre.x,
                                        centre.y, selector));
  }

  Sandbox sandbox;
  Browser browser;
};

TEST_F(WebPage, StepsByMouseAndKeyboardAndKeepsItsTitleAsText) {
  const std::string title = "</script><b>미로</b> & %s";
  open({"render", "a.txt", "a.html", "--title", title, "--compare", "dfs,astar"}, "#step=3");
  EXPECT_EQ(browser.text_of("#title"), title);
  EXPECT_EQ(browser.text_of("#count"), "step 3 of 12");
  EXPECT_THAT(browser.text_of(".sentence"), HasSubstr("Took (1, 0)"));
  EXPECT_EQ(browser.text_of(".queue .chips"), "(0, 2)2(2, 0)2");
  browser.click("#forward");
  browser.press({browser_key::right});
  EXPECT_EQ(browser.text_of("#count"), "step 5 of 12");
  browser.click("#timeline", 1, 0.75);
  EXPECT_EQ(browser.text_of("#count"), "step 9 of 12");
  browser.click(".pane:nth-child(2)");
  EXPECT_THAT(browser.text_of(".queue h2"), HasSubstr("Stack"));
  EXPECT_EQ(browser.value_of("location.hash"), "#step=9&pane=2");
}

TEST_F(WebPage, AnAddressOpensItsStepAndItsPane) {
  open({"render", "a.txt", "a.html", "--compare", "dfs,astar"}, "#step=4&pane=3");
  EXPECT_EQ(browser.text_of(".explanation .name"), "A*");
  EXPECT_EQ(browser.text_of("#count"), "step 4 of 12");
}

TEST_F(WebPage, SpacePressesTheFocusedButtonAndPlayIsQuietAndSaysItsState) {
  open({"render", sample("marsh"), "a.html"}, "#step=3");
  browser.click("#back");
  browser.press({" "});
  EXPECT_THAT(browser.text_of("#count"), HasSubstr("step 1 of"));
  const std::string state =
      "document.getElementById('play').ariaPressed + ' ' + document.querySelector('.sentence').ariaLive";
  EXPECT_EQ(browser.value_of(state), "false polite");
  browser.value_of("document.getElementById('speed').value = '1'");
  browser.press({browser_key::tab, " "});
  EXPECT_EQ(browser.value_of(state), "true off");
  browser.press({" "});
  EXPECT_EQ(browser.value_of(state), "false polite");
}

TEST_F(WebPage, ARaceOfTwoShowsBothSidesItsCaptionAndItsResult) {
  sandbox.put("a.maze",
              replaced(read_file(sample("bfs_is_wrong")), "grid", "caption 5 <i>They part</i>\ngrid"));
  open({"render", "a.maze", "a.html"}, "#step=5");
  EXPECT_THAT(browser.text_of(".sentence"), AllOf(HasSubstr("would beat 6"), HasSubstr("beats 6")));
  EXPECT_EQ(browser.text_of(".queue .chips"), "(0, 2)2(2, 0)6|(0, 2)2(2, 0)4(2, 0)4");
  EXPECT_THAT(browser.text_of(".differs"), AllOf(HasSubstr("no distance yet"), HasSubstr("< dist[next]"),
                                                 testing::Not(HasSubstr("pop()"))));
  EXPECT_EQ(browser.text_of("#lesson-caption"), "<i>They part</i>");
  EXPECT_EQ(browser.text_of("#results p"), "");
  browser.press({browser_key::end});
  EXPECT_EQ(browser.text_of("#lesson-caption"), "");
  EXPECT_EQ(browser.text_of("#results p"),
            "Breadth-first search: 6 cells travelled, but the shortest is 4|Queue relaxation: 4 cells "
            "travelled, shortest");
  sandbox.put("a.txt", "S.#G\n");
  open({"render", "a.txt", "a.html", "--steps", "0..1"}, "#step=1");
  EXPECT_EQ(browser.text_of("#results p"), "Breadth-first search: No path");
}

TEST_F(WebPage, AStepLooksTheSameFromEitherSide) {
  for (const auto& command : {std::vector<std::string>{"generate", "wilson", "--tiling", "polar", "--size",
                                                       "4", "--animate", "a.html"},
                              {"render", sample("keys_and_doors"), "a.html"}}) {
    open(command, "#step=20");
    const std::string all =
        "document.querySelector('main').innerHTML + document.querySelector('#explanations').innerHTML";
    const Browser::Json forwards = browser.value_of(all);
    browser.press({browser_key::end});
    EXPECT_NE(browser.value_of(all), forwards);
    browser.value_of("location.hash = '#step=20'");
    EXPECT_TRUE(eventually([&] { return browser.value_of(all) == forwards; }));
  }
}

TEST_F(WebPage, NamesItsLayerAndHoldsOneWithThatLayersDistances) {
  // The key is at the far left, so the search goes there and back before it passes the door.
  sandbox.put("a.maze", "mazescope 2\nsize 1x6\nstart 0,2\ngoal 0,5\nkey a 0,0\ndoor a 0,4\ngrid\n......\n");
  open({"render", "a.maze", "a.html"}, "#step=2");
  const std::string numbers =
      "[...document.querySelectorAll('.marks text')].map((text) => "
      "text.textContent).filter(Number).sort().join()";
  EXPECT_EQ(browser.text_of(".status"), "Holding no key");
  browser.press(
      {browser_key::page_down, browser_key::page_down, browser_key::page_down, browser_key::page_down});
  EXPECT_EQ(browser.text_of(".status"), "Holding key a");
  EXPECT_EQ(browser.value_of(numbers), "3,4,5");
  browser.value_of(
      "(document.getElementById('layer').value = '0', document.getElementById('layer').onchange())");
  EXPECT_EQ(browser.text_of(".status"), "Holding no key");
  EXPECT_EQ(browser.value_of(numbers), "1,1");
}

TEST_F(WebPage, TheLegendHasAKeyForEachKindOfMark) {
  open({"render", sample("thin_walls"), "a.html", "--algorithm", "tremaux"});
  EXPECT_THAT(browser.text_of("#legend"),
              AllOf(HasSubstr("Mark, one for each pass"), HasSubstr("Walker"), HasSubstr("near to far")));
  open({"render", sample("bfs_is_wrong"), "a.html", "--overlay", "flow"});
  EXPECT_THAT(browser.text_of("#legend"), AllOf(HasSubstr("Way to the goal"), HasSubstr("reached from"),
                                                HasSubstr("Move that improves"), HasSubstr("In the queue")));
  open({"render", sample("keys_and_doors"), "a.html", "--no-parents"});
  EXPECT_THAT(browser.text_of("#legend"), AllOf(HasSubstr("Door"), testing::Not(HasSubstr("reached from")),
                                                testing::Not(HasSubstr("Move that"))));
}

TEST_F(WebPage, OnAPhoneHeldEitherWayTheMazesAreWholeAndTheWordsAndButtonsLarge) {
  for (const auto& [name, rivals] : {std::pair("bfs_is_wrong", "relax"), {"marsh", "dfs,astar,greedy"}}) {
    open({"render", sample(name), "a.html", "--algorithm", "bfs", "--compare", rivals});
    for (const Point size : {Point{390, 760}, {844, 340}, {667, 320}, {320, 568}, {320, 320}, {800, 600}}) {
      SCOPED_TRACE(fmt::format("{} at {} x {}", name, size.x, size.y));
      browser.open(sandbox / "a.html", "#step=5", size);
      const Rect room = browser.boxes_of("main").at(0).grown(1);
      EXPECT_LE(room.max.y - 2, browser.boxes_of("footer").at(0).min.y);
      for (const Rect& maze : browser.boxes_of(".pane > svg"))
        EXPECT_TRUE(room.contains(maze.min) && room.contains(maze.max));
      EXPECT_GE(browser.boxes_of(R"([data-cell="0"])").at(0).width(), 8);
      for (const Rect& text : browser.boxes_of(".rulers text, .remarks text")) EXPECT_GE(text.height(), 11);
      for (const Rect& control : browser.boxes_of("footer button, footer select")) {
        EXPECT_GE(std::min(control.width(), control.height()), 44);
        EXPECT_TRUE(control.max.x <= size.x && control.max.y <= size.y);
      }
    }
  }
}

TEST_F(WebPage, APaneCanBeEnlargedAndThePageFollowsItsTheme) {
  open({"render", "a.txt", "a.html", "--compare", "dfs,astar,greedy"});
  const double before = browser.boxes_of(".pane > svg").at(2).width();
  browser.click(".pane:nth-child(3)");
  browser.click("#enlarge");
  EXPECT_EQ(browser.text_of(".heading .name"), "A*");
  EXPECT_GT(browser.boxes_of(".pane > svg").at(0).width(), 2 * before);
  browser.click("#enlarge");
  EXPECT_EQ(browser.boxes_of(".pane > svg").size(), 4);
  const std::string floor = R"(getComputedStyle(document.querySelector('[data-cell="3"]')).color)";
  EXPECT_EQ(browser.value_of(floor), "rgb(247, 248, 251)");
  browser.open(sandbox / "a.html", "", {800, 600}, "dark");
  EXPECT_EQ(browser.value_of(floor), "rgb(58, 64, 82)");
}

TEST_F(WebPage, TheQuizCorrectsAWrongAnswerAndIgnoresTheRestOfADoubleClick) {
  open({"render", "a.txt", "a.html", "--quiz"});
  browser.open(sandbox / "a.html", "", {390, 660});
  EXPECT_THAT(browser.text_of("#question"), HasSubstr("up, right, down, left"));
  click_cell(0, 2);
  EXPECT_EQ(browser.text_of("#score"), "Score: 1 of 1");
  EXPECT_EQ(browser.text_of(".queue"), "");
  click_cell(5);
  EXPECT_EQ(browser.text_of("#correction"),
            "(1, 0) is number 2 in the queue. (0, 1) comes first, since it has waited longest. Choose it to "
            "go on.");
  EXPECT_TRUE(is_in_view("#correction"));
  EXPECT_TRUE(
      browser.boxes_of(".rings.wrong").at(0).contains(browser.boxes_of(R"([data-cell="5"])").at(0).centre()));
  EXPECT_NE(browser.text_of(".queue"), "");
  click_cell(1);
  EXPECT_EQ(browser.text_of("#count"), "step 2 of 12");
  EXPECT_EQ(browser.text_of("#score"), "Score: 1 of 2");
}

TEST_F(WebPage, TheQuizIsTakenByKeyboardAndAPeekEarnsNothing) {
  using namespace browser_key;
  open({"render", "a.txt", "a.html", "--quiz"});
  browser.press({enter, right, enter, left, down, enter});
  EXPECT_EQ(browser.text_of("#score"), "Score: 3 of 3");
  EXPECT_EQ(browser.boxes_of(".cursor").size(), 1);
  browser.click("#forward");
  browser.click("#back");
  browser.press({up, right, right, enter});
  EXPECT_EQ(browser.text_of("#count"), "step 4 of 12");
  EXPECT_EQ(browser.text_of("#score"), "Score: 3 of 3, and 1 step skipped or peeked at");
  browser.click("#restart");
  EXPECT_EQ(browser.text_of("#score") + ", " + browser.text_of("#count"), "Score: 0 of 0, step 0 of 12");
}

TEST_F(WebPage, UnderRelaxTheQuizAsksWhetherADistanceImproves) {
  open({"render", sample("bfs_is_wrong"), "a.html", "--quiz", "--algorithm", "relax"}, "#step=4");
  click_cell(10);
  EXPECT_EQ(browser.text_of("#question"),
            "(2, 2) is at distance 2. Rolling left stops at (2, 0), at a cost of 2. Does that improve its "
            "distance of 6?");
  browser.press({"n"});
  EXPECT_EQ(browser.text_of("#correction"), "2 + 2 = 4 beats 6.");
  browser.click("#yes");
  EXPECT_EQ(browser.text_of("#count"), "step 5 of 8");
  EXPECT_EQ(browser.text_of("#score"), "Score: 1 of 2");
}

TEST_F(WebPage, TheReaderChoosesWhichPaneOfARaceTheQuizIsOn) {
  open({"render", sample("bfs_is_wrong"), "a.html", "--quiz"}, "#step=4&pane=2");
  browser.click(R"([role=application] [data-cell="10"])");
  EXPECT_THAT(browser.text_of("#question"), HasSubstr("Does that improve"));
  browser.value_of("document.getElementById('pane').focus()");
  browser.press({browser_key::up});
  EXPECT_EQ(browser.text_of("#score") + ", " + browser.text_of("#count"), "Score: 0 of 0, step 0 of 8");
  EXPECT_THAT(browser.text_of("[role=application]"), HasSubstr("Breadth-first"));
  EXPECT_THAT(browser.text_of("#question"), HasSubstr("Breadth-first"));
}

TEST_F(WebPage, PlayStopsAtACaptionAtAnySpeed) {
  sandbox.put("a.txt", replaced(read_file(sample("bfs_is_wrong")), "grid",
                                "caption 5 " + std::string(longest_caption, 'x') + "\ngrid"));
  open({"render", "a.txt", "a.html"});
  browser.value_of("document.getElementById('speed').value = '1000'");
  browser.click("#play");
  EXPECT_TRUE(eventually([&] { return browser.text_of("#count") == "step 5 of 8"; }));
}

TEST(WebPageSize, OfFortyByFortyIsUnderAMegabyteAndALongerOnePointsToEvery) {
  const Sandbox sandbox;
  for (const std::string kind : {"backtracker", "prim"}) {
    for (const std::string tiling : {"square", "hex", "triangle"}) {
      sandbox.mazescope({"generate", kind, "--tiling", tiling, "--size", "40x40", "-o", "a.maze"});
      ASSERT_EQ(sandbox.mazescope({"render", "a.maze", "a.html", "--flood"}).status, 0);
      EXPECT_LT(file_size(sandbox / "a.html"), 1'000'000) << kind << tiling;
    }
  }
  sandbox.mazescope({"generate", "prim", "--tiling", "square", "--size", "150x150", "-o", "a.maze"});
  EXPECT_THAT(sandbox.mazescope({"render", "a.maze", "a.html", "--flood"}).errors,
              AllOf(HasSubstr("20,000"), HasSubstr("--every")));
}

}  // namespace
}  // namespace mazescope
