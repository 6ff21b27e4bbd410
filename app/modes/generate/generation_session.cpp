#include "app/modes/generate/generation_session.hpp"

#include "core/generate/generation_replay.hpp"

namespace mazescope {

void GenerationSession::generate(const Generator& generator, const Recipe& recipe, bool watched) {
  origin_when_asked_ = document_.version().origin;
  revision_to_fill_ = recipe.kept ? std::optional(document_.revision()) : std::nullopt;
  worker.submit(
      [this, &generator, recipe, watched](const Progress& progress) -> Worker::Delivery {
        const auto replay = watched ? watch_generation(generator, recipe, progress) : nullptr;
        const Maze maze = watched ? replay->maze() : mazescope::generate(generator, recipe, progress);
        return [this, made = GeneratedMaze{&generator, maze, replay, recipe.kept}] { fresh = made; };
      },
      notices_.on_failure("Cannot generate the maze"));
}

void GenerationSession::fill(const Generator& generator, bool watched) {
  generate(generator,
           recipe_to_fill(has_just_filled() ? filled_->second : document_.maze(), {.seed = fresh_seed()}),
           watched);
}

void GenerationSession::update() {
  if (origin_when_asked_ != document_.version().origin && worker.is_busy()) worker.cancel();
  if (revision_to_fill_.value_or(document_.revision()) != document_.revision()) {
    revision_to_fill_.reset();
    worker.cancel();
    fresh.reset();
  }
  worker.collect();
}

void GenerationSession::replace_document(Maze maze, const Generator& generator) {
  // Where a walker gets through blocks, so does anything else that walks.
  const Maze& before = document_.maze();
  if (maze.is_of_blocks() && !info(maze.rule).rolls && info(before.rule).has_diagonals)
    maze.rule = before.rule;
  document_.replace(std::move(maze),
                    {.name = std::string(generator.label), .is_unsaved = true, .is_replaceable = true});
}

void GenerationSession::fill_document(Maze maze, Maze kept) {
  // However often it is rolled, one undo leads back to what was drawn.
  if (has_just_filled()) document_.undo();
  document_.apply(std::move(maze));
  filled_ = {document_.version(), std::move(kept)};
}

void GenerationSession::open(GeneratedMaze generated) {
  if (generated.maze == generated.kept) {
    notices_.status = "Nothing is left to fill. Put up every wall, and carve a route first.";
    return;
  }
  generated.kept ? fill_document(std::move(generated.maze), std::move(*generated.kept))
                 : replace_document(std::move(generated.maze), *generated.generator);
  if (!generated.replay) return;
  generator_ = generated.generator;
  replayed_ = document_.version();
  stepper.reset();
  stepper.show({generated.replay});
  stepper.playback.toggle(stepper.length());
}

}  // namespace mazescope
