#include "jobs/titles.hpp"

#include <algorithm>

#include "captions/grouping.hpp"
#include "captions/image_sprite.hpp"
#include "captions/subtitle_file.hpp"
#include "captions/typesetter.hpp"
#include "core/text.hpp"
#include "scene/film_table.hpp"

namespace depthline {
namespace {

using Drawing = std::function<Sprite()>;

/// In ems. Longer lines are hard to take in at a glance.
constexpr float longestCaptionLine = 28;

Place placeOf(const Setting& item) {
  const Setting& position = item["position"];
  Place place{.margin = static_cast<float>(item["margin"].number())};
  if (position.is(Kind::Vector)) {
    place.centre = position.vector();
  } else {
    place.side = vec2(ivec2(position.integer() % 3, position.integer() / 3)) / 2.0F;
  }
  return place;
}

Lettering letteringOf(const Setting& item, float longestLine) {
  return {.font = std::string(trimmed(item["font"].text)),
          .fontFile = item["font_file"].text,
          .size = static_cast<float>(item["size"].number()),
          .color = item["color"].vector(),
          .shadow = static_cast<float>(item["shadow"].number()),
          .place = placeOf(item),
          .longestLine = longestLine};
}

/// Makes drawings for frames of one size. Fonts are loaded only if there is text.
class Artist {
 public:
  Artist(ivec2 frame, Assets& assets, std::set<std::string>& fonts) : frame_(frame), assets_(assets), fonts_(fonts) {}

  Drawing text(const StyledText& text, const Lettering& lettering) {
    const std::shared_ptr<Typesetter> typesetter = assets_.typesetter(frame_);
    TextBlock laid = typesetter->layOut(text, lettering);
    for (const TextLine& line : laid.lines) {
      for (const TextRun& run : line.runs) fonts_.insert(fmt::format("{} ({})", run.font->name(), run.font->version()));
    }
    return [typesetter, block = std::move(laid)] { return typesetter->draw(block); };
  }

  Drawing overlay(const Setting& item) {
    if (item.text == "image") return image(item);
    return title(item);
  }

 private:
  Drawing title(const Setting& item) {
    constexpr size_t longestTitle = 100'000;
    StyledText words;
    words.append(item["text"].text);
    if (words.text.size() > longestTitle) {
      throw InputError("the text has {} bytes; up to {} would do", words.text.size(), longestTitle);
    }
    return text(words, letteringOf(item, HUGE_VALF));
  }

  Drawing image(const Setting& item) const {
    const std::string bytes = readFile(item["path"].text);
    return [image = withContext(item["path"].text, [&] { return decodeImage(bytes); }), frame = frame_,
            height = static_cast<float>(item["height"].number()),
            place = placeOf(item)] { return spriteOf(image, height, place, frame); };
  }

  ivec2 frame_;
  Assets& assets_;
  std::set<std::string>& fonts_;  ///< Collects those that are used
};

CaptionLimits limitsOf(const Setting& captions, ivec2 frame) {
  // Two lines of average letters, less what their ragged ends waste.
  constexpr float columnsPerEm = 3.2F;
  CaptionLimits limits;
  if (captions["burn"].flag()) {
    const float width = letteringOf(captions, longestCaptionLine).lineWidth(frame);
    limits.columns = std::clamp(static_cast<int>(width * columnsPerEm), 24, limits.columns);
  }
  if (captions["words"]) limits.words = captions["words"].integer();
  return limits;
}

std::vector<Cue> cuesOf(const Setting& captions, std::span<const Word> words, ivec2 frame) {
  if (!captions["burn"].flag() && !captions["track"].flag() && !captions["srt"]) {
    throw InputError("with burn off they go nowhere; turn on track, or name an srt file");
  }
  if (const Setting& srt = captions["srt"]; srt && extensionOf(srt.text) != ".srt") {
    throw InputError("srt: found {}; expected the name of a file to write, ending in .srt", srt.text);
  }
  if (const Setting& file = captions["file"]) {
    if (std::error_code absent; std::filesystem::equivalent(file.text, captions["srt"].text, absent)) {
      throw InputError("srt would overwrite {}; choose another name", file.text);
    }
    if (captions["words"]) throw InputError("words can't regroup the captions of a file; leave one of them out");
    return readSubtitles(file.text);
  }
  if (words.empty())
    throw InputError(
        "there are no words; give say, the recording's transcript (text or --transcript), or captions.file");
  return groupWords(words, limitsOf(captions, frame));
}

double fadedBy(double elapsed, double fade) { return elapsed < fade ? std::max(0.0, elapsed / fade) : 1; }

}  // namespace

bool captionsNeedWords(const Scene& scene) {
  const Setting captions = captionsObject(scene["captions"]);
  return captions && !captions["file"];
}

Titles::Titles(const Scene& scene, std::span<const Word> words, ivec2 frameSize, Assets& assets)
    : captions_(captionsObject(scene["captions"])) {
  Artist artist(frameSize, assets, fonts_);
  for (const Setting& item : scene["overlays"].items) {
    withContext("overlays." + item.key, [&] {
      const double start = item["start"].number();
      const double end = item["end"] ? item["end"].number() : HUGE_VAL;
      if (end <= start) throw InputError("end: found {}; expected a time after the start, {}", end, start);
      decorations_.push_back({{start, end, artist.overlay(item)}, item["fade"].vector(), item["opacity"]});
    });  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): std::function frees what it holds
  }
  if (!captions_) return;

  cues_ = withContext("captions", [&] { return cuesOf(captions_, words, frameSize); });
  const Lettering lettering = letteringOf(captions_, longestCaptionLine);
  const double leadIn = scene["lead_in"].number();
  for (Cue& cue : cues_) {
    cue.start += leadIn;
    cue.end += leadIn;
    if (!captions_["burn"].flag()) continue;
    withContext(fmt::format("captions, at {:.2f} s", cue.start), [&] {
      burned_.push_back({cue.start, cue.end, artist.text(cue, lettering)});
    });
  }
}

Overlay Titles::at(const Moment& moment) const {
  // Sums such as 0.1 + 0.2 must not miss the frame that they name.
  const double time = moment.time + 1e-9;
  Overlay overlay;
  Sprites showing;
  const auto show = [&](const Item& item, double opacity) {
    if (time < item.start || time >= item.end) return;
    const auto kept = std::ranges::find(showing_, &item, &Sprites::value_type::first);
    const auto sprite = kept != showing_.end() ? kept->second : std::make_shared<const Sprite>(item.draw());
    showing.emplace_back(&item, sprite);
    if (opacity > 0 && !sprite->rgba.empty()) overlay.push_back({sprite, static_cast<float>(opacity)});
  };
  for (const Decoration& item : decorations_) {
    show(item,
         item.opacity.number(moment) * fadedBy(time - item.start, item.fade.x) * fadedBy(item.end - time, item.fade.y));
  }
  if (const auto caption = std::ranges::upper_bound(burned_, time, {}, &Item::end); caption != burned_.end()) {
    show(*caption, 1);
  }
  showing_ = std::move(showing);
  return overlay;
}

std::vector<Cue> Titles::trackCues() const {
  return captions_ && captions_["track"].flag() ? cues_ : std::vector<Cue>();
}

void Titles::writeSrt(double start, double end) const {
  if (captions_ && captions_["srt"]) writeFile(captions_["srt"].text, srtOf(cuesBetween(cues_, start, end)));
}

}  // namespace depthline
