// An array whose pages cost nothing until they are touched. A std::vector would write all of
// them first, which takes longer than a short search on a large maze.
#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <span>

namespace mazescope {

/// Sparse is zeros of which few will be touched. It takes memory only for the small pages that are.
enum class Content : std::uint8_t { Zeros, Anything, Sparse };

/// Only a hint, for memory that is yet to be touched. Faulting a large array in by small pages costs as much
/// as searching it, and each far leap through it misses the TLB.
void ask_for_huge_pages(void* memory, std::size_t bytes);
/// Throws std::bad_alloc.
void* allocate(std::size_t bytes, Content content);
/// Keeps the latest large blocks as spares, up to 256 MiB. The next search of a maze asks for the same
/// sizes again, and having the system clear and map fresh pages takes as long as a BFS over them.
void release(void* memory, std::size_t bytes) noexcept;
/// Gives the spares back to the system.
void free_spare_memory();

template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t size, Content content = Content::Zeros)
      : items_(static_cast<T*>(allocate(size * sizeof(T), content)), Release{size}) {}

  T& operator[](std::size_t index) { return data()[checked(index)]; }
  const T& operator[](std::size_t index) const { return data()[checked(index)]; }
  T* data() { return items_.get(); }
  const T* data() const { return items_.get(); }
  std::size_t size() const { return items_ ? items_.get_deleter().size : 0; }
  std::span<const T> span() const { return {data(), size()}; }

 private:
  std::size_t checked(std::size_t index) const {
    assert(index < size());
    return index;
  }

  struct Release {
    std::size_t size;

    void operator()(T* items) const { release(items, size * sizeof(T)); }
  };

  std::unique_ptr<T, Release> items_;
};

}  // namespace mazescope
