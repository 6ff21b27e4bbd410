// An array whose pages cost nothing until they are touched. A std::vector would write all of
// them first, which takes longer than a short search on a large maze.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

namespace mazescope {

enum class Content : bool { Zeros, Anything };

/// Memory to be released with std::free. Throws std::bad_alloc.
void* allocate(std::size_t bytes, Content content);

template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t size, Content content = Content::Zeros)
      : items_(static_cast<T*>(allocate(size * sizeof(T), content))), size_(size) {}

  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  T* data() { return items_.get(); }
  const T* data() const { return items_.get(); }
  std::size_t size() const { return size_; }
  std::span<const T> span() const { return {data(), size_}; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

}  // namespace mazescope
