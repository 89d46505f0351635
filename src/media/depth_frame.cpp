#include "media/depth_frame.hpp"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <array>
#include <bit>
#include <span>

#include "core/error.hpp"
#include "media/decoder.hpp"

namespace depthline {
namespace {

constexpr int64_t longestSide = 16384;
constexpr int64_t mostPixels = 1 << 26;

/// Colour is looked for in every so many rows. Coded grey strays from grey by less than this on average.
constexpr int colourRowStep = 16;
constexpr float leastColour = 0.008F;

/// Reads the components of any pixel format as numbers.
class Rows {
 public:
  Rows(const AVFrame& frame, const AVPixFmtDescriptor& format) : frame_(frame), format_(format), words_(frame.width) {}

  bool has(uint64_t flag) const { return (format_.flags & flag) != 0; }
  bool isYuv() const { return format_.nb_components >= 3 && !has(AV_PIX_FMT_FLAG_RGB); }

  /// Takes the component's own width and rows. A palette's components are red, green, blue and alpha.
  void read(int component, int y, std::span<float> into) {
    const bool indexed = has(AV_PIX_FMT_FLAG_PAL);
    std::array<const uint8_t*, 4> planes{frame_.data[0], frame_.data[1], frame_.data[2], frame_.data[3]};
    av_read_image_line2(words_.data(), planes.data(), frame_.linesize, &format_, 0, y, indexed ? 0 : component,
                        static_cast<int>(into.size()), 0, sizeof(uint32_t));
    if (indexed) {
      const auto* palette = reinterpret_cast<const uint32_t*>(frame_.data[1]);
      const int shift = (16 - 8 * component) & 31;
      for (size_t x = 0; x < into.size(); ++x) into[x] = static_cast<float>(palette[words_[x]] >> shift & 255) / 255;
    } else if (has(AV_PIX_FMT_FLAG_FLOAT)) {
      for (size_t x = 0; x < into.size(); ++x) into[x] = std::bit_cast<float>(words_[x]);
    } else {
      const vec2 ends = blackAndWhite(component);
      const float scale = 1 / (ends.y - ends.x);
      for (size_t x = 0; x < into.size(); ++x) into[x] = (static_cast<float>(words_[x]) - ends.x) * scale;
    }
  }

 private:
  vec2 blackAndWhite(int component) const {
    const float levels = std::ldexp(1.F, format_.comp[component].depth);
    if (frame_.format == AV_PIX_FMT_MONOWHITE) return {1, 0};
    const bool limited = isYuv() && component == 0 && frame_.color_range != AVCOL_RANGE_JPEG;
    return limited ? vec2(16, 235) * levels / 256.F : vec2(0, levels - 1);
  }

  const AVFrame& frame_;
  const AVPixFmtDescriptor& format_;
  std::vector<uint32_t> words_;
};

/// Cameras store a picture as their sensor lay, with a matrix that turns it.
const int32_t* displayMatrixOf(const AVFrame& frame, const AVStream& stream) {
  const AVFrameSideData* own = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX);
  if (own != nullptr) return reinterpret_cast<const int32_t*>(own->data);
#if LIBAVFORMAT_VERSION_INT < AV_VERSION_INT(60, 15, 100)
  return reinterpret_cast<const int32_t*>(av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr));
#else
  const AVPacketSideData* shared = av_packet_side_data_get(
      stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
  return shared != nullptr ? reinterpret_cast<const int32_t*>(shared->data) : nullptr;
#endif
}

void turn(DepthMap& map, const int32_t* matrix) {
  const bool swapped = std::abs(static_cast<double>(matrix[1])) > std::abs(static_cast<double>(matrix[0]));
  const bool mirrorX = matrix[swapped ? 3 : 0] < 0;
  const bool mirrorY = matrix[swapped ? 1 : 4] < 0;
  const ivec2 size = swapped ? ivec2(map.size.y, map.size.x) : map.size;
  std::vector<float> values;
  values.reserve(map.values.size());
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const ivec2 from(mirrorX ? size.x - 1 - x : x, mirrorY ? size.y - 1 - y : y);
      values.push_back(map.values[swapped ? from.x * map.size.x + from.y : from.y * map.size.x + from.x]);
    }
  }
  map = {size, std::move(values), swapped ? 1 / map.pixelAspect : map.pixelAspect};
}

}  // namespace

void checkDepthSize(int64_t width, int64_t height) {
  if (std::max(width, height) > longestSide || width * height > mostPixels) {
    throw InputError("found {}x{} pixels; at most {} on a side and {} in all would do", width, height, longestSide,
                     mostPixels);
  }
}

DepthFrame brightnessOf(const AVFrame& frame, const Decoder& decoder) {
  checkDepthSize(frame.width, frame.height);
  const AVPixFmtDescriptor& format = *av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
  Rows rows(frame, format);
  if (rows.has(AV_PIX_FMT_FLAG_BAYER) || (rows.has(AV_PIX_FMT_FLAG_FLOAT) && format.comp[0].depth != 32)) {
    decoder.fail(fmt::format("its pixels are {}; grey, RGB or YUV would do", format.name));
  }
  const bool indexed = rows.has(AV_PIX_FMT_FLAG_PAL);
  const size_t width = frame.width;
  DepthFrame result{{{frame.width, frame.height}, std::vector<float>(width * frame.height)}};
  std::vector<float> first(width);
  std::vector<float> second(width);
  double colour = 0;
  for (int y = 0; y < frame.height; ++y) {
    const std::span<float> row(&result.map.values[y * width], width);
    rows.read(0, y, row);
    if (indexed || rows.has(AV_PIX_FMT_FLAG_RGB)) {
      rows.read(1, y, first);
      rows.read(2, y, second);
      for (size_t x = 0; x < width; ++x) {
        colour += std::abs(row[x] - first[x]) + std::abs(second[x] - first[x]);
        // By BT.709, in a form that leaves grey exact.
        row[x] = first[x] + 0.2126F * (row[x] - first[x]) + 0.0722F * (second[x] - first[x]);
      }
    } else if (rows.isYuv() && y % colourRowStep == 0) {
      const std::span<float> chroma(first.data(), width >> format.log2_chroma_w);
      for (const int component : {1, 2}) {
        rows.read(component, y >> format.log2_chroma_h, chroma);
        for (const float value : chroma) colour += std::abs(value - 0.502) * (colourRowStep << format.log2_chroma_w);
      }
    }
    if (indexed || rows.has(AV_PIX_FMT_FLAG_ALPHA)) {
      rows.read(indexed ? 3 : format.nb_components - 1, y, first);
      for (size_t x = 0; x < width; ++x) row[x] *= first[x];
    }
  }
  result.coloured = colour > leastColour * static_cast<double>(result.map.values.size());
  result.deep = format.comp[0].depth > 8;

  const AVStream& stream = decoder.stream();
  const AVRational aspect = stream.sample_aspect_ratio.num > 0 ? stream.sample_aspect_ratio : frame.sample_aspect_ratio;
  if (aspect.num > 0 && aspect.den > 0) result.map.pixelAspect = static_cast<float>(av_q2d(aspect));
  if (const int32_t* matrix = displayMatrixOf(frame, stream)) turn(result.map, matrix);
  return result;
}

}  // namespace depthline
