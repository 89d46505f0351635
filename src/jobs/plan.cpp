#include "jobs/plan.hpp"

#include "plot/svg.hpp"
#include "render/background.hpp"

namespace depthline {
namespace {

Content contentOf(const Scene& scene) {
  if (scene["look"].text == "depth") return Content::Depth;
  return isTransparent(scene) ? Content::ColourAndAlpha : Content::Colour;
}

OutputRequest outputOf(const Scene& scene, const Path& path) {
  const Setting& output = scene["output"];
  EncoderOptions encoder{.codec = output["codec"].text, .preset = output["preset"].text};
  if (output["crf"]) encoder.crf = output["crf"].number();
  for (const Setting& option : output["options"].items) encoder.raw[option.key] = option.text;
  if (output["bits"]) encoder.bits = output["bits"].integer();
  encoder.jpegQuality = output["quality"].integer();
  return {path, contentOf(scene), output["width"].integer(), output["height"].integer(), output["fps"].rate(), encoder};
}

}  // namespace

OutputPlan planOf(const Scene& scene, const Path& path, const Notify& notify) {
  OutputPlan plan = planOutput(outputOf(scene, path), notify);
  if (plan.isPlot()) checkPlot(scene, notify);
  return plan;
}

}  // namespace depthline
