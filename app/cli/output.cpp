#include "app/cli/output.hpp"

#include "app/cli/messages.hpp"
#include "app/io/video.hpp"

namespace mazescope {
namespace {

bool is_named_as_a_program(const Path& file) {
  constexpr std::array extensions{".py", ".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".java", ".js"};
  return std::ranges::count(extensions, lowercase(file.extension().string())) > 0;
}

void refuse_to_replace_a_program(const Path& file) {
  std::error_code missing;
  if (!is_regular_file(file, missing) ||
      !(is_named_as_a_program(file) || is_named_as_a_program(canonical(file, missing))))
    return;
  if (const std::string text = read_file(file); !trim(text).empty() && !is_written_matrix(text))
    throw Error(
        "{} holds something other than a matrix that Mazescope wrote, which would be lost; give the output "
        "another name, or add --force",
        file.string());
}

std::string spelled(const ExportChoice& choice) {
  return choice.option == "--with" ? fmt::format("--with {}", choice.key) : std::string(choice.option_name());
}

std::string help_for(const ExportChoice& choice) {
  const ChoiceValue& value = choice.value;
  std::string help(choice.help);
  ExportRequest usual;
  if (value.control == ChoiceValue::Control::List) return help + ": " + names_in(value.items(usual));
  if (value.most > 0 && value.label_of_zero.empty()) return fmt::format("{} ({})", help, value.get(usual));
  if (!choice.is_a_part) return help;
  return (value.get(usual) == "true" ? "Leave out " : "Add ") + lowercase(help.substr(0, 1)) + help.substr(1);
}

}  // namespace

void GivenChoices::declare(CLI::App& app, std::span<const ExportFormat> formats, std::string_view except) {
  std::map<std::string, const ExportChoice*> listed_parts;
  for (const ExportChoice& choice : export_choices()) {
    const std::string name(choice.option_name());
    const auto takes_it = [&](const ExportFormat& format) { return choice.applies({&format}); };
    if (name.empty() || name == except || std::ranges::none_of(formats, takes_it)) continue;
    const auto take = [this, &choice](const std::string& text) { given_.emplace_back(&choice, text); };
    if (name == "--with") {
      listed_parts.emplace(choice.key, &choice);
    } else if (name != choice.option) {
      option(app, name, std::string(choice.option.substr(name.size() + 1)), help_for(choice), take);
    } else {
      ExportRequest usual;
      app.add_flag_callback(name, std::bind_front(take, choice.value.get(usual) == "true" ? "false" : "true"),
                            help_for(choice));
    }
  }
  if (listed_parts.empty()) return;
  const auto keys = std::views::keys(listed_parts);
  const std::string names = listed({keys.begin(), keys.end()});
  list_option(app, "--with", "PARTS", "Add any of " + names, [=, this](const std::string& key) {
    if (!listed_parts.contains(key)) throw Error("--with takes any of {}, not {}", names, excerpt(key));
    given_.emplace_back(listed_parts.at(key), "true");
  });
}

bool GivenChoices::has(std::string_view option) const {
  return std::ranges::any_of(given_, [&](const auto& given) { return given.first->option_name() == option; });
}

void GivenChoices::apply_to(ExportRequest& request) const {
  for (const auto& [choice, text] : given_) {
    const ExportRequest before = request;
    choice->set(request, text);
    if (choice->applies(request)) continue;
    if (!choice->refusal.empty() && request != before) throw Error("{}", choice->refusal);
    note(fmt::format("{} has no effect on the {} format", spelled(*choice), request.format->name));
  }
}

void GivenChoices::note_all_unused(std::string_view why) const {
  ExportRequest unused;
  for (const auto& [choice, text] : given_) {
    choice->set(unused, text);
    note(fmt::format("{} has no effect, since {}", spelled(*choice), why));
  }
}

void complete_picture_request(ExportRequest& request, const GivenChoices& choices) {
  choices.apply_to(request);
  request.figure.title_page = request.figure.result_page = choices.has("--title");
  if (request.figure.paper != nullptr && request.figure.frame != Point())
    throw Error("give --paper or --frame, not both");
  if (!request.is(ExportFormat::Video)) return;
  require_video_frame(request.figure.frame);
  find_ffmpeg();
}

void Output::declare(CLI::App& app, std::span<const ExportFormat> formats, std::string_view except) {
  text_option(app, "--to", "FORMAT", names_in(formats) + "; without it, the extension decides", format);
  app.add_flag("--force", forces, "Replace the output even if it holds a program");
  choices.declare(app, formats, except);
}

void Output::require_safe(const Path& path) const {
  require_writable(path);
  if (!forces) refuse_to_replace_a_program(path);
}

ExportRequest Output::maze_request() const {
  const Format* implied =
      file == "-" ? formats().data() : format_with_extension(Path(file).extension().string());
  if (implied == nullptr && format.empty())
    throw Error("cannot tell a format from the name {}; give --to with one of {}", file, names_in(formats()));
  ExportRequest request{
      &named(formats_for(Purpose::Maze), format.empty() ? implied->name : format, "format")};
  choices.apply_to(request);
  return request;
}

void Output::save_maze(const Maze& maze, const ExportRequest& request) const {
  export_file(file, {maze}, request);
  if (const std::string lost = losses(maze, *request.format->maze_format, request.writing); !lost.empty())
    note(fmt::format("{} drops {}", request.format->name, lost));
}

}  // namespace mazescope
