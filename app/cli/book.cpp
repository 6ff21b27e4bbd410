#include "app/cli/io.hpp"
#include "app/io/pictures.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/words.hpp"

namespace mazescope {

ExitStatus book_command(const Arguments& arguments) {
  if (arguments.output != "-" && lowercase(Path(arguments.output).extension().string()) != ".pdf")
    throw Error("a booklet is a PDF, so its name ends in .pdf, unlike {}", excerpt(arguments.output));
  require_writable(arguments.output);
  export_booklet(arguments.output, arguments.booklet, ProgressLine("making the booklet").progress());
  return Done;
}

}  // namespace mazescope
