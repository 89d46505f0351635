#include "media/join.hpp"

#include <algorithm>

#include "media/decoder.hpp"
#include "media/mix.hpp"
#include "media/part.hpp"
#include "media/side_tracks.hpp"

namespace depthline {
namespace {

struct Part : PartRecord {
  Path path;
  std::string header;  ///< What a decoder starts from
  bool sounds = false;

  int64_t endFrame() const { return firstFrame + frames; }
};

Part readPart(const Path& path) {
  const Decoder decoder(path, AVMEDIA_TYPE_VIDEO);
  const AVFormatContext& container = decoder.container();
  const AVDictionaryEntry* tag = av_dict_get(container.metadata, partTag, nullptr, 0);
  const auto record = tag != nullptr ? readPartRecord(tag->value) : std::nullopt;
  if (!record) throw InputError("{} is not a part of a video; `render --shard K/N` makes those", path.string());
  const AVCodecParameters& video = *decoder.stream().codecpar;
  const auto isSound = [](const AVStream* stream) { return stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO; };
  return {*record,
          path,
          {video.extradata, video.extradata + video.extradata_size},
          std::ranges::any_of(std::span(container.streams, container.nb_streams), isSound)};
}

void checkAlike(const Part& first, const Part& part) {
  const std::string both = first.path.string() + " and " + part.path.string();
  if (part.whole != first.whole) {
    throw InputError("{} are from different scenes; parts need the same settings, files and version of depthline",
                     both);
  }
  if (part.count != first.count) {
    throw InputError("{} are from different splits, into {} and {} parts", both, first.count, part.count);
  }
  if (part.header != first.header || part.sounds != first.sounds) {
    throw InputError("{} were encoded differently; render them with the same build of the encoder", both);
  }
}

std::vector<Part> readAllParts(const std::vector<Path>& paths) {
  std::vector<Part> parts;
  for (const Path& path : paths) {
    parts.push_back(readPart(path));
    checkAlike(parts.front(), parts.back());
  }
  std::ranges::stable_sort(parts, {}, &Part::index);
  const int count = parts.front().count;
  if (const auto twin = std::ranges::adjacent_find(parts, {}, &Part::index); twin != parts.end()) {
    throw InputError("part {}/{} is repeated: {} and {}", twin->index, count, twin->path.string(),
                     twin[1].path.string());
  }
  constexpr size_t mostNamed = 20;
  std::vector<std::string> missing;
  for (int index = 0; index < count && missing.size() < mostNamed; ++index) {
    if (std::ranges::count(parts, index, &Part::index) == 0) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (missing.empty()) return parts;
  throw InputError("found {} of {} parts; missing: {}", parts.size(), count, listed(missing));
}

/// The sound of each part in turn.
class JoinedSound : public AudioSource {
 public:
  explicit JoinedSound(std::span<const Part> parts) : parts_(parts) {}

  AudioFormat format() const override { return {}; }

  size_t read(std::span<float> samples) override {
    size_t filled = 0;
    while (filled < samples.size() && (left_ > 0 || openNext())) {
      const size_t count = std::min(samples.size() - filled, left_);
      if (sound_->read(samples.subspan(filled, count)) < count) {
        throw InputError("the sound of {} is cut off; copy or render it again", parts_[next_ - 1].path.string());
      }
      filled += count;
      left_ -= count;
    }
    return filled;
  }

 private:
  bool openNext() {
    if (next_ == parts_.size()) return false;
    const Part& part = parts_[next_++];
    sound_ = openAudio(part.path);
    left_ = format().channels *
            (sampleAt(part.endFrame(), part.rate, format()) - sampleAt(part.firstFrame, part.rate, format()));
    return true;
  }

  std::span<const Part> parts_;
  size_t next_ = 0;
  std::unique_ptr<AudioSource> sound_;
  size_t left_ = 0;  ///< Values of the open part
};

/// On the film's clock.
std::unique_ptr<AudioSource> soundOf(std::span<const Part> parts) {
  if (!parts[0].sounds) return nullptr;
  const auto start = static_cast<double>(sampleAt(parts[0].firstFrame, parts[0].rate, {}));
  return delayed(std::make_unique<JoinedSound>(parts), start / AudioFormat{}.rate);
}

/// Hands over each packet with its place in the order of showing and in that of decoding, among all parts.
void visitFrames(std::span<const Part> parts, const std::function<void(const AVPacket&, int64_t, int64_t)>& visit) {
  int64_t before = 0;
  for (const Part& part : parts) {
    Decoder decoder(part.path, AVMEDIA_TYPE_VIDEO);
    int64_t count = 0;
    for (const AVPacket* packet = nullptr; (packet = decoder.nextPacket()) != nullptr; ++count) {
      if ((packet->flags & AV_PKT_FLAG_CORRUPT) != 0) break;
      const int64_t shown =
          av_rescale_q(packet->pts, decoder.stream().time_base, {part.rate.seconds, part.rate.frames});
      visit(*packet, before + shown, before + count);
    }
    if (count != part.frames) {
      throw InputError("{} has {} of its {} frames; copy or render it again", part.path.string(), count, part.frames);
    }
    before += count;
  }
}

OutputPlan planFor(const Path& output, const Part& part, const AVCodecParameters& video) {
  OutputPlan plan{{output, Content::Colour, video.width, video.height, part.rate}, OutputKind::Video};
  plan.file = &fileFormatOf(output);
  std::vector<std::string> suitable;
  for (const FileFormat& format : fileFormats()) {
    if (format.sound.empty() || std::ranges::count(format.codecs, part.codec) == 0) continue;
    if (&format == plan.file) return plan;
    suitable.emplace_back(format.extension);
  }
  throw InputError("{}: the parts hold {}, which is copied as it is; {} would do", output.string(), part.codec,
                   listed(suitable));
}

}  // namespace

int64_t joinParts(const std::vector<Path>& paths, const Path& output,
                  const std::function<void(int64_t, int64_t)>& progress) {
  const std::vector<Part> parts = readAllParts(paths);
  const Part& first = parts.front();
  const int64_t frames = parts.back().endFrame() - first.firstFrame;
  const Decoder original(first.path, AVMEDIA_TYPE_VIDEO);
  const OutputPlan plan = planFor(output, first, *original.stream().codecpar);

  // How far decoding must run ahead of showing. A short part may need less than the others.
  int64_t lead = 0;
  if ((avcodec_descriptor_get(original.stream().codecpar->codec_id)->props & AV_CODEC_PROP_REORDER) != 0) {
    visitFrames(parts,
                [&](const AVPacket&, int64_t shown, int64_t decoded) { lead = std::max(lead, decoded - shown); });
  }

  Muxer muxer(output, plan.file->muxer);
  const int stream = muxer.addStream(original.stream(), {first.rate.frames, first.rate.seconds});
  SideTracks tracks(plan, soundOf(parts), first.subtitles, muxer);
  muxer.start();
  tracks.startAt(first.firstFrame);
  visitFrames(parts, [&](const AVPacket& packet, int64_t shown, int64_t decoded) {
    progress(decoded, frames);
    muxer.copy(stream, packet, shown, decoded - lead);
    tracks.advanceTo(first.firstFrame + decoded + 1);
  });
  tracks.finishAt(first.firstFrame + frames);
  muxer.commit();
  return frames;
}

}  // namespace depthline
