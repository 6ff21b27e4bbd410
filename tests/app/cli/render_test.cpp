#include <nlohmann/json.hpp>

#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class Rendering : public testing::Test {
 protected:
  Outcome run(std::string_view words) const {
    const auto parts = split_words(words);
    return sandbox.mazescope({parts.begin(), parts.end()}, "....\n.#.S\nG..#\n");
  }

  /// The text of each page.
  std::vector<std::string> pages_of(const std::string& options) const {
    const Outcome outcome = run("render - out.pdf --rule roll " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    const std::string text = sandbox.run({"pdftotext", "-layout", sandbox / "out.pdf", "-"}).output;
    const auto pages = split(text, '\f');
    return {pages.begin(), pages.end() - 1};
  }

  Sandbox sandbox;
};

TEST_F(Rendering, SlidesHaveAPageAStepWithEveryPartAskedFor) {
  const auto pages =
      pages_of("--algorithm bfs --compare relax,astar --steps 3..6 --with queue,code,table --caption");
  ASSERT_EQ(pages.size(), 4);
  EXPECT_THAT(pages[2], AllOf(HasSubstr("step 5 of 8"), HasSubstr("would beat 6"), HasSubstr("cell = pop()"),
                              HasSubstr("front first"), testing::ContainsRegex("A\\* +4 +…")));
}

TEST_F(Rendering, AWorksheetFitsItsPaperAndHasItsKeyOnPageTwo) {
  EXPECT_THAT(pages_of("--puzzle --answer-key --paper a4 --title Skates"),
              testing::ElementsAre(AllOf(HasSubstr("Skates"), HasSubstr("Name")), HasSubstr("Answer")));
  EXPECT_THAT(sandbox.run({"pdfinfo", sandbox / "out.pdf"}).output, HasSubstr("842 x 595 pts (A4)"));
  EXPECT_EQ(pages_of("--puzzle --paper a4").size(), 1);
  EXPECT_EQ(pages_of("--answer-key --paper a4").size(), 1);
}

TEST_F(Rendering, AnOverlayComesWithItsWords) {
  EXPECT_THAT(pages_of("--overlay ties").at(0), AllOf(HasSubstr("On a shortest route"), HasSubstr("unique")));
  EXPECT_THAT(pages_of("--overlay traps --goal 2,1").at(0), HasSubstr("There is no path"));
}

TEST_F(Rendering, WhatCannotBeDoneIsRefusedByName) {
  for (const auto& [options, cause] : {std::pair("a.png --with stack", "code, queue and table"),
                                       {"a.png --compare bfs,dfs,astar,greedy", "at most 3"},
                                       {"a.png --compare jps", "octile"},
                                       {"a.pdf --paper a3", "a4, letter"},
                                       {"a.png --puzzle --answer-key --paper a4", "PDF"},
                                       {"a.svg --steps 0..2", "give --step"},
                                       {"a.pdf --steps 0..99", "no step 99"},
                                       {"a.png --algorithm bfs --heuristic zero", "astar and greedy"},
                                       {"a.png --heuristic-weight -1", "from 0 to 100"}}) {
    const Outcome outcome = run(std::string("render - ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
  EXPECT_THAT(sandbox.names(), testing::IsEmpty());
}

TEST_F(Rendering, AnEstimateMeansAStarAndSaysWhenItMayMislead) {
  const auto result = nlohmann::json::parse(run("solve - --rule king --heuristic manhattan --json").output);
  EXPECT_EQ(result["algorithm"], "astar");
  EXPECT_EQ(result["exact"], false);
  EXPECT_THAT(run("solve - --heuristic-weight 2").errors, HasSubstr("too high"));
}

}  // namespace
}  // namespace mazescope
