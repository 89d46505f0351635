#include "scene/film_table.hpp"

#include <algorithm>

#include "scene/json.hpp"

namespace depthline {
namespace {

using namespace declare;

constexpr Range seconds{0, 86400};

// clang-format off
Parameter position(Words fallback) {
  // Row by row, so that a choice's index says where it is.
  std::vector<std::string> places{"top-left", "top", "top-right", "left", "center", "right",
                                  "bottom-left", "bottom", "bottom-right"};
  return either("position", fallback, "A place by name, or the centre as shares of the frame from its top left.",
                {choice("", "", std::move(places), ""), vector(2, "", "", unit, "")});
}

Parameter margin(Words fallback) {
  return number("margin", fallback, {0, 500}, "From the frame's edges, in pixels at 1080 high.");
}

std::vector<Parameter> withLettering(Words size, Words place, std::vector<Parameter> members) {
  members.insert(members.end(), {
      text("font", "Noto Sans", "The name of an installed font."),
      file("font_file", "A TrueType or OpenType file, in place of `font`."),
      number("size", size, {4, 500}, "The font's em, in pixels at 1080 high."),
      color("color", "#ffffff", "Of the letters."),
      number("shadow", "0.8", unit, "How dark the soft shadow around the letters is."),
      position(place),
      margin("64"),
  });
  return members;
}

std::vector<Parameter> withTiming(std::vector<Parameter> members) {
  members.insert(members.end(), {
      number("start", "0", seconds, "Seconds from the start of the film."),
      number("end", "", seconds, "Seconds from the start of the film. By default it stays."),
      vector(2, "fade", "0", seconds, "Seconds to fade in after `start` and out before `end`.").orOne(),
      number("opacity", "1", unit, "1 is solid.").moving(),
  });
  return members;
}

const Parameter& captionsGroup() {
  static const Parameter keys = group("", "", withLettering("44", R"("bottom")", {
      file("file", "An SRT or VTT file, timed from the start of the speech. By default the message's words."),
      integer("words", "", {1, 100}, "The most words in a caption. By default as many as suit two lines."),
      flag("burn", "true", "Draws the captions into the picture."),
      flag("track", "false", "Adds them to a video as a subtitle track."),
      file("srt", "Writes them to this SRT file.").output(),
  }));
  return keys;
}

const Parameter& musicGroup() {
  static const Parameter keys = group("", "", {
      file("path", "Any file that libav decodes.").needed(),
      number("gain", "0", {-60, 24}, "Decibels."),
      flag("loop", "true", "Repeats it until the film ends."),
      vector(2, "fade", "[0, 1]", seconds, "Seconds to fade in and out.").orOne(),
      number("duck", "15", {0, 60}, "Decibels by which it falls under the voice."),
  });
  return keys;
}

Parameter captionsTable() {
  return either("captions", "", "The words on screen. Off by default; true takes every default.",
                {flag("", "", ""), captionsGroup()});
}

Parameter overlaysTable() {
  return list("overlays", "[]", {0, 100}, "Images and titles over the finished picture, from the bottom up.", variant({
      group("image", "A logo or other picture.", withTiming({
          file("path", "A PNG, JPEG or WebP file.").needed(),
          number("height", "0.12", {0.001, 4}, "In frame heights. The width follows."),
          position(R"("top-right")"),
          margin("48"),
      })),
      group("title", "Text, wrapped to the frame.", withTiming(withLettering("80", R"("center")", {
          text("text", "", "What it says.").needed(),
      }))),
  }));
}

Parameter lipSyncTable() {
  constexpr Range amount{0, 2};
  return group("lipsync", "How much the speech moves the face: 1 is natural, and 0 leaves that part alone.", {
      number("mouth", "1", amount, "How wide it opens."),
      number("blinks", "1", amount, "How often the eyes blink."),
      number("gaze", "1", amount, "How far the eyes wander."),
      number("brows", "1", amount, "How far they rise."),
      number("head", "1", amount, "How far it nods and sways."),
  });
}

}  // namespace

std::vector<Parameter> withFilmKeys(std::vector<Parameter> keys) {
  keys.insert(keys.end(), {
      file("audio", "The speech, as a recording in any format that libav decodes."),
      text("text", "", "The transcript of `audio`. It gives the captions, and in English better lip sync."),
      text("say", "", "The speech, as words to synthesise, in place of `audio`."),
      text("voice", "en-us", "For `say`: one of eSpeak NG's languages or voices, and perhaps a variant, as in en-us+f3."),
      integer("speaking_rate", "150", {80, 450}, "For `say`: words a minute."),
      number("lead_in", "0", seconds, "Seconds before the speech starts."),
      number("tail", "0", seconds, "Seconds after it ends."),
      lipSyncTable(),
      either("music", "", "Sound that does not move the lips.", {file("", ""), musicGroup()}),
      captionsTable(),
      overlaysTable(),
  });
  return keys;
}
// clang-format on

Parameter loudnessKey() {
  return number("loudness", "", {-50, -5}, "Brings the sound to this many LUFS, such as -16. By default it is left.");
}

Scene loadFilmScene(const std::optional<Path>& file, const std::vector<Override>& overrides) {
  return filmSceneOf(BaseScene(file), overrides);
}

Scene filmSceneOf(const BaseScene& base, const std::vector<Override>& overrides) {
  const auto overridden = [&](const std::string& key) {
    return std::ranges::count(overrides, key, &Override::key) > 0;
  };
  Scene scene = base.with(overrides);
  if (!overridden("audio") && !overridden("say")) return scene;
  if (!base.scene()["audio"] && !base.scene()["say"]) return scene;
  for (Setting& item : scene.settings.items) {
    const bool ofSpeech = item.key == "audio" || item.key == "say" || item.key == "text";
    if (ofSpeech && !overridden(item.key)) item = {.key = item.key};
  }
  return scene;
}

Setting captionsObject(const Setting& captions) {
  if (!captions.is(Kind::Flag)) return captions;
  Json object = Json::object();
  return captions.flag() ? readSetting(captionsGroup(), object, "captions", {}) : Setting();
}

Setting musicObject(const Setting& music) {
  if (!music.is(Kind::File)) return music;
  Json object{{"path", music.text}};
  return readSetting(musicGroup(), object, "music", {});
}

}  // namespace depthline
