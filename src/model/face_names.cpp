#include "model/face_names.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "model/names.hpp"

namespace depthline {
namespace {

/// How rigs spell the sounds of each viseme, the closest first.
constexpr std::array<std::string_view, visemeNames.size()> sounds{"",
                                                                  "pp mbp mpb bmp pbm bpm m explosive",
                                                                  "ff fv f dental",
                                                                  "th",
                                                                  "dd td d",
                                                                  "kk kg k",
                                                                  "ch sh affricate",
                                                                  "ss sz s",
                                                                  "nn n td",
                                                                  "rr er",
                                                                  "aa ah ai a ae あ",
                                                                  "e eh ax ee ae え",
                                                                  "i ih iy ee い",
                                                                  "o oh ow ao お",
                                                                  "u ou uw oo uh wq う"};

/// Words that may stand beside those and say nothing more.
constexpr std::string_view fillers = "viseme vis phoneme mouth mth fcl vrc v t h l b p g j z w ng lip up down";

/// Higher for the earlier words of `list`, and 0 for one that is not in it.
int fitIn(std::string_view list, std::string_view word) {
  const std::vector<std::string_view> words = split(list, ' ');
  const auto found = std::ranges::find(words, word);
  return word.empty() || found == words.end() ? 0 : static_cast<int>(words.end() - found);
}

}  // namespace

std::optional<size_t> visemeOf(std::string_view name) {
  const size_t index = std::ranges::find(visemeNames, morphKey(name), morphKey) - visemeNames.begin();
  return index < visemeNames.size() ? std::optional(index) : std::nullopt;
}

SoundName soundNameOf(std::string_view name) {
  std::string text = lowerCase(name.substr(name.rfind('.') + 1));
  std::ranges::replace_if(
      text, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  SoundName sound;
  for (const std::string_view word : split(text, '_')) {
    bool known = word.empty() || fitIn(fillers, word) > 0;
    for (size_t viseme = 0; viseme < sounds.size(); ++viseme) {
      const int fit = fitIn(sounds[viseme], word);
      sound.fit[viseme] = std::max(sound.fit[viseme], fit);
      known = known || fit > 0;
    }
    if (!known) return {};
    sound.lowerLip = sound.lowerLip || word == "down";
    sound.aw = sound.aw || word == "ao";
  }
  return sound;
}

FacePart facePartOf(std::string_view name) {
  constexpr std::pair<std::string_view, FacePart> words[] = {
      {"smile", FacePart::Smile},  {"frown", FacePart::Smile},     {"dimple", FacePart::Smile},
      {"jaw", FacePart::Mouth},    {"mouth", FacePart::Mouth},     {"tongue", FacePart::Mouth},
      {"blink", FacePart::Blinks}, {"eyeclose", FacePart::Blinks}, {"eyesclose", FacePart::Blinks},
      {"look", FacePart::Gaze},    {"brow", FacePart::Brows},      {"viseme", FacePart::Mouth}};
  const std::string key = morphKey(name);
  for (const auto& [word, part] : words) {
    if (key.find(word) != std::string::npos) return part;
  }
  return FacePart::None;
}

}  // namespace depthline
