#include "captions/image_sprite.hpp"

#include <algorithm>
#include <cmath>

namespace depthline {
namespace {

/// The share that each of a row of source pixels has in one pixel of the frame.
struct Taps {
  int first = 0;
  std::vector<float> weights;
};

double catmullRom(double distance) {
  const double d = std::abs(distance);
  return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : d < 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;
}

/// Along one axis, where `count` source pixels cover `length` pixels of the frame from `start`.
Taps tapsAt(int pixel, double start, double length, int count) {
  const double step = count / length;
  const double stretch = std::max(1.0, step);
  const double centre = std::clamp((pixel + 0.5 - start) * step - 0.5, 0.0, count - 1.0);
  Taps taps{std::max(0, static_cast<int>(std::ceil(centre - 2 * stretch)))};
  double sum = 0;
  for (int i = taps.first; i < count && i < centre + 2 * stretch; ++i) {
    sum += taps.weights.emplace_back(catmullRom((i - centre) / stretch));
  }
  const double covered = std::min(pixel + 1.0, start + length) - std::max<double>(pixel, start);
  for (float& weight : taps.weights) weight *= static_cast<float>(covered / sum);
  return taps;
}

/// One premultiplied row at the image's own width.
void blendRows(const Image& image, const Taps& rows, std::vector<vec4>& blend) {
  blend.assign(image.width, vec4(0));
  const uint8_t* source = &image.rgba[size_t{4} * image.width * rows.first];
  for (const float weight : rows.weights) {
    for (vec4& sum : blend) {
      sum += vec4(source[0], source[1], source[2], 255) * (weight * static_cast<float>(source[3]) / 255);
      source += 4;
    }
  }
}

}  // namespace

Sprite spriteOf(const Image& image, float height, const Place& place, ivec2 frame) {
  const vec2 box = vec2(static_cast<double>(image.width) / image.height, 1) * height * referenceHeight;
  const float scale = static_cast<float>(frame.y) / referenceHeight;
  // In steps that no eye can see, lest a rounding error add a row.
  const auto inPixels = [&](vec2 lengths) { return glm::round(lengths * scale * 256.0F) / 256.0F; };
  const vec2 corner = inPixels(place.cornerOf(box, referenceSize(frame)));
  const vec2 size = glm::max(inPixels(box), 1.0F / 256);
  const auto inFrame = [&](vec2 point) { return ivec2(glm::clamp(point, vec2(0), vec2(frame))); };
  Sprite sprite{inFrame(glm::floor(corner))};
  sprite.size = inFrame(glm::ceil(corner + size)) - sprite.origin;
  sprite.rgba.reserve(size_t{4} * sprite.size.x * sprite.size.y);

  std::vector<Taps> columns(sprite.size.x);
  for (int x = 0; x < sprite.size.x; ++x) columns[x] = tapsAt(sprite.origin.x + x, corner.x, size.x, image.width);
  std::vector<vec4> row;
  for (int y = 0; y < sprite.size.y; ++y) {
    blendRows(image, tapsAt(sprite.origin.y + y, corner.y, size.y, image.height), row);
    for (const Taps& taps : columns) {
      vec4 sum(0.5F);
      for (size_t i = 0; i < taps.weights.size(); ++i) sum += row[taps.first + i] * taps.weights[i];
      const ivec4 pixel = glm::clamp(sum, 0.0F, std::clamp(sum.a, 0.0F, 255.0F));
      for (int c = 0; c < 4; ++c) sprite.rgba.push_back(pixel[c]);
    }
  }
  return sprite;
}

}  // namespace depthline
