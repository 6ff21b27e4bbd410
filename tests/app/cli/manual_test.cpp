// Runs the manual. A fenced block whose opening line also names a file is written to that file. In a
// `console` block, each "$ " line is run, and must print the lines after it; "…" ends a comparison.
#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

struct Example {
  std::string command;
  std::vector<std::string> output;
};

std::vector<Example> examples_in(const std::string& page, const Sandbox& sandbox) {
  std::vector<Example> examples;
  std::vector<std::string_view> fence;
  std::string block;
  std::size_t indent = 0;
  for (const std::string_view line : split(page, '\n')) {
    if (trim(line).starts_with("```")) {
      if (fence.size() == 2) sandbox.put(fence[1], block);
      fence = split_words(trim(line).substr(3));
      block.clear();
      indent = line.find('`');
    } else if (fence.empty() || fence[0] != "console") {
      block.append(line).push_back('\n');
    } else if (trim(line).starts_with("$ ")) {
      examples.push_back({std::string(trim(line).substr(2))});
    } else {
      examples.back().output.emplace_back(line.substr(std::min(indent, line.size())));
    }
  }
  return examples;
}

void run_page(const std::string& name, const Path& prefix, const Path& programs) {
  const Sandbox sandbox;
  const std::vector<Example> examples = examples_in(read_file(source_folder / name), sandbox);
  ASSERT_FALSE(examples.empty());
  for (const Example& shown : examples) {
    const std::string path = fmt::format("PATH={}:{}", programs.string(), std::getenv("PATH"));
    const Outcome outcome =
        sandbox.run({"env", path, "CMAKE_PREFIX_PATH=" + prefix.string(), "sh", "-c", shown.command});
    ASSERT_EQ(outcome.status, 0) << shown.command << "\n" << outcome.errors;
    auto printed = split(outcome.output, '\n');
    printed.pop_back();
    ASSERT_EQ(printed.size(), shown.output.size()) << shown.command << "\n" << outcome.output;
    for (std::size_t i = 0; i < printed.size(); ++i) {
      const std::size_t end = shown.output[i].find("…");
      EXPECT_EQ(printed[i].substr(0, end), shown.output[i].substr(0, end)) << shown.command;
    }
  }
}

/// Every page with an example, but for the library's, which needs an installation.
std::vector<std::string> pages_with_examples() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& page : std::filesystem::directory_iterator(source_folder / "docs")) {
    const std::string name = page.path().filename().string();
    if (name.ends_with(".md") && name != "library.md" &&
        read_file(page).find("```console") != std::string::npos)
      pages.push_back("docs/" + name);
  }
  std::ranges::sort(pages);
  return pages;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ItsCommandsPrintWhatItSays) { run_page(GetParam(), {}, build_folder); }

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages_with_examples()));

TEST(Installation, TheManualsExampleBuildsAgainstTheInstalledLibrary) {
#ifdef MAZESCOPE_SANITIZED
  GTEST_SKIP() << "the example is built without the sanitizer's runtime";
#endif
  const Sandbox prefix;
  const Outcome installed = prefix.run({"cmake", "--install", build_folder, "--prefix", prefix.path()});
  ASSERT_EQ(installed.status, 0) << installed.errors;
  EXPECT_TRUE(exists(prefix / "share/man/man1/mazescope.1.gz"));
  int headers = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(prefix / "include")) {
    if (!entry.is_regular_file()) continue;
    ++headers;
    const std::string header = read_file(entry.path());
    for (const std::string_view line : split(header, '\n')) {
      if (!line.starts_with("#include \"")) continue;
      EXPECT_TRUE(exists(prefix / "include/mazescope" / split(line, '"')[1])) << entry.path() << ": " << line;
    }
  }
  EXPECT_LE(headers, 64) << "the tuned internals are no part of the library's surface";
  run_page("docs/library.md", prefix.path(), prefix / "bin");
}

}  // namespace
}  // namespace mazescope
