#pragma once

#include <algorithm>
#include <string>

#include "speech/rhubarb.hpp"
#include "speech/utterance.hpp"
#include "support/catch.hpp"

namespace depthline {

/// Rhubarb's letter for the shape at `time`.
inline char shapeAt(const Utterance& utterance, double time) {
  const auto cue = std::ranges::upper_bound(utterance.cues, time, {}, &MouthCue::end);
  return rhubarbLetter(cue == utterance.cues.end() ? Viseme::Sil : cue->viseme);
}

inline std::string textOf(const Utterance& utterance) {
  std::string text;
  for (const Word& word : utterance.words) text += word.text;
  return text;
}

/// What every Utterance promises.
inline void checkWellFormed(const Utterance& utterance, const std::string& text) {
  double time = 0;
  for (const MouthCue& cue : utterance.cues) {
    REQUIRE(cue.start == time);
    REQUIRE(cue.end > cue.start);
    time = cue.end;
  }
  CHECK(time == Approx(utterance.duration));

  CHECK(textOf(utterance) == text);
  time = 0;
  for (const Word& word : utterance.words) {
    REQUIRE(word.start >= time - 1e-9);
    REQUIRE(word.end >= word.start);
    time = word.end;
  }
  CHECK(time <= utterance.duration + 1e-9);

  CHECK(utterance.loudness.size() == Approx(utterance.duration * Utterance::loudnessRate).margin(1.5));
  CHECK(std::ranges::all_of(utterance.loudness, [](float value) { return value >= 0 && value <= 1; }));
}

}  // namespace depthline
