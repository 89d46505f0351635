#include "media/video_encoder.hpp"

extern "C" {
#include <libavutil/cpu.h>
#include <libavutil/opt.h>
}

#include <algorithm>

#include "core/text.hpp"
#include "media/encoders.hpp"
#include "media/video_frame.hpp"

namespace depthline {
namespace {

using Options = std::map<std::string, std::string>;

constexpr int mostThreads = 16;
constexpr int videoOption = AV_OPT_FLAG_ENCODING_PARAM | AV_OPT_FLAG_VIDEO_PARAM;

void requireOneOf(std::string_view key, std::string_view value, const std::vector<std::string>& choices) {
  if (std::ranges::find(choices, lowerCase(value)) != choices.end()) return;
  throw InputError("{} is \"{}\", but must be one of {}", key, value, listed(choices));
}

/// x264 would report a wrong one of these straight to stderr.
void checkX264Choice(const std::string& key, const std::string& value) {
  if (key == "profile") {
    requireOneOf(key, value, {"baseline", "main", "high", "high10", "high422", "high444"});
  } else if (key == "tune") {
    for (const std::string_view tune : split(value, ',')) {
      requireOneOf(key, tune,
                   {"film", "animation", "grain", "stillimage", "psnr", "ssim", "fastdecode", "zerolatency"});
    }
  }
}

void addQuality(Options& options, const Encoder::Quality& quality, std::optional<double> wanted) {
  const bool ownRateControl = options.contains("b") || options.contains("qp");
  if (wanted && ownRateControl) throw InputError("crf cannot go with the encoder option b or qp; leave one out");
  const double crf = wanted.value_or(quality.usual);
  if (!(crf >= 0 && crf <= quality.worst)) throw InputError("crf is {}, but must be from 0 to {}", crf, quality.worst);
  if (!ownRateControl) options.try_emplace(quality.option, fmt::format("{}", crf));
}

/// The user's raw options over the named ones, over our defaults.
Options mergedOptions(const Encoder& kind, const EncoderOptions& user) {
  Options options = user.raw;
  if (!kind.preset.option.empty()) {
    const std::string preset = user.preset.empty() ? kind.preset.usual : lowerCase(user.preset);
    // The encoders would report a wrong one straight to stderr.
    requireOneOf("preset", options.try_emplace(kind.preset.option, preset).first->second, kind.preset.choices);
  }
  if (!kind.crf.option.empty()) addQuality(options, kind.crf, user.crf);
  options.insert(kind.options.begin(), kind.options.end());

  // x264 would take 1.5 threads a core. On two cores, doing without saves memory and changes no setting of quality.
  options.try_emplace("threads", std::to_string(std::min(av_cpu_count(), mostThreads)));
  if (const auto& [key, ours] = kind.parameters; !key.empty()) {
    std::string& parameters = options[key];
    parameters.insert(0, parameters.empty() ? ours : ours + ":");
  }
  return options;
}

void suitToSmallFrames(Options& options, const Encoder& kind, const OutputPlan& plan) {
  constexpr int small = 64;
  // Level 3 cuts a frame into slices, and loses the pixels of one that is too small for that.
  if (kind.name == "ffv1" && std::min(plan.width, plan.height) < small) options["level"].assign("1");
  // In x265 3.5 this writes past the end of a buffer when the frame is narrow.
  if (kind.name == "libx265" && plan.width < small) options["x265-params"] += ":cutree=0";
}

std::vector<std::string> optionNames(const AVCodecContext& encoder) {
  std::vector<std::string> names;
  for (const void* holder : std::initializer_list<const void*>{encoder.priv_data, &encoder}) {
    for (const AVOption* option = nullptr; (option = av_opt_next(holder, option)) != nullptr;) {
      const bool usable = (option->flags & videoOption) == videoOption && option->type != AV_OPT_TYPE_CONST;
      if (usable) names.emplace_back(option->name);
    }
  }
  return names;
}

void setOptions(AVCodecContext& encoder, const Options& options) {
  const std::vector<std::string> known = optionNames(encoder);
  for (const auto& [key, value] : options) {
    if (std::ranges::find(known, key) == known.end()) {
      throw InputError("{} has no option \"{}\"; the nearest is \"{}\"", encoder.codec->name, key, nearest(key, known));
    }
    if (std::string_view(encoder.codec->name) == "libx264") checkX264Choice(key, value);
    const int status = av_opt_set(&encoder, key.c_str(), value.c_str(), AV_OPT_SEARCH_CHILDREN);
    if (status < 0) throw InputError("encoder option {} cannot be \"{}\": {}", key, value, libav::describe(status));
  }
}

AVPixelFormat pixelFormatFor(const Encoder& kind, PixelFormat format) {
  if (kind.codec == "gif") return AV_PIX_FMT_PAL8;
  if (format == PixelFormat::Nv12 && (kind.hardware || kind.name == "libx264")) return AV_PIX_FMT_NV12;
  if (kind.hardware) throw InputError("{} takes 8 bits; leave out output.bits, or use {}", kind.name, kind.codec);
  return planarFormatOf(format);
}

void describeFrames(AVCodecContext& encoder, const OutputPlan& plan) {
  encoder.width = plan.width;
  encoder.height = plan.height;
  encoder.sample_aspect_ratio = {1, 1};
  av_reduce(&encoder.framerate.num, &encoder.framerate.den, plan.rate.frames, plan.rate.seconds, INT_MAX);
  encoder.time_base = av_inv_q(encoder.framerate);
  if (!layoutOf(plan.format).yuv()) {
    encoder.color_range = AVCOL_RANGE_JPEG;
    if (plan.content == Content::Depth) return;
    encoder.colorspace = AVCOL_SPC_RGB;
    encoder.color_primaries = AVCOL_PRI_BT709;
    encoder.color_trc = AVCOL_TRC_IEC61966_2_1;
    return;
  }
  encoder.colorspace = AVCOL_SPC_BT709;
  encoder.color_primaries = AVCOL_PRI_BT709;
  encoder.color_trc = AVCOL_TRC_BT709;
  encoder.color_range = AVCOL_RANGE_MPEG;
  encoder.chroma_sample_location = AVCHROMA_LOC_CENTER;
}

/// A parameter that x264 or x265 does not know, or cannot honour, gets only a warning.
bool droppedAnOption(const std::string& log) {
  constexpr std::string_view signs[] = {"Error parsing option", "ignored", "Unknown option", "Invalid value"};
  return std::ranges::any_of(signs, [&](std::string_view sign) { return log.find(sign) != std::string::npos; });
}

libav::Codec open(const Encoder& kind, const OutputPlan& plan) {
  libav::resetLog();
  const AVCodec* codec = avcodec_find_encoder_by_name(kind.name.c_str());
  if (codec == nullptr) {
    throw MachineError("this build of libavcodec has no {}; `depthline devices` lists the usable encoders", kind.name);
  }
  libav::Codec encoder(libav::allocated(avcodec_alloc_context3(codec)));
  encoder->pix_fmt = pixelFormatFor(kind, plan.format);
  describeFrames(*encoder, plan);
  Options options = mergedOptions(kind, plan.encoder);
  suitToSmallFrames(options, kind, plan);
  setOptions(*encoder, options);
  encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  const int status = avcodec_open2(encoder.get(), codec, nullptr);
  if (status < 0 && kind.hardware) {
    throw MachineError(
        "the hardware encoder {} is absent, or refuses these settings: {}. `depthline devices` lists the usable "
        "encoders; output.codec={} needs no hardware",
        kind.name, libav::describe(status), kind.codec);
  }
  if (status < 0) throw InputError("{} refuses its settings: {}", kind.name, libav::describe(status));
  if (droppedAnOption(libav::logged())) throw InputError("{} refuses an option: {}", kind.name, libav::logged());
  return encoder;
}

bool isUsable(const Encoder& kind) try {
  if (!kind.hardware) return avcodec_find_encoder_by_name(kind.name.c_str()) != nullptr;
  return open(kind, planOutput({"trial.mp4", Content::Colour, 640, 360}, {})) != nullptr;
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace

std::vector<std::string> usableEncoders() {
  std::vector<std::string> names;
  for (const Encoder& kind : encoders()) {
    if (std::ranges::count(names, kind.name) == 0 && isUsable(kind)) names.push_back(kind.name);
  }
  return names;
}

libav::Codec openVideoEncoder(const OutputPlan& plan) {
  return open(*findEncoder(plan.encoder.codec.empty() ? plan.codec->name : plan.encoder.codec), plan);
}

}  // namespace depthline
