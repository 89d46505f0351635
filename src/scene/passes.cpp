#include "scene/passes.hpp"

#include <algorithm>

namespace depthline {
namespace {

using namespace declare;

struct Pass {
  Reads reads;
  Parameter parameters;
};

// clang-format off
const std::vector<Pass>& passes() {
  static const std::vector<Pass> all{
      {Reads::Reduced, group("bloom", "Bright parts glow. The values mean what they do in three.js's UnrealBloomPass.", {
          number("strength", "0.2", {0, 10}, "How much glow is added.").moving(),
          number("radius", "0.4", unit, "Moves weight from the narrow glows to the wide ones.").moving(),
          number("threshold", "0.3", {0, 10}, "The luminance above which a pixel glows.").moving(),
      })},
      {Reads::Pixel, group("contrast", "(c - 0.5) x amount + 0.5.", {
          number("amount", "1", {0, 10}, "1 changes nothing.").moving(),
      })},
      {Reads::Pixel, group("vignette", "Darkens towards the corners.", {
          number("amount", "0.5", {0, 4}, "The share of light that the corners lose.").moving(),
      })},
  };
  return all;
}
// clang-format on

}  // namespace

Parameter passTable() {
  std::vector<Parameter> groups;
  for (const Pass& pass : passes()) groups.push_back(pass.parameters);
  return variant(std::move(groups));
}

Reads readsOf(std::string_view type) {
  return std::ranges::find_if(passes(), [&](const Pass& pass) { return pass.parameters.key == type; })->reads;
}

}  // namespace depthline
