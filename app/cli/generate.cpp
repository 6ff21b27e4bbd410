#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"
#include "app/cli/output.hpp"
#include "app/io/maze_files.hpp"
#include "app/io/pictures.hpp"
#include "app/platform/terminal.hpp"
#include "core/analysis/design.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/generate/lettering.hpp"
#include "core/generate/shapes.hpp"

namespace mazescope {

namespace {

struct GenerateArguments {
  std::string kind;
  Recipe recipe{contest_side, contest_side};
  bool has_size = false;
  bool has_links = false;
  std::string mask;
  std::optional<std::string> text;
  std::string kept;
  Output output;
  std::string animation;
  GivenChoices animation_choices;
};

void add_mask(Recipe& recipe, const std::string& file) {
  recipe.mask = read_mask(file);
  if (recipe.bridges) return;
  const Outline outline = outline_of(*recipe.mask, recipe.tiling.value_or(Tiling::Square),
                                     {recipe.rows, recipe.cols}, Parts::KeepLargest);
  if (outline.parts > 1)
    note(fmt::format("the mask has {}, and only the largest is used; --bridge joins them",
                     counted(outline.parts, "separate part")));
}

void add_text(Recipe& recipe, const std::string& text, bool has_size) {
  const Tiling tiling = recipe.tiling.emplace(recipe.tiling.value_or(Tiling::Square));
  if (info(tiling).has_rings) throw Error("a line of text does not fit on rings; give another --tiling");
  recipe.mask = mask_of_text(on_one_line(text), font_for_pictures);
  recipe.bridges = recipe.runs_across = true;
  const Cell size = size_to_suit(*recipe.mask, tiling);
  if (has_size && (2 * recipe.rows < size.row || 2 * recipe.cols < size.col))
    note(fmt::format("the text may be hard to read at this size; {}x{} suits it", size.row, size.col));
  if (has_size) return;
  recipe.rows = size.row;
  recipe.cols = size.col;
}

Recipe recipe_from(const GenerateArguments& arguments) {
  Recipe recipe = arguments.recipe;
  for (const std::string& input : {arguments.mask, arguments.kept}) {
    for (const std::string& output : {arguments.output.file, arguments.animation})
      refuse_to_replace(input, output);
  }
  if (!arguments.kept.empty()) return recipe_to_fill(load_maze({.file = arguments.kept}), recipe);
  if (arguments.has_links && !recipe.tiling) recipe.tiling = Tiling::Square;
  const bool has_rings = recipe.tiling && info(*recipe.tiling).has_rings;
  if (arguments.text) add_text(recipe, *arguments.text, arguments.has_size);
  if (has_rings && recipe.cols != 0)
    throw Error("on the polar tiling, --size is the number of rings, as in --size 12");
  if (!has_rings && recipe.cols == 0) throw Error("--size takes ROWSxCOLS, as in 21x31, not {}", recipe.rows);
  if (recipe.shape != nullptr && !arguments.mask.empty()) throw Error("give --shape or --mask, not both");
  if (!arguments.mask.empty()) add_mask(recipe, arguments.mask);
  return recipe;
}

void save_generated(const Maze& maze, const Recipe& recipe, const Output& output,
                    const ExportRequest& request) {
  output.save_maze(maze, request);
  if (recipe.kept && solutions_of(*recipe.kept).is_unique() && !solutions_of(maze).is_unique())
    note("the maze has several solutions now, since a marker or a tile that was sealed off can be reached");
}

ExitStatus generate_maze(const GenerateArguments& arguments) {
  const Generator& generator = named(generators(), arguments.kind, "generator");
  if (!arguments.has_size && !arguments.text && arguments.kept.empty() &&
      generator.thin_walls != ThinWallSupport::Contest)
    throw Error("--size is required, as in --size 21x31");
  const Recipe recipe = recipe_from(arguments);
  const Output& output = arguments.output;
  const ExportRequest maze_request = output.maze_request();
  if (recipe.tiling)
    require_holds(*maze_request.format->maze_format, *recipe.tiling, {recipe.rows, recipe.cols});
  output.require_safe(output.file);
  if (arguments.animation.empty()) {
    arguments.animation_choices.note_all_unused("there is no --animate");
    save_generated(generate(generator, recipe, ProgressLine("generating").progress()), recipe, output,
                   maze_request);
    return Done;
  }
  ExportRequest request{drawn_format_of(arguments.animation)};
  if (request.format == nullptr || !request.has_steps())
    throw Error("--animate takes the name of a .gif, .mp4, .webm or .html file, not {}",
                excerpt(arguments.animation));
  complete_picture_request(request, arguments.animation_choices);
  if (is_same_output(output.file, arguments.animation))
    throw Error("the maze and its animation would both be written to {}; give one another name",
                arguments.animation);
  output.require_safe(arguments.animation);
  const auto replay = watch_generation(generator, recipe, ProgressLine("generating").progress());
  save_generated(replay->maze(), recipe, output, maze_request);
  export_file(arguments.animation, {.pane_set = {{replay}}, .is_being_made = true}, request,
              ProgressLine("rendering").progress());
  return Done;
}

}  // namespace

Invocation generate_command(CLI::App& app, Input& /*input*/) {
  const auto arguments = std::make_shared<GenerateArguments>();
  GenerateArguments& a = *arguments;
  positional(app, "KIND", names_in(generators()), a.kind);
  option(app, "--size", "ROWSxCOLS",
         "As in 21x31, or on the polar tiling the number of rings. --text, --keep and micromouse need none",
         [&](const std::string& text) {
           const Cell size = parse_size(text, "--size", true);
           a.recipe.rows = size.row;
           a.recipe.cols = size.col;
           a.has_size = true;
         });
  named_option(app, "--tiling", "Thin walls in place of blocks, on: ", tilings, a.recipe.tiling);
  named_option(app, "--shape", "An outline: ", maze_shapes(), a.recipe.shape);
  text_option(app, "--mask", "FILE", "An outline: the floor of a maze, or the dark part of a picture",
              a.mask);
  app.add_flag("--bridge", a.recipe.bridges, "Join the mask's parts by short bridges")->needs("--mask");
  option(app, "--text", "WORDS", "An outline: these words, joined by short bridges",
         [&](const std::string& text) { a.text = text; })
      ->excludes("--shape", "--mask");
  option(app, "--keep", "FILE", "Keep this maze's passages, and fill the rest with no new loop",
         [&](const std::string& file) { a.kept = file; })
      ->excludes("--size", "--tiling", "--shape", "--mask", "--text");
  option(app, "--start", "R,C", "Row and column, from 0",
         [&](const std::string& text) { a.recipe.start = parse_cell(text, "--start"); });
  option(app, "--goal", "R,C", "The same",
         [&](const std::string& text) { a.recipe.goal = parse_cell(text, "--goal"); });
  // These three imply squares, even where they ask for no link.
  const auto links = [&]() -> LinkRecipe& {
    a.has_links = true;
    return a.recipe.links;
  };
  option(app, "--weave", "SHARE", "Tunnels, in this share of the places that could have one",
         [links](const std::string& text) { links().weave = real_number(text, "--weave", 0, 1); });
  option(app, "--floors", "N", "So many floors of that size, joined by stairs",
         [links](const std::string& text) {
           links().floors = static_cast<int>(whole_number(text, "--floors", 1, Floors::most));
         });
  app.add_flag_callback(
      "--wrap", [links] { links().wraps = true; }, "Join opposite edges");
  app.add_flag("--longest", a.recipe.longest, "Put the markers at the ends of the longest route");
  whole_option(app, "--seed", "The same seed always gives the same maze (1)", a.recipe.seed, 0, any_size);
  real_option(app, "--braid", "Perfect mazes: the share of dead ends to open into loops (0)", a.recipe.braid,
              0, 1);
  real_option(app, "--density", "Caves and scatter: the share of walls (0.45, 0.25)", a.recipe.density, 0, 1);
  whole_option(app, "--moves", "Ice: the best solution takes at least this many moves (8)", a.recipe.moves, 1,
               1'000'000'000);
  text_option(app, "-o,--output", "OUT", "The file to write, instead of standard output", a.output.file);
  a.output.declare(app, formats_for(Purpose::Maze));
  text_option(app, "--animate", "OUT", "Also show the maze being made, as .gif, .mp4, .webm or .html",
              a.animation);
  a.animation_choices.declare(app, drawn_formats(), "--quiz");
  return [arguments] { return generate_maze(*arguments); };
}

}  // namespace mazescope
