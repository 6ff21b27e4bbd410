#include "app/io/export_choices.hpp"

#include "app/io/video.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace choices {
namespace {

using Request = ExportRequest;
using Control = ChoiceValue::Control;
using Items = std::vector<ChoiceValue::Item>;
using enum ExportFormat::Trait;

template <class Owner, class Type>
Type& member_of(Request& request, Type Owner::*member) {
  return std::get<Owner&>(
             std::tie(request, request.figure, request.figure.style, request.choice, request.writing)).*
         member;
}

Items items_of(const auto& table) {
  Items items;
  for (const auto& row : table) {
    items.push_back({row.name, row.label});
    if constexpr (requires { row.summary; }) items.back().summary = row.summary;
  }
  return items;
}

/// A tick box whose two states have names.
ChoiceValue either(std::string_view off, std::string_view on, const std::function<bool(Request&)>& is_on,
                   const std::function<void(Request&, bool)>& turn) {
  return {Control::TickBox, [=](Request& request) { return std::string(is_on(request) ? on : off); },
          [=](Request& request, std::string_view text, std::string_view option) {
            if (text != off && text != on)
              throw Error("{} takes {} or {}, not {}", option, off, on, excerpt(text));
            turn(request, text == on);
          },
          [=](const Request&) {
            return Items{{off}, {on}};
          }};
}

ChoiceValue tick_box(auto member) {
  return either(
      "false", "true", [=](Request& request) { return member_of(request, member); },
      [=](Request& request, bool is_on) { member_of(request, member) = is_on; });
}

template <class Owner, class Type>
ChoiceValue number(Type Owner::*member, double least, double most, std::string_view unit = "",
                   std::string_view label_of_zero = "") {
  return {unit.empty() ? Control::Number : Control::Slider,
          [=](Request& request) { return fmt::format("{}", member_of(request, member)); },
          [=](Request& request, std::string_view text, std::string_view option) {
            if constexpr (std::is_integral_v<Type>) {
              member_of(request, member) = whole_number(text, option, std::lround(least), std::lround(most));
            } else {
              const bool is_zero = !label_of_zero.empty() && parse_real(text) == 0.0;
              member_of(request, member) = is_zero ? 0 : real_number(text, option, least, most);
            }
          },
          nullptr,
          least,
          most,
          unit,
          label_of_zero};
}

ChoiceValue wall_width_in_percent() {
  return {
      .control = Control::Slider,
      .get =
          [](Request& request) { return std::to_string(std::lround(100 * request.figure.style.wall_width)); },
      .set =
          [](Request& request, std::string_view text, std::string_view option) {
            request.figure.style.wall_width = real_number(text, option, 1, 50) / 100;
          },
      .least = 1,
      .most = 50,
      .unit = "%"};
}

ChoiceValue title() {
  return {Control::Text, [](Request& request) { return request.figure.title; },
          [](Request& request, std::string_view text, std::string_view) { request.figure.title = text; }};
}

ChoiceValue paper() {
  return {Control::List,
          [](Request& request) {
            return std::string(request.figure.paper != nullptr ? request.figure.paper->name : "");
          },
          [](Request& request, std::string_view name, std::string_view option) {
            request.figure.paper = name.empty() ? nullptr : &named(papers, lowercase(name), option);
          },
          [](const Request& request) {
            return request.is(Framed) ? items_of(papers) : items_of(printed_papers);
          }};
}

ChoiceValue frame() {
  return {
      Control::Text,
      [](Request& request) {
        const Point size = request.figure.frame;
        return size == Point() ? "" : fmt::format("{}x{}", size.x, size.y);
      },
      [](Request& request, std::string_view text, std::string_view option) {
        const std::string lower = lowercase(text);
        const auto sides = split(lower, 'x');
        if (sides.size() != 2)
          throw Error("{} takes WIDTHxHEIGHT, as in 1920x1080, not {}", option, excerpt(text));
        const auto side = [&](std::string_view digits) {
          return static_cast<double>(whole_number(digits, fmt::format("each side of {}", option), 64, 8192));
        };
        request.figure.frame = {side(sides[0]), side(sides[1])};
      }};
}

struct Size {
  std::string_view name;
  std::string_view label;
  Point frame;
  const Paper* paper = nullptr;
};

std::vector<Size> sizes_for(const Request& request) {
  std::vector<Size> sizes;
  if (!request.is(Video)) sizes.push_back({"free", "To suit the maze"});
  if (!request.is(Vector))
    sizes.insert(sizes.end(), {{"1080p", "1080p", usual_video_frame},
                               {"square", "Square", {1080, 1080}},
                               {"vertical", "Vertical", {1080, 1920}}});
  for (const Paper& row : request.is(Video) ? std::span<const Paper>() : papers)
    sizes.push_back({row.name, row.label, {}, &row});
  return sizes;
}

/// The first size stands in for one that the format cannot have.
Size size_of(const Request& request) {
  const std::vector<Size> sizes = sizes_for(request);
  const auto found = std::ranges::find_if(sizes, [&](const Size& size) {
    return size.frame == request.figure.frame && size.paper == request.figure.paper;
  });
  return found != sizes.end() ? *found : sizes.front();
}

ChoiceValue usual_sizes() {
  return {Control::List, [](Request& request) { return std::string(size_of(request).name); },
          [](Request& request, std::string_view name, std::string_view) {
            const Size size = named(sizes_for(request), name, "size");
            std::tie(request.figure.frame, request.figure.paper, request.figure.cell_size) =
                std::tuple(size.frame, size.paper, 0);
          },
          [](const Request& request) { return items_of(sizes_for(request)); }};
}

ChoiceValue kind_of_steps() {
  return {
      Control::List,
      [](Request& request) {
        return std::string(
            std::ranges::find(step_choices, request.choice.kind, &ChoiceInfo<StepChoice::Kind>::value)->name);
      },
      [](Request& request, std::string_view name, std::string_view) {
        request.choice.kind = named(step_choices, name, "choice of steps").value;
      },
      [](const Request&) { return items_of(step_choices); }};
}

ChoiceValue kind_of_table() {
  return {Control::List, [](Request& request) { return std::string(info(request.table_of).name); },
          [](Request& request, std::string_view name, std::string_view option) {
            request.table_of = named(table_kinds, name, option).value;
          },
          [](const Request&) { return items_of(table_kinds); }};
}

ChoiceValue stride_or_wave() {
  ChoiceValue value = number(&StepChoice::stride, 1, 1e9);
  value.set = [set_stride = value.set](Request& request, std::string_view text, std::string_view option) {
    if (text == "wave") return void(request.choice.kind = StepChoice::Kind::Waves);
    set_stride(request, text, fmt::format("{}, if not wave,", option));
  };
  return value;
}

ChoiceValue palette() {
  return {Control::List, [](Request& request) { return std::string(request.figure.style.palette->name); },
          [](Request& request, std::string_view name, std::string_view option) {
            const Palette*& chosen = request.figure.style.palette;
            chosen = &in_theme(named(light_palettes, name, option), chosen->is_dark());
          },
          [](const Request&) { return items_of(light_palettes); }};
}

ChoiceValue theme() {
  return either(
      "light", "dark", [](Request& request) { return request.figure.style.palette->is_dark(); },
      [](Request& request, bool is_dark) {
        request.figure.style.palette = &in_theme(*request.figure.style.palette, is_dark);
      });
}

ChoiceValue clean() {
  return either(
      "false", "true", [](Request&) { return false; },
      [](Request& request, bool) {
        Style& style = request.figure.style;
        style.distances = style.parents = style.rulers = style.moves = request.figure.legend = false;
      });
}

ChoiceValue wall_value() {
  ChoiceValue value = number(&WriteOptions::wall_value, 0, 1);
  value.control = Control::TickBox;
  value.items = [](const Request&) { return Items{{"1"}, {"0"}}; };
  return value;
}

template <unsigned Traits>
bool if_any(const Request& request) {
  return request.is(Traits);
}
bool if_a_matrix(const Request& request) {
  return request.is_for(Purpose::Maze) && request.format->maze_format->is_matrix;
}
bool if_to_solve(const Request& request) { return request.is_to_solve(); }
bool if_it_shows_a_search(const Request& request) {
  return request.is(Framed | ListsSteps) && !if_to_solve(request);
}
bool unless_to_solve(const Request& request, const ExportSource& /*source*/) { return !if_to_solve(request); }

ExportChoice part(ExportChoice choice) {
  choice.is_a_part = true;
  return choice;
}

std::vector<ExportChoice> table() {
  constexpr std::string_view not_a_matrix =
      "--out-wall and --with-markers apply to json, cpp, python and csv";
  return {
      {"take", "", "Take", "", kind_of_steps(), if_any<ListsSteps>},
      {"stride", "--every N|wave", "N", "Slides, numbered frames and a web page take every Nth step",
       stride_or_wave(), if_any<ListsSteps>, "--every applies to slides, numbered frames and a web page",
       [](const Request& request, const ExportSource&) {
         return request.choice.kind == StepChoice::Kind::EveryNth;
       }},
      {"", "--title TEXT", "Title",
       "The title. Slides and animations then begin with the rule, and end with the results.", title(),
       if_any<Drawn>},
      {"title_page", "", "Title page", "A first page with the title and the rule",
       tick_box(&FigureOptions::title_page), if_any<Bookended>},
      {"result_page", "", "Result page", "A last page with each answer, and which is shortest",
       tick_box(&FigureOptions::result_page), if_any<Bookended>, "",
       [](const Request& request, const ExportSource& source) {
         return !source.pane_set.conclusions.empty() || (source.is_being_made && request.then_solves);
       }},
      {"paper", "--paper SIZE", "Paper", "Fit the figure to a page", paper(),
       [](const Request& request) { return request.is(Framed | Vector) && !request.is(Video); },
       "a video takes --frame, and a web page fits the reader's screen, so they take no --paper",
       [](const Request& request, const ExportSource&) { return !request.is(Framed); }},
      {"frame", "--frame WxH", "", "The figure's size in pixels (for a video, 1920x1080)", frame(),
       if_any<Framed>},
      {"seconds", "--duration X", "Duration",
       "How long the steps of a GIF or a video take. Then the route is traced out, and the last frame is "
       "held.",
       number(&Request::seconds, 0.1, longest_video_seconds, "s"), if_any<Clip>},
      {"", "--fps N", "", "A video's frames a second", number(&Request::frames_a_second, 1, 120),
       if_any<Video>, "--fps applies to a video"},
      {"then_solve", "--then-solve", "Then solve the maze", "The search follows the making, in the same clip",
       tick_box(&Request::then_solves), if_any<Clip>, "--then-solve applies to a GIF or a video",
       [](const Request&, const ExportSource& source) { return source.is_being_made; }},
      {"", "", "Size", "", usual_sizes(), if_any<Framed>},
      {"cell_size", "--cell-size X", "Cell size", "A cell's side in pixels (by default, to suit the maze)",
       number(&FigureOptions::cell_size, 1.0 / 64, 512, "px", "Auto"), if_any<Framed>, "",
       [](const Request& request, const ExportSource&) { return size_of(request).name == "free"; }},
      {"", "--wall-width X", "", "The width of thin walls, as a share of a cell; 0.08 in a puzzle",
       number(&Style::wall_width, 0.01, 0.5), if_any<Drawn>},
      {"wall_percent", "", "Walls", "The width of thin walls, as a share of a cell", wall_width_in_percent(),
       if_to_solve, "",
       [](const Request&, const ExportSource& source) { return !source.maze.is_of_blocks(); }},
      {"answer", "", "With the answer", "Draws a shortest route", tick_box(&Request::shows_answer),
       [](const Request& request) { return request.is_for(Purpose::Puzzle); }},
      {"", "--palette NAME", "Palette", "The colours of the distances", palette(), if_it_shows_a_search},
      {"theme", "--theme light|dark", "Dark theme", "Light suits paper and projectors", theme(),
       if_any<Framed | Vector>, "", unless_to_solve},
      {"quiz", "--quiz", "Quiz", "Add a quiz to a web page, which asks for the cell that is expanded next",
       tick_box(&Request::has_quiz), [](const Request& request) { return request.is_for(Purpose::WebPage); },
       "--quiz applies to a web page"},
      {"", "--clean", "", "Only the colours and the route: no numbers, rulers, arrows or legend", clean(),
       if_it_shows_a_search},
      part({"search", "--no-search", "Colours of the search",
            "The colours of the queued and the expanded cells", tick_box(&Style::search),
            if_it_shows_a_search}),
      part({"distances", "--no-distances", "Distances",
            "Each cell's distance, if the cells are large enough to hold it", tick_box(&Style::distances),
            if_it_shows_a_search}),
      part({"route", "--no-route", "Route",
            "The route to the current cell, and at the end the route to the goal", tick_box(&Style::route),
            if_it_shows_a_search}),
      part({"parents", "--no-parents", "Where cells were reached from",
            "An arrow to where each cell was reached from", tick_box(&Style::parents), if_it_shows_a_search}),
      part({"rulers", "--no-rulers", "Row and column numbers", "Row and column numbers",
            tick_box(&Style::rulers), if_it_shows_a_search}),
      part({"moves", "", "Current cell and its moves", "The current cell, and the moves that it tries",
            tick_box(&Style::moves), if_it_shows_a_search}),
      part({"legend", "--no-legend", "Legend", "What the colours mean", tick_box(&FigureOptions::legend),
            if_any<Framed>}),
      part({"code", "--with", "Code", "The pseudocode, with the current line highlighted",
            tick_box(&FigureOptions::code), if_any<Framed>}),
      part({"queue", "--with", "Queue", "The cells at the front of the queue",
            tick_box(&FigureOptions::queue), if_any<Framed>}),
      part({"caption", "--caption", "A sentence on each step",
            "The algorithm, the step's number, and a sentence on what happened",
            tick_box(&FigureOptions::caption), if_any<Framed>}),
      part({"table", "--with", "Table that compares the panes",
            "Each pane's answer, and how much it expanded", tick_box(&FigureOptions::table), if_any<Framed>,
            "", [](const Request&, const ExportSource& source) { return !source.pane_set.table.empty(); }}),
      {"table_of", "--of WHAT", "Of", "What the table holds", kind_of_table(),
       [](const Request& request) { return request.is_for(Purpose::Table); }},
      {"wall", "--out-wall 1|0", "0 is the wall",
       "The wall's value in a matrix is 0 on Programmers and Baekjoon, and 1 on LeetCode", wall_value(),
       if_a_matrix, not_a_matrix},
      {"with_markers", "--with-markers", "With the markers", "The start and the goals follow the matrix",
       tick_box(&WriteOptions::with_markers), if_a_matrix, not_a_matrix},
  };
}

}  // namespace
}  // namespace choices

std::span<const ExportChoice> export_choices() {
  static const std::vector<ExportChoice> table = choices::table();
  return table;
}

bool ExportPreset::is_set_in(ExportRequest request) const {
  const ExportRequest before = request;
  apply_to(request);
  return request == before;
}

void ExportPreset::apply_to(ExportRequest& request) const {
  for (const ExportChoice& choice : export_choices()) {
    if (choice.is_a_part && choice.applies(request))
      choice.set(request, std::ranges::count(split_words(parts), choice.key) > 0 ? "true" : "false");
  }
}

void change_format(ExportRequest& request, const ExportFormat& format) {
  request.format = &format;
  // A GIF does not inherit the frame that a video falls back on.
  if (!request.is(ExportFormat::Framed) || request.is(ExportFormat::Video)) return;
  const choices::Size size = choices::size_of(request);
  request.figure.frame = size.frame;
  request.figure.paper = size.paper;
}

}  // namespace mazescope
