#include "app/cli/io.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/generate/generation_replay.hpp"

namespace mazescope {

namespace {

/// The floor of a maze file, or the dark part of a picture.
Maze read_mask(const std::string& file) {
  const std::string name = name_in_messages(file);
  const Import import =
      naming(name, [&] { return import_maze(read_file(file), {.pixels = true, .find = Find::Regions}); });
  if (import.question)
    throw Error("{}: {} Convert it to a .maze file first, which can say so", name, import.question->text);
  return import.scan ? Maze{.grid = inverted(import.maze.grid)} : import.maze.ground();
}

Recipe recipe_from(const Arguments& arguments) {
  Recipe recipe = arguments.recipe;
  const bool has_rings = recipe.tiling && info(*recipe.tiling).has_rings;
  if (has_rings && recipe.cols != 0)
    throw Error("on the polar tiling, --size is the number of rings, as in --size 12");
  if (!has_rings && recipe.cols == 0) throw Error("--size takes ROWSxCOLS, as in 21x31, not {}", recipe.rows);
  if (arguments.shape != nullptr && !arguments.mask.empty()) throw Error("give --shape or --mask, not both");
  if (arguments.shape != nullptr) recipe.mask = mask_of(*arguments.shape);
  if (arguments.mask.empty()) return recipe;
  for (const std::string& output : {arguments.output, arguments.animation})
    refuse_to_replace(arguments.mask, output);
  recipe.mask = read_mask(arguments.mask);
  if (const std::size_t others =
          outline_of(*recipe.mask, recipe.tiling.value_or(Tiling::Square), recipe.rows, recipe.cols)
              .parts_left_out)
    note(fmt::format("the mask has {}, and only the largest is used", counted(others + 1, "separate part")));
  return recipe;
}

}  // namespace

ExitStatus generate_command(const Arguments& arguments) {
  const Generator& generator = named(generators(), arguments.generator, "generator");
  const Recipe recipe = recipe_from(arguments);
  const Format& maze_format = output_format(arguments);
  if (recipe.tiling) require_holds(maze_format, *recipe.tiling, {recipe.rows, recipe.cols});
  require_safe_output(arguments.output, arguments);
  if (arguments.animation.empty()) {
    if (arguments.picture != PictureRequest() || arguments.frames_a_second)
      throw Error("the options for a picture need --animate");
    const Maze maze = generate(generator, recipe, ProgressLine("generating").progress());
    save_maze(maze, maze_format, arguments);
    return Done;
  }
  const PictureFormat* format = picture_format_of(arguments.animation);
  if (format == nullptr || !PictureRequest{format->kind}.has_steps())
    throw Error("--animate takes the name of a .gif, .mp4, .webm or .html file, not {}",
                excerpt(arguments.animation));
  const PictureRequest request = picture_request(arguments, format->kind);
  if (request.then_solves && !request.is_animation()) throw Error("--then-solve applies to a GIF or a video");
  if (is_same_output(arguments.output, arguments.animation))
    throw Error("the maze and its animation would both be written to {}; give one another name",
                arguments.animation);
  require_safe_output(arguments.animation, arguments);
  const auto replay = watch_generation(generator, recipe, ProgressLine("generating").progress());
  save_maze(replay->maze(), maze_format, arguments);
  export_picture(arguments.animation, {.panes = {replay}}, request, ProgressLine("rendering").progress());
  return Done;
}

}  // namespace mazescope
