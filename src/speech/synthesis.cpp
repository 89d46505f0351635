#include "speech/synthesis.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/utf8.hpp"
#include "speech/cues.hpp"
#include "speech/espeak.hpp"
#include "speech/loudness.hpp"
#include "speech/phone.hpp"
#include "speech/words.hpp"

namespace depthline {
namespace {

/// About an hour of speech, whose samples take 320 MB.
constexpr size_t mostCharacters = 50'000;

/// How long the sound has been silent at `time`, up to `most` seconds.
double silenceBefore(const espeak::Output& output, double time, double most) {
  const auto end = std::min<int64_t>(std::llround(time * output.rate), std::ssize(output.samples));
  const int64_t limit = std::max<int64_t>(0, end - std::llround(most * output.rate));
  int64_t start = end;
  while (start > limit && std::abs(output.samples[start - 1]) < 100) --start;
  return static_cast<double>(end - start) / output.rate;
}

std::vector<MouthCue> cuesOf(const espeak::Output& output, double duration) {
  std::vector<MouthCue> cues;
  Pronunciation current{Phone::SIL};
  const auto finishCurrent = [&](double end) {
    const double start = cues.empty() ? 0 : cues.back().end;
    const int steps = 3 * static_cast<int>(current.size());
    for (int step = 0; step < steps; ++step) {
      extendCues(cues, visemeOf(current[step / 3], (step % 3 + 0.5) / 3), std::lerp(start, end, (step + 1.0) / steps));
    }
  };
  for (const espeak::Mark& mark : output.marks) {
    if (mark.character >= 0) continue;
    Pronunciation next = mark.ipa[0] == '\0' ? Pronunciation{Phone::SIL} : phonesOfIpa(mark.ipa);
    if (next.empty()) continue;
    // A stop is marked at its burst, and the mouth has closed in the silence before that.
    finishCurrent(std::min(mark.time - silenceBefore(output, mark.time, 0.06), duration));
    current = std::move(next);
  }
  finishCurrent(duration);
  return cues;
}

/// Times the words that eSpeak marked. It runs some short ones together, which then share the time of the first.
void timeWords(Utterance& utterance, const std::vector<espeak::Mark>& marks) {
  std::vector<Word>& words = utterance.words;
  std::vector<int> ends;  // In code points
  ends.reserve(words.size());
  for (int end = 0; const Word& word : words) ends.push_back(end += static_cast<int>(codePoints(word.text).size()));

  std::vector<bool> marked(words.size());
  size_t word = 0;
  bool sounding = false;
  const auto soundUntil = [&](double time) {
    if (sounding) words[word].end = std::min(time, utterance.duration);
  };
  for (const espeak::Mark& mark : marks) {
    soundUntil(mark.time);
    sounding = mark.character < 0 && mark.ipa[0] != '\0';
    while (word + 1 < words.size() && mark.character >= ends[word]) ++word;
    if (sounding && !marked[word]) words[word].start = std::min(mark.time, utterance.duration);
    if (sounding) marked[word] = true;
  }
  soundUntil(utterance.duration);
  for (size_t i = 1; i < words.size(); ++i) {
    if (!marked[i]) words[i - 1].end = 0;
  }
  estimateWordTimes(utterance);
}

Recording soundOf(const espeak::Output& output) {
  const auto samples = std::make_shared<std::vector<float>>(output.samples.size());
  std::ranges::transform(output.samples, samples->begin(), [](float sample) { return sample / 32768; });
  return [samples, rate = output.rate](AudioFormat format) { return openSamples(samples, rate, format); };
}

}  // namespace

Speech synthesise(std::string_view text, const Voice& voice) {
  if (voice.wordsPerMinute < Voice::slowest || voice.wordsPerMinute > Voice::fastest) {
    throw InputError("the rate is {} words a minute; {} to {} would do", voice.wordsPerMinute, Voice::slowest,
                     Voice::fastest);
  }
  if (const size_t length = codePoints(text).size(); length > mostCharacters) {
    throw InputError("the text has {} characters; {} at most would do", length, mostCharacters);
  }
  Utterance utterance{.words = wordsOf(text)};
  if (utterance.words.empty()) throw InputError("the text is empty; give some words to say");
  std::string joined;
  for (const Word& word : utterance.words) joined += word.text;

  const espeak::Output output = espeak::say(joined, voice);
  if (std::ranges::all_of(output.samples, [](int16_t sample) { return sample == 0; })) {
    throw InputError("the text has nothing that the voice \"{}\" can pronounce; give some words to say", voice.name);
  }
  utterance.duration = static_cast<double>(output.samples.size()) / output.rate;
  utterance.cues = cuesOf(output, utterance.duration);
  timeWords(utterance, output.marks);
  Recording recording = soundOf(output);
  utterance.loudness = loudnessOf(recording);
  return {std::move(recording), std::move(utterance)};
}

}  // namespace depthline
