// Remembered choices, as the settings file spells them. An unknown name leaves the default.
#pragma once

#include <nlohmann/json.hpp>

#include "app/storage/settings.hpp"

namespace mazescope {

void to_json(nlohmann::json& json, const FileView& view);
void from_json(const nlohmann::json& json, FileView& view);

void to_json(nlohmann::json& json, const BookRequest& request);
void from_json(const nlohmann::json& json, BookRequest& request);

/// Without its steps, which belong to one search.
void to_json(nlohmann::json& json, const ExportRequests& requests);
void from_json(const nlohmann::json& json, ExportRequests& requests);

}  // namespace mazescope
