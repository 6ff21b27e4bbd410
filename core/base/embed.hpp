// Builds a file into the program, so that it runs without finding anything on disk.
#pragma once

#include <string_view>

/// Defines `std::string_view name()`, which gives the bytes of the file at the string literal `path`.
/// Use it directly inside a named namespace.
#define MAZESCOPE_EMBED(name, path)                                                                          \
  asm(".pushsection .rodata\n.balign 16\nmazescope_" #name "_begin:\n.incbin \"" path "\"\nmazescope_" #name \
      "_end:\n.popsection");                                                                                 \
  extern "C" [[gnu::visibility("hidden")]] const char mazescope_##name##_begin[];                            \
  extern "C" [[gnu::visibility("hidden")]] const char mazescope_##name##_end[];                              \
  std::string_view name() { return {mazescope_##name##_begin, mazescope_##name##_end}; }
