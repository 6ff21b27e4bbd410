// Words the reader's questions and the library's remedies for the command line, where options answer them.
#include "app/cli/messages.hpp"

#include "core/base/unicode.hpp"

namespace mazescope {
namespace {

std::string_view options_that_answer(Question::Kind kind) {
  using enum Question::Kind;
  switch (kind) {
    case ZeroOrOne: return "--wall 0 or --wall 1, or name the judge with --problem";
    case Walls: return "--wall";
    case WallOrFloor: return "--wall or --open";
    case SymbolMeaning: return "--wall, --open, --start-symbol or --goal-symbol";
    case LoneSymbol: return "--start-symbol or --goal-symbol, or else with --wall or --open";
    case WhichStart: return "--start";
    case Markers: return "--start and --goal";
    case Goal: return "--goal";
    case SeveralMazes: return "--nth 1 for the first of several, or --literal for one";
    case MazeInArticle: return "--nth 1";
    case MeantAsGrid: return "--literal";
    case MazeInPicture: return "--crop, or with --wall light or --wall dark";
    case WallsInPicture: return "--threshold, or narrow it down with --crop, --start-at and --goal-at";
    case EndsInPicture: return "--start-at X,Y and --goal-at X,Y";
    case GridInPicture: return "--pixels";
  }
  past_last_case();
}

std::string_view advice_for(Remedy remedy) {
  switch (remedy) {
    case Remedy::None: return "";
    case Remedy::ChooseAlgorithm: return "; choose another --algorithm";
    case Remedy::AllowMorePops: return "; raise --max-steps, or use --algorithm dijkstra";
    case Remedy::ChooseFewerSteps: return ", with --every or --steps";
    case Remedy::ShrinkCells: return "; lower --cell-size";
    case Remedy::EaseLevel: return "; lower --moves, raise --size or try another --seed";
    case Remedy::ListProblems: return " `mazescope problems` lists them all";
    case Remedy::NameMap: return "; name it with --map";
    case Remedy::NameWalls: return "; --wall names others";
    case Remedy::OpenUnknownGrey: return "; --open unknown makes it so";
    case Remedy::PickAnother: return "; --nth picks another";
    case Remedy::ReadLiterally: return "; --literal takes each character as a cell";
    case Remedy::ReadAsBlocks: return "; --blocks makes a cell of each wall";
    case Remedy::RollTheBall: return " (for the rolling ball, use --problem leetcode-505)";
    case Remedy::SetBreaks: return "; --breaks sets another number";
  }
  past_last_case();
}

}  // namespace

std::string with_advice(const Question& question) {
  return fmt::format("{} Say so with {}", question.text, options_that_answer(question.kind));
}

std::string with_advice(std::string_view message, Remedy remedy) {
  return std::string(message).append(advice_for(remedy));
}

std::string aligned_columns(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], count_characters(row[column]));
  }
  std::string table;
  for (const auto& row : rows) {
    table += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column)
      table += fmt::format("  {:>{}}", row[column], widths[column]);
    table += '\n';
  }
  return table;
}

}  // namespace mazescope
