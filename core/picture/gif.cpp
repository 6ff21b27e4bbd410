#include "core/picture/animation.hpp"

#include <gif_lib.h>

#include <bit>
#include <map>
#include <ostream>
#include <unordered_map>
#include <utility>

#include "core/base/error.hpp"

namespace mazescope {
namespace {

int difference(Color a, Color b) {
  const auto squared = [](int x) { return x * x; };
  return 3 * squared(a.red - b.red) + 4 * squared(a.green - b.green) + 2 * squared(a.blue - b.blue);
}

/// One palette for all frames, so that what does not change costs nothing and never shimmers.
class GifPalette {
 public:
  /// Takes the commonest colour, then again and again the one that is served worst, weighted by its use.
  explicit GifPalette(const std::map<std::uint32_t, int>& uses) {
    struct Candidate {
      Color color;
      double weight;
      int error = 1 << 20;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(uses.size());
    for (const auto& [color, count] : uses)
      candidates.push_back({std::bit_cast<Color>(color), std::sqrt(count)});
    // The last index is for "unchanged".
    while (colors_.size() < std::min<std::size_t>(candidates.size(), 255)) {
      colors_.push_back(
          std::ranges::max(candidates, {}, [](const Candidate& c) { return c.weight * c.error; }).color);
      for (Candidate& candidate : candidates)
        candidate.error = std::min(candidate.error, difference(candidate.color, colors_.back()));
    }
  }

  std::array<GifColorType, 256> table() const {
    std::array<GifColorType, 256> all{};
    std::ranges::transform(colors_, all.begin(), [](Color color) {
      return GifColorType{color.red, color.green, color.blue};
    });
    return all;
  }

  std::vector<std::uint8_t> indices(const std::vector<Color>& pixels) {
    std::vector<std::uint8_t> result(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i)
      result[i] = i > 0 && pixels[i] == pixels[i - 1] ? result[i - 1] : nearest(pixels[i]);
    return result;
  }

 private:
  std::uint8_t nearest(Color color) {
    const auto [entry, is_new] = known_.try_emplace(std::bit_cast<std::uint32_t>(color));
    if (is_new)
      entry->second =
          std::ranges::min_element(colors_, {}, [&](Color other) { return difference(color, other); }) -
          colors_.begin();
    return entry->second;
  }

  std::vector<Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

GifPalette palette_for(std::span<const AnimationFrame> frames, const Progress& progress) {
  constexpr std::uint64_t samples = 8;
  std::map<std::uint32_t, int> uses;
  for (std::uint64_t i = 0; i <= samples; ++i) {
    progress.check();
    const AnimationFrame& frame = frames[(frames.size() - 1) * i / samples];
    const std::vector<Color> pixels = frame.figure->rasterise(frame.position, frame.motion, frame.sheet);
    for (std::size_t first = 0, end = 0; first < pixels.size(); first = end) {
      while (end < pixels.size() && pixels[end] == pixels[first]) ++end;
      uses[std::bit_cast<std::uint32_t>(pixels[first])] +=
          static_cast<int>(std::min<std::size_t>(end - first, 64));
    }
  }
  return GifPalette(uses);
}

/// A GIF that loops. Each frame holds only the pixels that differ from the last.
class GifWriter {
 public:
  GifWriter(std::ostream& out, Cell size, std::array<GifColorType, 256> colors)
      : all_{{}, size}, shown_(all_.index(size - Cell{1, 0}), unchanged) {
    int error = 0;
    gif_.reset(EGifOpen(&out, write, &error));
    require(gif_ ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif_.get(), true);
    const ColorMapObject map{256, 8, false, colors.data()};
    require(EGifPutScreenDesc(gif_.get(), size.col, size.row, 8, 0, &map));
    require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(gif_.get(), 3, "\1\0"));
    require(EGifPutExtensionTrailer(gif_.get()));
  }

  /// `delay` is in hundredths of a second.
  void add(std::vector<std::uint8_t> indices, int delay) {
    CellRange changed{all_.end, {}};
    all_.for_each([&](Cell at) {
      std::uint8_t& index = indices[all_.index(at)];
      if (std::exchange(shown_[all_.index(at)], index) == index) {
        index = unchanged;
      } else {
        changed = {{std::min(changed.first.row, at.row), std::min(changed.first.col, at.col)},
                   {at.row + 1, std::max(changed.end.col, at.col + 1)}};
      }
    });
    if (changed.rows() < 0) changed = CellRange::of(Cell());
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, unchanged};
    std::array<GifByteType, 4> bytes{};
    require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE,
                             static_cast<int>(EGifGCBToExtension(&control, bytes.data())), bytes.data()));
    require(EGifPutImageDesc(gif_.get(), changed.first.col, changed.first.row, changed.cols(), changed.rows(),
                             false, nullptr));
    for (int row = changed.first.row; row < changed.end.row; ++row)
      require(EGifPutLine(gif_.get(), &indices[all_.index({row, changed.first.col})], changed.cols()));
  }

  void finish() { require(EGifCloseFile(gif_.release(), nullptr)); }

 private:
  static constexpr std::uint8_t unchanged = 255;

  struct Closer {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  static int write(GifFileType* gif, const GifByteType* bytes, int length) {
    try {
      static_cast<std::ostream*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), length);
    } catch (const std::exception&) {
      return 0;  // An exception must not cross the encoder's frames.
    }
    return length;
  }

  static void require(int status) {
    if (status != GIF_OK) throw Error("cannot write the GIF");
  }

  CellRange all_;
  std::vector<std::uint8_t> shown_;
  std::unique_ptr<GifFileType, Closer> gif_;
};

}  // namespace

void write_gif(std::ostream& out, std::span<const AnimationFrame> frames, const Progress& progress) {
  GifPalette palette = palette_for(frames, progress);
  const Page& page = frames.front().figure->page();
  GifWriter gif(out, {page.height, page.width}, palette.table());
  double elapsed = 0;
  for (std::size_t i = 0; const auto& [figure, position, motion, seconds, sheet] : frames) {
    progress.report(static_cast<double>(i++), static_cast<double>(frames.size()));
    const long begins = std::lround(100 * elapsed);
    elapsed += seconds;
    gif.add(palette.indices(figure->rasterise(position, motion, sheet)),
            static_cast<int>(std::lround(100 * elapsed) - begins));
  }
  gif.finish();
}

}  // namespace mazescope
