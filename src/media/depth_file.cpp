#include "media/depth_file.hpp"

#include "media/cut_off.hpp"
#include "media/video_reader.hpp"

namespace depthline {
namespace {

/// What a file holds is judged from a few frames spread over it, and the range of its distances from more.
constexpr int framesForKind = 5;
constexpr int framesForRange = 33;

/// Renderers write a huge distance or infinity where there is nothing, and sensors 0.
bool isDistance(float value) { return value > 0 && value < 1e9F; }

/// Depth is smooth between its edges, and a photograph is not.
bool isTextured(const DepthMap& map) {
  constexpr float leastBump = 0.02F;
  constexpr double leastShare = 0.15;
  const size_t step = std::max(1, map.size.x / 512);
  const std::vector<float>& values = map.values;
  double bumps = 0;
  for (size_t i = step; i + step < values.size(); ++i) {
    bumps += std::abs(2 * values[i] - values[i - step] - values[i + step]) > leastBump ? 1 : 0;
  }
  return bumps > leastShare * static_cast<double>(values.size());
}

void checkDeclaredSize(const Decoder& decoder) {
  checkDepthSize(decoder.stream().codecpar->width, decoder.stream().codecpar->height);
}

bool isExr(const Path& path) { return extensionOf(path) == ".exr"; }

}  // namespace

DepthFile::DepthFile(const Path& path, DepthValues values, Rate rate, const Notify& notify)
    : path_(path), values_(values), rate_(rate) {
  if (std::error_code absent; !std::filesystem::exists(path, absent)) pattern_ = findFramePattern(path);
  if (pattern_) {
    listSequence(*pattern_);
    duration_ = rate.timeOf(count_);
  } else if (!isExr(path)) {
    checkDeclaredSize(Decoder(path, AVMEDIA_TYPE_VIDEO));
    video_ = std::make_unique<VideoReader>(path);
    duration_ = video_->duration();
    if (duration_ > 0) noteIfVideoIsCutOff(path, duration_, notify);
  }
  survey(notify);
}

DepthFile::~DepthFile() = default;

void DepthFile::listSequence(const FramePattern& pattern) {
  const std::map<int64_t, Path> files = pattern.existing();
  if (files.empty()) throw InputError("no file has a name like {}", path_.string());
  firstNumber_ = files.begin()->first;
  count_ = std::ssize(files);
  for (int64_t number = firstNumber_; number < firstNumber_ + count_; ++number) {
    if (!files.contains(number)) throw InputError("{} is missing from the sequence", pattern.pathOf(number).string());
  }
}

void DepthFile::survey(const Notify& notify) {
  vec2 range(INFINITY, 0);
  int pictures = 0;
  int frames = 1;
  bool deep = false;
  bool floats = false;
  for (int i = 0; i < frames; ++i) {
    DepthFrame frame = read(startOf(duration_ * i / std::max(frames - 1, 1)));
    if (frame.distances && values_ == DepthValues::Auto) values_ = DepthValues::Distance;
    if (duration_ > 0) frames = values_ == DepthValues::Distance ? framesForRange : framesForKind;
    for (const float value : frame.map.values) {
      if (isDistance(value)) range = {std::min(range.x, value), std::max(range.y, value)};
    }
    deep = frame.deep;
    floats = floats || (deep && range.y > 2);
    pictures += frame.coloured || (!deep && isTextured(frame.map)) ? 1 : 0;
    if (duration_ == 0) surveyed_ = std::move(frame);
  }

  if (values_ == DepthValues::Auto) {
    values_ = 3 * pictures >= frames ? DepthValues::Brightness : DepthValues::Nearness;
    if (deep && values_ == DepthValues::Nearness && range.y < 0.75F) {
      notify(
          fmt::format("depth.path: {} is dark, and is read as bright when near; if it holds distances, as from a "
                      "Kinect, set depth.values to \"distance\"",
                      path_.filename().string()));
    }
  }
  if (values_ == DepthValues::Distance) {
    ends_ = {range.x < range.y ? range.y : 2 * range.x, range.x};
  } else if (floats) {
    ends_ = {0, range.y};
  }
}

double DepthFile::startOf(double time) {
  if (video_) return video_->at(time).time;
  return rate_.timeOf(std::clamp<int64_t>(static_cast<int64_t>(time / rate_.timeOf(1) + Rate::slack), 0, count_ - 1));
}

DepthFrame DepthFile::read(double start) {
  if (video_) {
    const AVFrame& frame = *video_->at(start).frame;
    return brightnessOf(frame, video_->decoder());
  }
  const Path path = pattern_ ? pattern_->pathOf(firstNumber_ + std::llround(start / rate_.timeOf(1))) : path_;
  if (isExr(path)) return readExrDepth(path);
  Decoder decoder(path, AVMEDIA_TYPE_VIDEO);
  checkDeclaredSize(decoder);
  return brightnessOf(*decoder.next(), decoder);
}

std::shared_ptr<const DepthMap> DepthFile::at(double time) {
  const double start = startOf(time);
  if (shown_ && start == shownStart_) return shown_;
  DepthMap map = surveyed_ ? std::move(surveyed_->map) : read(start).map;
  surveyed_.reset();
  map.photograph = values_ == DepthValues::Brightness;
  const float scale = 1 / (ends_.y - ends_.x);
  for (float& value : map.values) value = isDistance(value) ? std::clamp((value - ends_.x) * scale, 0.F, 1.F) : 0;
  shown_ = std::make_shared<const DepthMap>(std::move(map));
  shownStart_ = start;
  return shown_;
}

}  // namespace depthline
