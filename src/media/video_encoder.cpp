#include "media/video_encoder.hpp"

extern "C" {
#include <libavutil/cpu.h>
#include <libavutil/opt.h>
}

#include <algorithm>

#include "core/text.hpp"

namespace depthline {
namespace {

using Options = std::map<std::string, std::string>;

constexpr double defaultCrf = 18;
constexpr double highestCrf = 51;
constexpr int longestSide = 16384;
constexpr int mostThreads = 16;
constexpr int videoOption = AV_OPT_FLAG_ENCODING_PARAM | AV_OPT_FLAG_VIDEO_PARAM;

void requireOneOf(std::string_view key, std::string_view value, const std::vector<std::string>& choices) {
  if (std::ranges::find(choices, lowerCase(value)) != choices.end()) return;
  throw InputError("{} is \"{}\", but must be one of {}", key, value, listed(choices));
}

/// x264 would report a wrong one of these straight to stderr.
void checkNamedChoice(const std::string& key, const std::string& value) {
  if (key == "preset") {
    requireOneOf(
        key, value,
        {"ultrafast", "superfast", "veryfast", "faster", "fast", "medium", "slow", "slower", "veryslow", "placebo"});
  } else if (key == "profile") {
    requireOneOf(key, value, {"baseline", "main", "high", "high10", "high422", "high444"});
  } else if (key == "tune") {
    for (const std::string_view tune : split(value, ',')) {
      requireOneOf(key, tune,
                   {"film", "animation", "grain", "stillimage", "psnr", "ssim", "fastdecode", "zerolatency"});
    }
  }
}

/// The user's raw options over the named ones, over our defaults.
Options mergedOptions(const EncoderOptions& user) {
  Options options = user.raw;
  options.try_emplace("preset", user.preset.empty() ? "veryfast" : user.preset);

  const bool ownRateControl = options.contains("b") || options.contains("qp");
  if (user.crf && ownRateControl) throw InputError("crf cannot go with the encoder option b or qp; leave one out");
  const double crf = user.crf.value_or(defaultCrf);
  if (!(crf >= 0 && crf <= highestCrf)) throw InputError("crf is {}, but must be from 0 to {}", crf, highestCrf);
  if (!ownRateControl) options.try_emplace("crf", fmt::format("{}", crf));

  // x264 would take 1.5 threads a core, and more frames for a lookahead thread that ours makes needless. On two cores,
  // doing without saves about 50 MB at 1080p and changes no setting of quality.
  options.try_emplace("threads", std::to_string(std::min(av_cpu_count(), mostThreads)));
  std::string& parameters = options["x264-params"];
  parameters.insert(0, parameters.empty() ? "sync-lookahead=0" : "sync-lookahead=0:");
  return options;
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
    checkNamedChoice(key, value);
    const int status = av_opt_set(&encoder, key.c_str(), value.c_str(), AV_OPT_SEARCH_CHILDREN);
    if (status < 0) throw InputError("encoder option {} cannot be \"{}\": {}", key, value, libav::describe(status));
  }
}

void describeFrames(AVCodecContext& encoder, const OutputPlan& plan) {
  encoder.width = plan.width;
  encoder.height = plan.height;
  encoder.sample_aspect_ratio = {1, 1};
  av_reduce(&encoder.framerate.num, &encoder.framerate.den, plan.rate.frames, plan.rate.seconds, INT_MAX);
  encoder.time_base = av_inv_q(encoder.framerate);
  encoder.pix_fmt = AV_PIX_FMT_NV12;
  encoder.colorspace = AVCOL_SPC_BT709;
  encoder.color_primaries = AVCOL_PRI_BT709;
  encoder.color_trc = AVCOL_TRC_BT709;
  encoder.color_range = AVCOL_RANGE_MPEG;
  encoder.chroma_sample_location = AVCHROMA_LOC_CENTER;
}

/// A parameter that x264 does not know, or cannot honour, gets only a warning.
bool droppedAnOption(const std::string& log) {
  return log.find("Error parsing option") != std::string::npos || log.find("ignored") != std::string::npos;
}

}  // namespace

std::vector<std::string> usableEncoders() {
  if (avcodec_find_encoder_by_name("libx264") == nullptr) return {};
  return {"libx264"};
}

libav::Codec openVideoEncoder(const OutputPlan& plan) {
  libav::resetLog();
  if (!plan.encoder.codec.empty()) requireOneOf("codec", plan.encoder.codec, {"h264", "libx264"});
  if (std::max(plan.width, plan.height) > longestSide) {
    throw InputError("H.264 takes sides up to {} pixels, not {}x{}; .png would do", longestSide, plan.width,
                     plan.height);
  }
  const AVCodec* codec = avcodec_find_encoder_by_name("libx264");
  if (codec == nullptr) throw MachineError("this build of libavcodec has no libx264, which H.264 needs");

  libav::Codec encoder(libav::allocated(avcodec_alloc_context3(codec)));
  describeFrames(*encoder, plan);
  setOptions(*encoder, mergedOptions(plan.encoder));
  encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  const int status = avcodec_open2(encoder.get(), codec, nullptr);
  if (status < 0) throw InputError("{} refuses its settings: {}", codec->name, libav::describe(status));
  if (droppedAnOption(libav::logged())) throw InputError("{} refuses an option: {}", codec->name, libav::logged());
  return encoder;
}

}  // namespace depthline
