#include "jobs/narration.hpp"

#include "face/animate.hpp"
#include "face/loudness_curve.hpp"
#include "jobs/idle.hpp"
#include "media/cut_off.hpp"
#include "speech/loudness.hpp"
#include "speech/synthesis.hpp"

namespace depthline {

void checkSpeechKeys(const Scene& scene) {
  if (scene["audio"] && scene["say"]) {
    throw InputError("audio and say are both given; keep one. The words of a recording go under text");
  }
  if (scene["text"] && !scene["audio"]) {
    throw InputError("text: it is the transcript of audio, and there is none; words to synthesise go under say");
  }
}

double checkedFilmLength(double seconds) {
  constexpr double day = 86400;
  if (seconds > day) throw InputError("the film would last {:g} s; give a duration of at most {}", seconds, day);
  return seconds;
}

Narration::Narration(const Scene& scene, Assets& assets, Notify notify)
    : scene_(scene), assets_(assets), notify_(std::move(notify)) {
  checkSpeechKeys(scene);
  if (scene["say"]) {
    const Voice voice{scene["voice"].text, scene["speaking_rate"].integer()};
    Speech speech = withContext("say", [&] { return synthesise(scene["say"].text, voice); });
    recording_ = std::move(speech.recording);
    utterance_ = std::move(speech.utterance);
    duration_ = utterance_.duration;
    recognised_ = true;
  } else if (scene["audio"]) {
    recording_ = recordingOf(scene["audio"].text);
    duration_ = withContext("audio", [&] { return audioDuration(scene["audio"].text); });
    noteIfSoundIsCutOff(scene["audio"].text, duration_, notify_);
    if (scene.settings.followsLoudness()) utterance_.loudness = loudnessOf(recording_);
  }
}

std::optional<double> Narration::filmDuration() const {
  if (scene_["duration"]) return scene_["duration"].number();
  if (!recording_) return std::nullopt;
  return checkedFilmLength(scene_["lead_in"].number() + duration_ + scene_["tail"].number());
}

float Narration::loudnessAt(double time) const { return loudnessAround(utterance_, time, 0.08); }

const Utterance& Narration::utterance() {
  if (recording_ && !recognised_) {
    utterance_ = assets_.recogniser().recognise(recording_, scene_["text"].text, notify_);
    recognised_ = true;
  }
  return utterance_;
}

std::span<const Word> Narration::words() { return scene_["text"] ? utterance().words : utterance_.words; }

Clip Narration::lipSync() { return animateFace(utterance(), faceOptionsOf(scene_)); }

}  // namespace depthline
