#include "media/output.hpp"

#include <algorithm>
#include <cassert>

#include "core/text.hpp"
#include "media/encoders.hpp"
#include "media/frame_pattern.hpp"

namespace depthline {
namespace {

constexpr std::string_view alphaAdvice = ".webm (vp9), .mov (prores4444), .mkv (ffv1) or .png would do";

bool holdsAlpha(std::string_view codec) { return codecNamed(codec).packings[0].colourAndAlpha.has_value(); }

const Codec& codecFor(const OutputRequest& request, const FileFormat& file) {
  const bool alpha = request.content == Content::ColourAndAlpha;
  if (request.encoder.codec.empty()) {
    const auto found = alpha ? std::ranges::find_if(file.codecs, holdsAlpha) : file.codecs.begin();
    if (found == file.codecs.end()) throw InputError("{} cannot hold transparency; {}", file.extension, alphaAdvice);
    return codecNamed(*found);
  }
  const Encoder* encoder = findEncoder(request.encoder.codec);
  if (encoder == nullptr || std::ranges::count(file.codecs, encoder->codec) == 0) {
    throw InputError("output.codec is \"{}\", but {} takes {}, or one of their encoders from `depthline devices`",
                     request.encoder.codec, file.extension, listed({file.codecs.begin(), file.codecs.end()}));
  }
  if (alpha && !holdsAlpha(encoder->codec)) {
    throw InputError("{} cannot hold transparency; {}", encoder->codec, alphaAdvice);
  }
  return codecNamed(encoder->codec);
}

PixelFormat packingFor(const OutputRequest& request, const Codec& codec) {
  std::vector<Packing> packings = codec.packings;
  if (request.content == Content::Depth && packings.back().depth) std::ranges::reverse(packings);
  std::vector<std::string> choices;
  const bool alpha = request.content == Content::ColourAndAlpha;
  for (const Packing& packing : packings) {
    const PixelFormat opaque =
        request.content == Content::Depth ? packing.depth.value_or(packing.colour) : packing.colour;
    const std::optional<PixelFormat> format = alpha ? packing.colourAndAlpha : opaque;
    if (!format) continue;
    if (request.encoder.bits.value_or(packing.bits) == packing.bits) return *format;
    choices.push_back(std::to_string(packing.bits));
  }
  throw InputError("output.bits is {}, but {}{} takes {}", request.encoder.bits.value_or(0), codec.name,
                   alpha ? " with transparency" : "", listed(choices));
}

void fitSize(OutputPlan& plan, const Notify& notify) {
  const Codec& codec = *plan.codec;
  const std::string asked = fmt::format("{}x{}", plan.width, plan.height);
  if (std::max(plan.width, plan.height) > codec.longestSide) {
    throw InputError("{} takes sides up to {} pixels, not {}; .png would do", codec.name, codec.longestSide, asked);
  }
  const bool even = layoutOf(plan.format).yuv();
  for (int* side : {&plan.width, &plan.height}) *side = std::max(*side + (even ? *side % 2 : 0), codec.shortestSide);
  const std::string fitted = fmt::format("{}x{}", plan.width, plan.height);
  if (fitted == asked) return;
  const std::string least = codec.shortestSide > 1 ? fmt::format(" of {0}x{0} or more", codec.shortestSide) : "";
  notify(fmt::format("{} needs an even size{}, so {} becomes {}", codec.name, least, asked, fitted));
}

void reportUnused(const OutputPlan& plan, const Notify& notify) {
  const Encoder* encoder = findEncoder(plan.codec->name);
  if (encoder != nullptr && encoder->crf.option.empty() && (plan.encoder.crf || !plan.encoder.preset.empty())) {
    notify(fmt::format("{} has no use for output.crf or output.preset", plan.codec->name));
  }
}

void checkRate(const OutputPlan& plan) {
  // Viewers show a frame whose delay is one hundredth of a second for ten.
  constexpr int64_t fastestGif = 50;
  if (plan.codec->name == "gif" && plan.rate.frames > fastestGif * plan.rate.seconds) {
    throw InputError("GIF cannot play {:.4g} frames a second; --fps {} or less would do", 1 / plan.rate.timeOf(1),
                     fastestGif);
  }
}

OutputKind kindOf(const FileFormat& format, const Path& path) {
  if (format.video) return OutputKind::Video;
  return findFramePattern(path) ? OutputKind::Sequence : OutputKind::Still;
}

}  // namespace

const FileFormat& fileFormatOf(const Path& path) {
  const std::string extension = path == "-" ? ".y4m" : extensionOf(path);
  std::vector<std::string> extensions;
  for (const FileFormat& format : fileFormats()) {
    if (format.extension == extension) return format;
    extensions.emplace_back(format.extension);
  }
  throw InputError("{}: the extension picks the format, and must be one of {}", path.string(), listed(extensions));
}

OutputPlan planOutput(const OutputRequest& request, const Notify& notify) {
  assert(request.width > 0 && request.height > 0);
  const FileFormat& file = fileFormatOf(request.path);
  OutputPlan plan{request, kindOf(file, request.path)};
  plan.file = &file;
  if (file.codecs.size() == 1)
    plan.encoder = {.bits = request.encoder.bits, .jpegQuality = request.encoder.jpegQuality};
  withContext(request.toStandardOutput() ? "standard output" : request.path.string(), [&] {
    plan.codec = &codecFor(plan, file);
    plan.format = packingFor(request, *plan.codec);
    checkRate(plan);
    fitSize(plan, notify);
  });
  reportUnused(plan, notify);
  return plan;
}

}  // namespace depthline
