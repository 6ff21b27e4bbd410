// As much of a program's structure as its tokens show, the same for every language: words, statements and
// conditions. It may be wrong about unusual code, which only wastes an edit.
#pragma once

#include <set>

#include "app/debugger/languages/source.hpp"

namespace mazescope {

/// The words from `first` up to `end`. Out of range, a word's text is empty.
struct WordRange {
  int first = 0;
  int end = 0;
};

struct Word {
  TokenKind kind = TokenKind::Space;
  std::string_view text;  ///< An operator such as "<=" is one word.
  std::size_t at = 0;
  int line = 0;
  int partner = -1;  ///< Of a bracket.
};

struct Condition {
  WordRange test;
  bool is_loop;
  bool skips;  ///< What follows it is a continue, a break or a return.
};

class Syntax {
 public:
  /// The source must outlive this.
  explicit Syntax(const Source& source);

  std::string_view code;
  Language language;
  std::vector<WordRange> statements;  ///< Those that hold no others, with any semicolon.
  std::vector<Condition> conditions;

  bool is_python() const { return language == Language::Python; }
  int size() const { return static_cast<int>(words_.size()); }
  const Word& word(int index) const;
  std::string_view operator[](int index) const { return word(index).text; }
  bool is_name(int index) const { return word(index).kind == TokenKind::Name; }
  std::string text(WordRange words) const;
  bool mentions(WordRange words, std::string_view text) const;
  /// The parts between those separators, outside any brackets.
  std::vector<WordRange> split(WordRange words, std::string_view separators) const;
  /// What stands between the bracket at `opening` and its partner.
  WordRange inside(int opening) const { return {opening + 1, std::max(word(opening).partner, opening + 1)}; }
  /// The line's own spaces, before its first word.
  std::string_view indent_of(int index) const;
  bool begins_line(int index) const { return word(index - 1).line != word(index).line; }

 private:
  void find_words();
  void find_statements();

  std::vector<Word> words_;
};

/// Whether the word is in `choices`, a list that is separated by spaces.
bool is_one_of(std::string_view word, std::string_view choices);

struct SourceEdit {
  /// The cost of turning a stack into a queue in the usual way. That is tried first wherever the symptom is,
  /// since changing the other end, or comparing distances, would mend the search too and teach the wrong
  /// thing.
  static constexpr int conventional = -3;

  struct Splice {
    std::size_t from;
    std::size_t to;
    std::string text;
  };

  int cost;  ///< 0 for the commonest mistakes, and higher for rarer ones, which are tried later.
  int line;
  std::string text;             ///< An instruction, such as "Change < to <=."
  std::vector<Splice> splices;  ///< They do not overlap.

  std::string applied_to(std::string_view code) const;
};

SourceEdit::Splice replacing(const Syntax& syntax, WordRange words, std::string text);
/// Puts a statement before or after another, in the same block. In C, `statement` has no semicolon.
SourceEdit::Splice beside(const Syntax& syntax, WordRange other, const std::string& statement, bool is_after);
SourceEdit::Splice removing(const Syntax& syntax, WordRange statement);

/// Gathers the edits of one source.
class SourceEditor {
 protected:
  explicit SourceEditor(const Syntax& syntax) : syntax_(syntax) {}

  /// The edit counts as one of the line that holds the word `at`.
  void add_edit(int cost, int at, std::string text, std::vector<SourceEdit::Splice> splices) {
    edits_.push_back({cost, syntax_.word(at).line, std::move(text), std::move(splices)});
  }
  /// Adds the edit that replaces the words by `text`.
  void change(int cost, WordRange words, const std::string& text);

  const Syntax& syntax_;
  std::vector<SourceEdit> edits_;
};

// Each is defined in the file of its name.
std::vector<SourceEdit> small_edits(const Syntax& syntax);
std::vector<SourceEdit> search_edits(const Syntax& syntax, Rule rule);

}  // namespace mazescope
