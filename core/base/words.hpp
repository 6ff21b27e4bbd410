// Small helpers for text that people read and type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazescope {

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);
std::string capitalised(std::string_view text);
std::string replaced(std::string_view text, std::string_view each, std::string_view with);
std::string join(const std::vector<std::string>& parts, std::string_view between);
/// "a, b and c"
std::string listed(std::vector<std::string> parts);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);

/// The whole of `text` as a number, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

/// The same within limits. These throw an Error that says what the `option` takes.
std::int64_t whole_number(std::string_view text, std::string_view option, std::int64_t least,
                          std::int64_t most);
double real_number(std::string_view text, std::string_view option, double least, double most);

/// "1,234,567"
std::string grouped(std::uint64_t number);
/// "1 cell", "2 cells"
std::string counted(std::uint64_t number, std::string_view noun);
/// "12 µs", "3.4 ms", "1.20 s"
std::string duration_text(double seconds);
/// The user's text in quotes, cut short if it is long, for a message.
std::string excerpt(std::string_view text);

}  // namespace mazescope
