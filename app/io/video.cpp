#include "app/io/video.hpp"

#include <fstream>

#include "app/io/outside_programs.hpp"
#include "app/platform/child.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

struct Encoder {
  VideoCodec codec;
  std::string_view name;
  std::string_view options;
};

/// The best first. Some distributions leave libx264 out. Those that are listed after it may lack the library
/// or the hardware that they need, which shows only when they are tried.
constexpr auto encoders = std::to_array<Encoder>({
    {VideoCodec::H264, "libx264", "-crf 18"},
    {VideoCodec::H264, "libopenh264", "-b:v 12M"},
    {VideoCodec::H264, "h264_mf", "-b:v 12M"},
    {VideoCodec::H264, "h264_nvenc", "-b:v 12M"},
    {VideoCodec::H264, "h264_qsv", "-b:v 12M"},
    {VideoCodec::H264, "h264_amf", "-b:v 12M"},
    {VideoCodec::H264, "h264_v4l2m2m", "-b:v 12M"},
    {VideoCodec::Vp9, "libvpx-vp9", "-crf 28 -b:v 0 -cpu-used 5 -row-mt 1"},
});

const Encoder& usual_encoder(VideoCodec codec) {
  return *std::ranges::find(encoders, codec, &Encoder::codec);
}

/// The usual encoder alone, unless ffmpeg's list shows that it lacks that.
std::vector<const Encoder*> encoders_to_try(VideoCodec codec, const Progress& progress) {
  Child ffmpeg({find_ffmpeg().string(), "-hide_banner", "-encoders"});
  ffmpeg.end_input();
  ffmpeg.wait(60, progress);
  const std::vector<std::string_view> words = split_words(ffmpeg.output());
  const auto is_listed = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  if (!is_listed("Encoders:") || is_listed(usual_encoder(codec).name)) return {&usual_encoder(codec)};
  std::vector<const Encoder*> found;
  for (const Encoder& encoder : encoders) {
    if (encoder.codec == codec && is_listed(encoder.name)) found.push_back(&encoder);
  }
  return found;
}

std::vector<std::string> ffmpeg_command(const Page& page, int frames_a_second, const Encoder& encoder,
                                        const Path& file) {
  // Players assume BT.709 for large frames, whereas ffmpeg would convert the colours by BT.601.
  const std::string options = fmt::format(
      "-v error -y -f rawvideo -pix_fmt bgr0 -s {}x{} -r {} -i pipe:0 -vf scale=out_color_matrix=bt709 "
      "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 -c:v {} {} {}",
      page.width, page.height, frames_a_second, encoder.name, encoder.options,
      encoder.codec == VideoCodec::H264 ? "-movflags +faststart -f mp4" : "-f webm");
  std::vector<std::string> command{find_ffmpeg().string()};
  for (const std::string_view word : split_words(options)) command.emplace_back(word);
  command.push_back("file:" + file.string());
  return command;
}

/// Gives what went wrong, or nothing if `file` now holds the video.
std::optional<std::string> encode(const Path& file, std::span<const AnimationFrame> frames,
                                  int frames_a_second, const Encoder& encoder, const Progress& progress) {
  const Page& page = frames.front().figure->page();
  Child ffmpeg(ffmpeg_command(page, frames_a_second, encoder, file));
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(page.width) * page.height);
  const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()),
                               pixels.size() * sizeof pixels[0]);
  bool is_reading = true;
  for (std::size_t i = 0; i < frames.size() && is_reading; ++i) {
    progress.report(static_cast<double>(i), static_cast<double>(frames.size()));
    const AnimationFrame& frame = frames[i];
    if (i == 0 || frame.figure != frames[i - 1].figure || frame.position != frames[i - 1].position ||
        frame.motion != frames[i - 1].motion || frame.sheet != frames[i - 1].sheet)
      frame.figure->draw(frame.position, frame.motion, frame.sheet, pixels);
    for (long left = repeats_of(frame, frames_a_second); left > 0 && is_reading; --left)
      is_reading = ffmpeg.send(bytes, progress);
  }
  ffmpeg.end_input();
  const Child::Event end = ffmpeg.wait(std::numeric_limits<double>::infinity(), progress);
  if (end == Child::Event::Exited && ffmpeg.status() == 0 && is_reading && std::ifstream(file).peek() != EOF)
    return std::nullopt;
  const std::string_view message = trim(ffmpeg.errors()).substr(0, 600);
  return fmt::format("ffmpeg made no video ({}){}{}", describe_status(ffmpeg.status()),
                     message.empty() ? "" : ": ", message);
}

}  // namespace

Path find_ffmpeg() {
  return require_program({"ffmpeg", "a video", "ffmpeg", "ffmpeg", "ffmpeg", "ffmpeg", "ffmpeg"});
}

void require_video_frame(Point frame) {
  if (std::fmod(frame.x, 2) != 0 || std::fmod(frame.y, 2) != 0)
    throw Error("the sides of a video must be even, unlike {} x {}", frame.x, frame.y);
}

void write_video(const Path& path, std::span<const AnimationFrame> frames, int frames_a_second,
                 VideoCodec codec, const Progress& progress) {
  // An MP4's index is moved to its front at the end, so ffmpeg needs a file of its own and not a pipe.
  const TemporaryFolder folder;
  const Path encoded = folder.path() / "video";
  for (const Encoder* encoder : encoders_to_try(codec, progress)) {
    const std::optional<std::string> failure = encode(encoded, frames, frames_a_second, *encoder, progress);
    if (!failure)
      return write_file(path,
                        [&](std::ostream& out) { out << std::ifstream(encoded, std::ios::binary).rdbuf(); });
    if (encoder == &usual_encoder(codec)) throw Error("{}", *failure);
  }
  const bool is_mp4 = codec == VideoCodec::H264;
  throw Error("this ffmpeg has no {} encoder that works; export a {} instead, or install an ffmpeg with {}",
              is_mp4 ? "H.264" : "VP9", is_mp4 ? ".webm" : ".mp4", usual_encoder(codec).name);
}

}  // namespace mazescope
