#include "media/subtitle_track.hpp"

#include <cassert>

// The layouts are those of 3GPP TS 26.245. libav's encoder takes ASS, in which braces and backslashes are markup.

namespace depthline {
namespace {

std::string bigEndian(uint64_t value, int size) {
  std::string bytes;
  while (size-- > 0) bytes.push_back(static_cast<char>(value >> (8 * size)));
  return bytes;
}

std::string box(const std::string& type, const std::string& content) {
  return bigEndian(8 + content.size(), 4) + type + content;
}

/// White, in the description's one font. The range counts characters.
std::string styleRecord(size_t first, size_t end, uint8_t emphasis, int fontSize) {
  return bigEndian(first, 2) + bigEndian(end, 2) + bigEndian(1, 2) + bigEndian(emphasis, 1) + bigEndian(fontSize, 1) +
         bigEndian(0xffffffff, 4);
}

std::string sampleDescription(int fontSize) {
  const std::string flags(4, 0);
  const std::string bottomCentre = bigEndian(0x01ff, 2);
  const std::string backgroundAndBounds(12, 0);
  const std::string font = "Sans-Serif";
  const std::string fonts = bigEndian(1, 2) + bigEndian(1, 2) + bigEndian(font.size(), 1) + font;
  return flags + bottomCentre + backgroundAndBounds + styleRecord(0, 0, 0, fontSize) + box("ftab", fonts);
}

std::string sampleOf(const StyledText& styled, int fontSize) {
  assert(styled.text.size() <= UINT16_MAX);
  std::string records;
  size_t count = 0;
  size_t characters = 0;
  for (size_t byte = 0; byte < styled.text.size();) {
    const size_t first = characters;
    const uint8_t emphasis = styled.emphasis[byte];
    for (const size_t end = styled.endOfRun(byte); byte < end; ++byte) characters += (styled.text[byte] & 0xc0) != 0x80;
    if (emphasis == 0) continue;
    records += styleRecord(first, characters, emphasis, fontSize);
    ++count;
  }
  return bigEndian(styled.text.size(), 2) + styled.text + (count > 0 ? box("styl", bigEndian(count, 2) + records) : "");
}

std::string webVttOf(const StyledText& styled) {
  constexpr std::pair<Emphasis, char> tags[] = {{Bold, 'b'}, {Italic, 'i'}, {Underline, 'u'}};
  constexpr std::string_view escapes[] = {"&amp;", "&lt;", "&gt;"};
  std::string text;
  for (size_t byte = 0; byte < styled.text.size();) {
    std::string closing;
    for (const auto& [bit, tag] : tags) {
      if ((styled.emphasis[byte] & bit) == 0) continue;
      text += fmt::format("<{}>", tag);
      closing.insert(0, fmt::format("</{}>", tag));
    }
    for (const size_t end = styled.endOfRun(byte); byte < end; ++byte) {
      const size_t special = std::string_view("&<>").find(styled.text[byte]);
      text += special < std::size(escapes) ? escapes[special] : std::string_view(&styled.text[byte], 1);
    }
    text += closing;
  }
  return text;
}

int addTextStream(Muxer& muxer, const OutputPlan& plan, const std::string& description) {
  const libav::Codec codec(libav::allocated(avcodec_alloc_context3(nullptr)));
  codec->codec_type = AVMEDIA_TYPE_SUBTITLE;
  codec->codec_id = muxer.isQuickTime() ? AV_CODEC_ID_MOV_TEXT : AV_CODEC_ID_WEBVTT;
  codec->time_base = {1, 1000};
  if (!muxer.isQuickTime()) return muxer.addStream(*codec);
  codec->width = plan.width;
  codec->height = plan.height;
  codec->extradata_size = static_cast<int>(description.size());
  codec->extradata =
      static_cast<uint8_t*>(libav::allocated(av_mallocz(description.size() + AV_INPUT_BUFFER_PADDING_SIZE)));
  std::ranges::copy(description, codec->extradata);
  return muxer.addStream(*codec);
}

}  // namespace

SubtitleTrack::SubtitleTrack(std::vector<Cue> cues, const OutputPlan& plan, Muxer& muxer)
    : cues_(std::move(cues)),
      rate_(plan.rate),
      fontSize_(std::clamp(plan.height / 20, 1, 255)),
      muxer_(muxer),
      stream_(addTextStream(muxer, plan, sampleDescription(fontSize_))) {}

void SubtitleTrack::startAt(int64_t frame) { start_ = rate_.timeOf(frame); }

void SubtitleTrack::advanceTo(int64_t frame) {
  const double now = rate_.timeOf(frame);
  while (next_ < cues_.size() && cues_[next_].end <= now) write(cues_[next_++], now);
}

void SubtitleTrack::finishAt(int64_t frame) {
  const double end = rate_.timeOf(frame);
  while (next_ < cues_.size()) write(cues_[next_++], end);
  show(StyledText(), end);
}

void SubtitleTrack::write(const Cue& cue, double limit) {
  show(StyledText(), std::min(cue.start, limit));
  show(cue, std::min(cue.end, limit));
}

void SubtitleTrack::show(const StyledText& text, double until) {
  const int64_t end = std::llround((until - start_) * 1000);
  if (end <= written_) return;
  if (muxer_.isQuickTime()) {
    muxer_.write(stream_, sampleOf(text, fontSize_), written_, end);
  } else if (!text.text.empty()) {
    muxer_.write(stream_, webVttOf(text), written_, end);
  }
  written_ = end;
}

}  // namespace depthline
