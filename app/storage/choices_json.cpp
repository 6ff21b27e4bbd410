#include "app/storage/choices_json.hpp"

#include "app/io/export_choices.hpp"
#include "core/base/table.hpp"

namespace mazescope {
namespace {

std::string name_or_nothing(const auto* row) { return row != nullptr ? std::string(row->name) : ""; }

/// A picture keeps the choices of every format of its purpose, and a maze keeps the rest.
bool is_kept_with(const ExportChoice& choice, const ExportRequest& request) {
  return !choice.key.empty() &&
         std::ranges::any_of(formats_for(request.format->purpose),
                             [&](const ExportFormat& format) { return choice.applies({&format}); });
}

void write_choices(nlohmann::json& json, ExportRequest request) {
  for (const ExportChoice& choice : export_choices()) {
    const std::string text = choice.value.get(request);
    if (is_kept_with(choice, request))
      json[choice.key] = nlohmann::json::accept(text) ? nlohmann::json::parse(text) : nlohmann::json(text);
  }
}

void read_choices(nlohmann::json json, ExportRequest& request) {
  // Up to release 2.0.0, a frame was two numbers.
  if (json.contains("width"))
    json["frame"] = fmt::format("{}x{}", json.value("width", 0.0), json.value("height", 0.0));
  for (const ExportChoice& choice : export_choices()) {
    const auto value = json.find(choice.key);
    if (value == json.end() || !is_kept_with(choice, request)) continue;
    try {
      choice.set(request, value->is_string() ? value->get<std::string>() : value->dump());
    } catch (const Error&) {
      continue;  // The default stays.
    }
  }
}

}  // namespace

void to_json(nlohmann::json& json, const FileView& view) {
  json["file"] = view.file.string();
  for (const auto& [algorithm, estimate, ties] : view.panes) {
    json["panes"].push_back(
        {{"algorithm", name_or_nothing(algorithm)},
         {"heuristic", name_or_nothing(estimate.heuristic ? &info(*estimate.heuristic) : nullptr)},
         {"weight", estimate.weight},
         {"ties", info(ties).name}});
  }
}

void from_json(const nlohmann::json& json, FileView& view) {
  view.file = json.value("file", "");
  for (const nlohmann::json& pane : json.value("panes", nlohmann::json::array())) {
    Estimate estimate{.weight = std::clamp(pane.value("weight", 1.0), 0.0, Estimate::heaviest)};
    if (const auto* heuristic = find_named(heuristics, pane.value("heuristic", "")))
      estimate.heuristic = heuristic->value;
    const TieRule* ties = find_named(tie_rules, pane.value("ties", ""));
    if (view.panes.size() < most_panes)
      view.panes.push_back({find_named(algorithms(), pane.value("algorithm", "")), estimate,
                            ties != nullptr ? ties->value : Ties::Newest});
  }
}

void to_json(nlohmann::json& json, const BookRequest& request) {
  for (const BookChoice& choice : book_choices()) json[choice.key()] = choice.get(request);
}

void from_json(const nlohmann::json& json, BookRequest& request) {
  for (const BookChoice& choice : book_choices()) {
    try {
      choice.set(request, json.value(choice.key(), choice.get(request)));
    } catch (const Error&) {
      continue;  // The default stays.
    }
  }
}

void to_json(nlohmann::json& json, const ExportRequests& requests) {
  json["subject"] = info(requests.purpose).name;
  for (const ExportRequest& request : requests.all) {
    const bool is_drawn = request.is(ExportFormat::Drawn);
    nlohmann::json& place = is_drawn ? json["pictures"].emplace_back() : json;
    place[is_drawn ? "picture" : info(request.format->purpose).name] = request.format->name;
    write_choices(place, request);
  }
}

void from_json(const nlohmann::json& json, ExportRequests& requests) {
  const auto read = [&](const nlohmann::json& place, std::span<const ExportFormat> formats,
                        std::string_view key) {
    const ExportFormat* format = find_named(formats, place.value(std::string(key), ""));
    ExportRequest& request = requests.of((format != nullptr ? format : formats.data())->purpose);
    if (format != nullptr) request.format = format;
    read_choices(place, request);
    return request.format->purpose;
  };
  if (const auto* purpose = find_named(purposes, json.value("subject", "")))
    requests.purpose = purpose->value;
  for (const Purpose purpose : {Purpose::Maze, Purpose::Table, Purpose::Trace})
    read(json, formats_for(purpose), info(purpose).name);
  for (const nlohmann::json& picture : json.value("pictures", nlohmann::json::array()))
    read(picture, export_formats(), "picture");
  if (!json.contains("picture")) return;
  // Release 1.1.0 had one set of choices for all pictures, beside the rest.
  const Purpose purpose = read(json, drawn_formats(), "picture");
  if (requests.purpose == Purpose::Picture) requests.purpose = purpose;
  read_choices({{"seconds", json.value("seconds", 6.0)}}, requests.of(Purpose::Animation));
  FigureOptions& sheet = requests.of(Purpose::Worksheet).figure;
  sheet.style.palette = &light_palette;
  if (sheet.paper != nullptr && sheet.paper->is_for_a_screen()) sheet.paper = nullptr;
}

}  // namespace mazescope
