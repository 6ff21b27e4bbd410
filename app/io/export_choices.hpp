// The table of what a user can choose about an export. It drives the command line, the dialog and the
// settings.
#pragma once

#include "app/io/export_request.hpp"

namespace mazescope {

/// A value is passed as text, as the command line and the settings spell it.
struct ChoiceValue {
  enum class Control : std::uint8_t { TickBox, Slider, Number, Text, List };

  struct Item {
    std::string_view name;
    std::string_view label;
    std::string_view summary;
  };

  Control control;
  std::function<std::string(ExportRequest&)> get;
  /// Throws an Error that names the option if the text is no value of it.
  std::function<void(ExportRequest&, std::string_view text, std::string_view option)> set;
  /// Of a list. A tick box has two: unticked, and ticked.
  std::function<std::vector<Item>(const ExportRequest&)> items;
  double least = 0;
  double most = 0;
  std::string_view unit;
  std::string_view label_of_zero;  ///< If there is one, 0 is a value too.
};

struct ExportChoice {
  using Test = bool (*)(const ExportRequest&);

  std::string_view key;  ///< In the settings. A choice with none is not remembered.
  /// As in "--fps N". A flag sets its tick box to the opposite of the default, and "--with" lists keys.
  std::string_view option;
  std::string_view label;  ///< In the dialog, which leaves out a choice with none.
  std::string_view help;
  ChoiceValue value;
  Test applies;
  /// An option that does not apply gets a note. If it asks for something that would then be missing, it gets
  /// this error.
  std::string_view refusal;
  /// A further condition for the dialog.
  bool (*is_offered)(const ExportRequest&, const ExportSource&) = nullptr;
  bool is_a_part = false;  ///< It shows or hides a part of the picture.

  std::string_view option_name() const { return option.substr(0, option.find(' ')); }
  void set(ExportRequest& request, std::string_view text) const { value.set(request, text, option_name()); }
};

/// In the order of the dialog.
std::span<const ExportChoice> export_choices();

/// A usual set of the parts of a picture.
struct ExportPreset {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::string_view parts;  ///< The keys of those that it shows.

  void apply_to(ExportRequest& request) const;
  bool is_set_in(ExportRequest request) const;
};

inline constexpr std::array<ExportPreset, 3> export_presets{{
    {"clean", "Just the picture", "The colours and the route", "search route"},
    {"labelled", "With numbers and a legend", "Distances, rulers and arrows too",
     "search route distances parents rulers moves legend"},
    {"lesson", "With the code and the queue", "And a sentence on each step, for teaching",
     "search route distances parents rulers moves legend code queue caption"},
}};

/// Changes the format, and drops a size that the new one cannot have.
void change_format(ExportRequest& request, const ExportFormat& format);

}  // namespace mazescope
