#include "scene/passes.hpp"

#include <algorithm>

#include "scene/shader_table.hpp"

namespace depthline {
namespace {

using namespace declare;

constexpr int deepestLayer = 2;

float heightsOf(const Setting& pixels, const Occasion& occasion) {
  return pixels.vector(occasion.moment).x / nominalHeight;
}

vec2 blurReach(const Setting& pass, const Occasion& occasion) { return vec2(heightsOf(pass["radius"], occasion)); }

/// A Gaussian of this width is close to the mean of a cell.
vec2 cellReach(const Setting& pass, const Occasion& occasion) { return vec2(0.3F * heightsOf(pass["size"], occasion)); }

vec2 fringeReach(const Setting& pass, const Occasion& occasion) {
  return glm::normalize(vec2(occasion.aspect, 1)) * heightsOf(pass["amount"], occasion);
}

/// A burst has one strong frame, and weak ones for a fifth of the time to the next.
vec2 glitchReach(const Setting& pass, const Occasion& occasion) {
  const auto [time, loudness, seed] = occasion.moment;
  const double every = pass["every"].number();
  const auto startOf = [&, from = seed](int64_t burst) {
    return every * (static_cast<double>(burst) + 0.5 + randomAt(from, burst) / 3);
  };
  auto burst = static_cast<int64_t>(time / every);
  if (startOf(burst) > time) --burst;
  const double since = time - startOf(burst);
  const bool strong = pass["wild"].flag() || (burst >= 0 && since < occasion.rate.timeOf(1));
  const bool weak = burst >= 0 && since < (startOf(burst + 1) - startOf(burst)) / 5;
  return vec2(0.14F, 0.02F) * pass["amount"].vector(occasion.moment).x * (strong ? 1 : weak ? 0.3F : 0);
}

// clang-format off
Parameter amount(Words fallback, Range range, Words help) { return number("amount", fallback, range, help).moving(); }

Parameter shift(Words key) { return vector(3, key, "[0, 0, 0]", {-1, 1}, "Red, green and blue to add there.").moving(); }

const std::vector<PassKind>& passes() {
  static const std::vector<PassKind> all{
      {Reads::Glow, group("bloom", "Bright parts glow. The values mean what they do in three.js's UnrealBloomPass.", {
          number("strength", "0.2", {0, 10}, "How much glow is added.").moving(),
          number("radius", "0.4", unit, "Moves weight from the narrow glows to the wide ones.").moving(),
          number("threshold", "0.3", {0, 10}, "The luminance above which a pixel glows.").moving(),
      })},
      {Reads::Nearby, group("glitch", "Bursts of shifted bands and blocks, split colours and snow. Frame 0 is clean.", {
          amount("1", {0, 4}, "How far things jump."),
          number("every", "3", {0.1, 3600}, "Seconds between bursts, give or take a third."),
          flag("wild", "false", "Never rests."),
          number("snow", "0.15", unit, "Noise in a burst.").moving(),
      }), glitchReach},
      {Reads::Pixel, group("luminosity", "Grey, by Rec. 709's weights.", {
          amount("1", unit, "0 changes nothing."),
      })},
      {Reads::Pixel, group("contrast", "(c - 0.5) x amount + 0.5.", {
          amount("1", {0, 10}, "1 changes nothing."),
      })},
      {Reads::Pixel, group("brightness", "c x gain + amount.", {
          amount("0", {-1, 1}, "Added."),
          number("gain", "1", {0, 100}, "Multiplied.").moving(),
      })},
      {Reads::Pixel, group("saturation", "Moves colours from or towards their grey.", {
          amount("1", {0, 10}, "0 is grey, and 1 changes nothing."),
      })},
      {Reads::Pixel, group("hue", "Turns colours around the axis of greys.", {
          number("angle", "0", {-36000, 36000}, "Degrees; 120 turns red to green.").moving(),
      })},
      {Reads::Pixel, group("temperature", "White balance. Greys keep their luminance.", {
          amount("0", {-1, 1}, "From cold and blue to warm and orange."),
          number("tint", "0", {-1, 1}, "From green to magenta.").moving(),
      })},
      {Reads::Pixel, group("color_balance", "Tints dark, middle and light tones apart.", {
          shift("shadows"), shift("midtones"), shift("highlights"),
      })},
      {Reads::Pixel, group("levels", "Stretches a range of values, and cuts off what is below it.", {
          vector(2, "from", "[0, 1]", {-10, 10}, "The values that become black and white.").moving(),
          number("gamma", "1", {0.1, 10}, "Above 1 lightens the middle.").moving(),
          vector(2, "to", "[0, 1]", {-10, 10}, "What black and white then become.").moving(),
      })},
      {Reads::Table, group("lut", "A colour grade from another program.", {
          file("path", "A .cube file: 1D, 3D or both.").needed(),
          amount("1", unit, "0 changes nothing."),
      })},
      {Reads::Blurred, group("blur", "A Gaussian blur.", {
          number("radius", "6", {0, 500}, "Its sigma, in pixels at 1080 high.").moving(),
      }), blurReach},
      {Reads::Pixel, group("grain", "Film grain, new in each frame.", {
          amount("0.08", unit, "The most that a value changes."),
          number("size", "1.5", {0.1, 100}, "Pixels at 1080 high.").moving(),
      })},
      {Reads::Pixel, group("vignette", "Darkens towards the corners.", {
          amount("0.5", {0, 4}, "The share of light that the corners lose."),
      })},
      {Reads::Nearby, group("chromatic_aberration", "Red spreads outwards and blue inwards, as through a cheap lens.", {
          amount("6", {0, 100}, "How far, in the corners, in pixels at 1080 high."),
      }), fringeReach},
      {Reads::Pixel, group("scanlines", "The dark rows of a cathode-ray tube.", {
          amount("0.5", unit, "The share of light that the darkest rows lose."),
          number("count", "270", {1, 4000}, "In the frame's height.").moving(),
          number("speed", "0", {-1000, 1000}, "Rows a second, downwards."),
      })},
      {Reads::Blurred, group("pixelate", "Squares of one colour.", {
          number("size", "20", {0, 1080}, "Pixels at 1080 high.").moving(),
      }), cellReach},
      {Reads::Blurred, group("halftone", "Dots whose size follows the picture.", {
          number("size", "12", {2, 500}, "From dot to dot, in pixels at 1080 high.").moving(),
          number("angle", "45", {-36000, 36000}, "Of the grid, in degrees.").moving(),
          choice("dots", "light", {"light", "ink"}, "Light on black, or ink on white."),
      }), cellReach},
      {Reads::Earlier, group("afterimage", "Bright things leave a trail, as in three.js's AfterimagePass.", {
          number("damp", "0.96", {0, 0.99}, "The share left after one frame. A trail ends where it has faded to 0.1 of white."),
      })},
      {Reads::Pixel, group("tone_map", "Rolls values above 1 off, so that they do not clip.", {
          choice("curve", "aces", {"aces", "reinhard", "soft"}, "Filmic; x / (1 + x); or unchanged up to the middle."),
          number("exposure", "1", {0, 100}, "Multiplies the light first.").moving(),
      })},
      {Reads::Subframes, group("motion_blur", "The mean of all before it over the time that a shutter is open.", {
          integer("samples", "8", {1, 256}, "Sub-frames. Each costs a frame."),
          number("shutter", "0.5", {0, 8}, "In frames, centred on the frame's time.").moving(),
      })},
      {Reads::Anything, group("shader", "Your own GLSL.", withShader("A three.js ShaderPass fragment, or a Shadertoy mainImage."))},
      {Reads::Layer, group("layer", "Runs passes on a copy of the picture, and blends it back.", {
          choice("blend", "add", {"normal", "add", "screen", "multiply", "overlay", "lighten", "darken", "difference"},
                 "How the copy meets the picture."),
          number("opacity", "1", {0, 10}, "Of the copy.").moving(),
      })},
  };
  return all;
}
// clang-format on

Parameter tableWithLayers(int depth) {
  std::vector<Parameter> groups;
  for (const PassKind& pass : passes()) {
    if (pass.reads == Reads::Layer && depth == 0) continue;
    groups.push_back(pass.parameters);
    if (pass.reads != Reads::Layer) continue;
    groups.back().members.push_back(list("passes", "[]", {0, 20}, "As in `post`.", tableWithLayers(depth - 1)));
  }
  return variant(std::move(groups));
}

}  // namespace

const PassKind& kindOf(const Setting& pass) {
  return *std::ranges::find_if(passes(), [&](const PassKind& kind) { return kind.parameters.key == pass.text; });
}

Parameter passTable() { return tableWithLayers(deepestLayer); }

}  // namespace depthline
