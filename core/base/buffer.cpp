#include "core/base/buffer.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include <algorithm>
#include <new>

namespace mazescope {

void* allocate(std::size_t bytes, Content content) {
  bytes = std::max<std::size_t>(bytes, 1);
  void* memory = content == Content::Zeros ? std::calloc(bytes, 1) : std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  // Only a hint. Faulting a large array in by small pages costs as much as searching it.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* aligned = memory;
  if (std::align(huge_page, huge_page, aligned, bytes) != nullptr) {
    madvise(aligned, bytes / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
  return memory;
}

}  // namespace mazescope
