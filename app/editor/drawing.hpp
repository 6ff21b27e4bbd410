// The tools and the selection, which the Design and the Search mode share.
#pragma once

#include "app/editor/selection.hpp"
#include "app/editor/tools.hpp"

namespace mazescope {

class Drawing {
 public:
  explicit Drawing(Document& document) : tools(document), selection(document), document_(document) {}

  Tools tools;
  Selection selection;
  std::string hint;  ///< It takes the place of the tool's own, until the user draws or takes another tool.

  /// Follows the document, however that has changed.
  void catch_up();
  void choose(Tool tool);
  /// Takes back the drag in hand, and deselects.
  void let_go();
  /// Why nothing can be selected in this maze, as a clause. Empty if something can.
  std::string objection_to_selecting() const;

 private:
  Document& document_;
  std::uint64_t revision_ = document_.revision();
  std::uint64_t origin_ = document_.version().origin;
};

}  // namespace mazescope
