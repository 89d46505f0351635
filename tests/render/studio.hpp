#pragma once

#include <cmath>
#include <deque>

#include "render/renderer.hpp"

namespace depthline {

using Keys = std::vector<Override>;

inline Keys operator+(Keys keys, const Keys& more) {
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

/// White lines on black, seen squarely, with nothing that ripples or follows.
inline const Keys plain{
    {"background", "#000"}, {"lines.colors", "#fff"}, {"noise.amplitude", "0"}, {"camera.pitch", "0"}, {"post", "[]"}};

/// A rendered frame as numbers from 0 to 1.
struct Frame {
  ivec2 size;
  int channels;
  std::vector<float> values;

  float at(int x, int y, int channel = 0) const { return values.at((y * size.x + x) * channels + channel); }

  vec3 color(int x, int y) const { return {at(x, y, 0), at(x, y, 1), at(x, y, 2)}; }

  double sum(Rect area, int channel = 0) const {
    double total = 0;
    for (int y = area.origin.y; y < area.end().y; ++y) {
      for (int x = area.origin.x; x < area.end().x; ++x) total += at(x, y, channel);
    }
    return total;
  }
  double mean(int channel = 0) const { return sum({{0, 0}, size}, channel) / (size.x * size.y); }

  /// Box-filtered to a whole fraction of the size.
  Frame shrunk(int factor) const {
    Frame small{size / factor, channels};
    for (int i = 0; i < small.size.x * small.size.y * channels; ++i) {
      const ivec2 pixel(i / channels % small.size.x, i / channels / small.size.x);
      small.values.push_back(sum({pixel * factor, ivec2(factor)}, i % channels) / (factor * factor));
    }
    return small;
  }
};

/// In levels of 255.
inline double largestDifference(const Frame& a, const Frame& b) {
  float largest = 0;
  for (size_t i = 0; i < a.values.size(); ++i) largest = std::max(largest, std::abs(a.values[i] - b.values.at(i)));
  return 255 * largest;
}

inline double psnr(const Frame& a, const Frame& b) {
  double squares = 0;
  for (size_t i = 0; i < a.values.size(); ++i) squares += std::pow(a.values[i] - b.values.at(i), 2);
  return -10 * std::log10(squares / static_cast<double>(a.values.size()));
}

/// Renders surfaces that a test builds. Its lens sees y from -1 to 1, and depth is z.
class Studio {
 public:
  Lens lens{.position = {0, 0, 2}, .near = 1, .far = 2, .height = 2};
  Pose pose;
  Overlay overlay;
  std::shared_ptr<const DepthMap> depthMap;

  /// A rectangle facing the lens, whose z runs from that of `lower` at its left to that of `upper` at its right.
  Surface& addQuad(vec3 lower, vec3 upper) {
    return add({.indices = {0, 1, 2, 0, 2, 3},
                .positions = {lower, {upper.x, lower.y, upper.z}, upper, {lower.x, upper.y, lower.z}},
                .uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}}});
  }

  Surface& add(Surface surface) {
    pose.push_back({&surfaces_.emplace_back(std::move(surface))});
    return surfaces_.back();
  }

  Frame render(ivec2 size, const Keys& keys, PixelFormat format = PixelFormat::Rgb8, double time = 0) const {
    static Renderer renderer("auto");
    const Scene scene = loadScene({}, keys);
    renderer.start(
        scene, [&](double at) { return Shot{&scene, size, {at}, pose, lens, overlay, depthMap}; }, format);
    renderer.begin(time);
    Picture picture;
    renderer.draw(0, size.y, picture);

    const int bytes = isPrecise(format) ? 2 : 1;
    Frame frame{size, bytesPerPixel(format) / bytes};
    for (int y = 0; y < size.y; ++y) {
      const uint8_t* sample = &picture.bytes[y * picture.stride];
      for (int i = 0; i < size.x * frame.channels; ++i, sample += bytes) {
        frame.values.push_back(bytes == 2 ? (sample[0] * 256 + sample[1]) / 65535.F : sample[0] / 255.F);
      }
    }
    return frame;
  }

  Frame depth(ivec2 size, const Keys& keys = {}) const {
    return render(size, Keys{{"look", "depth"}} + keys, PixelFormat::Grey16);
  }

 private:
  std::deque<Surface> surfaces_;
};

/// A frame of one colour, after the passes.
inline Frame flat(const std::string& color, const std::string& passes, ivec2 size = {16, 16}, double time = 0) {
  return Studio().render(size, {{"lines.width", "0"}, {"background", color}, {"post", passes}}, PixelFormat::Rgb16,
                         time);
}

}  // namespace depthline
