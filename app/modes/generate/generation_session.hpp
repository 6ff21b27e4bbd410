// The state of the Generator mode: making a maze, and stepping through how it was made.
#pragma once

#include "app/editor/document.hpp"
#include "app/editor/stepper.hpp"
#include "core/generate/generator.hpp"

namespace mazescope {

struct GeneratedMaze {
  const Generator* generator;
  Maze maze;
  std::shared_ptr<const Replay> replay;  ///< Null unless the user asked to watch the generator.
  std::optional<Maze> kept;  ///< If it fills the rest of the open maze: that, before it was first filled.
};

class GenerationSession {
 public:
  GenerationSession(Document& document, Notices& notices, const Wake& wake)
      : stepper(notices), worker(wake), document_(document), notices_(notices) {}

  Stepper stepper;
  /// A finished maze, which waits here because the open one may have unsaved edits.
  std::optional<GeneratedMaze> fresh;
  Worker worker;

  void generate(const Generator& generator, const Recipe& recipe, bool watched);
  /// Fills the rest of the open maze. If that has just been done, it is rolled again.
  void fill(const Generator& generator, bool watched);
  bool has_just_filled() const {
    return filled_ && filled_->first == document_.version() && document_.maze() == document_.committed();
  }
  /// Takes a finished maze, unless another has been opened since it was asked for, or the one to fill has
  /// changed.
  void update();
  /// Replaces the document, so ask about unsaved work first, unless it only fills the rest. A replay begins
  /// to play.
  void open(GeneratedMaze generated);
  /// Whether the stepper holds the replay of how the open maze was generated.
  bool has_replay() const { return replayed_ == document_.version(); }
  const Generator& generator() const { return *generator_; }

 private:
  void replace_document(Maze maze, const Generator& generator);
  void fill_document(Maze maze, Maze kept);

  Document& document_;
  Notices& notices_;
  std::uint64_t origin_when_asked_ = 0;
  std::optional<std::uint64_t> revision_to_fill_;
  std::optional<std::pair<Document::Version, Maze>> filled_;  // With what was kept.
  std::optional<Document::Version> replayed_;
  const Generator* generator_ = generators().data();
};

}  // namespace mazescope
