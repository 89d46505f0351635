#include "speech/recogniser.hpp"

#include <algorithm>
#include <cmath>

#include "speech/aligner.hpp"
#include "speech/dictionary.hpp"
#include "speech/phone_loop.hpp"
#include "speech/speaker.hpp"
#include "speech/words.hpp"

namespace depthline {

struct SpeechModel {
  explicit SpeechModel(const Path& folder)
      : acoustic(folder / "en-us"),
        loop(acoustic, readPhonotactics(folder / "en-us-phone.lm.bin")),
        dictionary(folder / "cmudict-en-us.dict") {}

  AcousticModel acoustic;
  PhoneLoop loop;
  Path dictionary;  ///< Read only for a transcript
};

namespace {

/// A fault in the model's files is the machine's, not the user's.
template <class Work>
auto usingModel(Work&& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw MachineError("cannot load the speech model; install the package pocketsphinx-en-us. {}", error.what());
  }
}

/// Counted in the frames that were heard, which leave out long pauses.
struct Hearing {
  std::vector<VisemeChances> chances;
  std::vector<AlignedPhone> phones;
};

Hearing listen(const SpeechModel& model, const std::vector<Cepstrum>& cepstra, const std::optional<Script>& script) {
  Listener listener(model.loop);
  std::optional<Aligner> aligner;
  if (script) aligner.emplace(model.acoustic, *script);
  std::vector<float> likelihoods;
  for (int frame = 0; frame < std::ssize(cepstra); ++frame) {
    model.acoustic.score(observationAt(cepstra, frame), likelihoods);
    const float asAnySpeech = listener.hear(likelihoods);
    if (aligner) aligner->hear(likelihoods, asAnySpeech);
  }
  return {listener.finish(), aligner ? aligner->finish() : std::vector<AlignedPhone>{}};
}

/// How well a transcript fits, as shares from 0 to 1.
struct Match {
  double ofText = 0;    ///< Phones that were found in the speech
  double ofSpeech = 0;  ///< Time that they account for
};

Match matchOf(const Hearing& hearing, const Script& script) {
  const auto speechIn = [&](int start, int end) {
    double frames = 0;
    for (int frame = start; frame < end; ++frame)
      frames += 1 - hearing.chances[frame][static_cast<size_t>(Viseme::Sil)];
    return frames;
  };
  std::vector<bool> found(script.size());
  double explained = 0;
  for (const AlignedPhone& phone : hearing.phones) {
    found[phone.word] = true;
    explained += speechIn(phone.start, phone.end);
  }
  double written = 0, said = 0;
  for (size_t word = 0; word < script.size(); ++word) {
    const double length = script[word].empty() ? 0 : static_cast<double>(script[word].front().size());
    written += length;
    if (found[word]) said += length;
  }
  return {said / std::max(written, 1.0),
          explained / std::max(speechIn(0, static_cast<int>(hearing.chances.size())), 1.0)};
}

/// Lets the transcript outvote the sound. The sound keeps a voice, since people do not speak as the dictionary does.
void addTranscript(Hearing& hearing) {
  constexpr float trust = 0.7F;
  for (const AlignedPhone& phone : hearing.phones) {
    for (int frame = phone.start; frame < phone.end; ++frame) {
      const VisemeChances written =
          certainly(visemeOf(phone.phone, (frame - phone.start + 0.5) / (phone.end - phone.start)));
      VisemeChances& chances = hearing.chances[frame];
      for (int i = 0; i < visemeCount; ++i) chances[i] = std::lerp(chances[i], written[i], trust);
    }
  }
}

void timeWords(Utterance& utterance, const std::vector<AlignedPhone>& phones, const std::vector<int>& frames) {
  for (const AlignedPhone& phone : phones) {
    Word& word = utterance.words[phone.word];
    if (word.end == 0) word.start = frames[phone.start] / frameRate;
    word.end = std::min((frames[phone.end - 1] + 1) / frameRate, utterance.duration);
  }
}

}  // namespace

Recogniser::Recogniser() : Recogniser(DEPTHLINE_SPEECH_MODEL) {}

Recogniser::Recogniser(const Path& modelFolder)
    : model_(usingModel([&] { return std::make_shared<const SpeechModel>(modelFolder); })) {}

Utterance Recogniser::recognise(const Recording& recording, std::string_view transcript, const Notify& notify) const {
  constexpr std::string_view fallback = "the lips follow the sound alone, and the words' times are estimates";
  Utterance utterance{.words = withContext("transcript", [&] { return wordsOf(transcript); })};
  const Levels levels = levelsOf(recording);
  utterance.duration = levels.duration;
  utterance.loudness = levels.loudness();

  std::vector<VisemeChances> chances(levels.frames.size(), certainly(Viseme::Sil));
  if (const std::vector<int> frames = levels.soundingFrames(); !frames.empty()) {
    std::optional<Script> script;
    if (!utterance.words.empty()) {
      script = usingModel([&] { return englishScript(utterance.words, model_->dictionary); });
      if (!script) notify(fmt::format("the transcript is not English, so {}", fallback));
    }
    Hearing hearing = listen(*model_, normalisedCepstra(recording, levels, frames, model_->acoustic), script);
    if (script) {
      const Match match = matchOf(hearing, *script);
      if (match.ofText < 0.6 || match.ofSpeech < 0.5) {
        notify(fmt::format("the transcript does not match the recording, so {}", fallback));
      } else {
        addTranscript(hearing);
        timeWords(utterance, hearing.phones, frames);
      }
    }
    for (size_t i = 0; i < frames.size(); ++i) chances[frames[i]] = hearing.chances[i];
  }

  utterance.cues = leastWrongCues(chances, utterance.duration);
  if (std::ranges::all_of(utterance.cues, [](const MouthCue& cue) { return cue.viseme == Viseme::Sil; })) {
    notify("no speech was heard in the recording, so the mouth rests");
  }
  estimateWordTimes(utterance);
  return utterance;
}

}  // namespace depthline
