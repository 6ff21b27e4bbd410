#include "app/debugger/languages/workbench.hpp"

#include <map>

#include "core/base/embed.hpp"

namespace mazescope {

// clang-format off
#define MAZESCOPE_DRIVERS(each)                                                                      \
  each(checked, c) each(driver, c) each(driver, js) each(driver, cpp) each(driver, py) each(traced, c) \
  each(mazescope_gdb_tracer, py) each(mazescope_gdb_values, py) each(mazescope_python_tracer, py)    \
  each(mazescope_recorder, py) each(MazescopeDriver, java) each(MazescopeRecorder, java)             \
  each(MazescopeTracer, java) each(MazescopeBuilder, java) each(Pair, java)
// clang-format on
#define MAZESCOPE_EMBED_DRIVER(stem, kind) \
  MAZESCOPE_EMBED(stem##_##kind, MAZESCOPE_ASSETS "/drivers/" #stem "." #kind)
#define MAZESCOPE_LIST_DRIVER(stem, kind) {#stem "." #kind, stem##_##kind()},

MAZESCOPE_DRIVERS(MAZESCOPE_EMBED_DRIVER)
MAZESCOPE_EMBED(uthash_h, MAZESCOPE_UTHASH)

void Workbench::put_drivers(std::initializer_list<std::string_view> names) const {
  const std::map<std::string_view, std::string_view> files{MAZESCOPE_DRIVERS(MAZESCOPE_LIST_DRIVER)
                                                               MAZESCOPE_LIST_DRIVER(uthash, h)};
  for (const std::string_view name : names) put(name, files.at(name));
}

}  // namespace mazescope
