#include "faces.hpp"

using namespace depthline;
using enum Viseme;

namespace {

int peaksIn(const Track<float>& track, float height) {
  int peaks = 0;
  for (size_t key = 1; key < track.values.size(); ++key) {
    if (track.values[key] >= height && track.values[key - 1] < height) ++peaks;
  }
  return peaks;
}

}  // namespace

TEST_CASE("A frame sees the lips shut on the shortest p, at any rate and phase") {
  const int rate = GENERATE(24, 25, 30, 60);
  const float amount = GENERATE(0.5F, 2.F);
  for (int phase = 0; phase < 42; ++phase) {
    const double start = 0.3 + phase * 0.001;
    const Clip clip = animateFace(saying({{AA, start}, {PP, 0.02}, {AA, 0.3}}), {.mouth = amount});
    bool shut = false;
    for (int frame = 0; frame < rate; ++frame) {
      const double time = static_cast<double>(frame) / rate;
      const auto weight = [&](const char* name) { return trackOf(clip, name).at(time); };
      shut = shut || (std::abs(time - start - 0.01) < 0.04 && weight("viseme_PP") == 1 && weight("viseme_aa") == 0 &&
                      weight("jawOpen") <= weight("mouthClose") && weight("mouthLowerDownLeft") == 0);
    }
    CAPTURE(rate, phase);
    CHECK(shut);
  }
}

TEST_CASE("The lips part between the consonants of a quick mama") {
  const Clip clip = animateFace(saying({{Sil, 0.2}, {PP, 0.06}, {AA, 0.09}, {PP, 0.06}, {AA, 0.09}, {Sil, 0.2}}));
  CHECK(peaksIn(trackOf(clip, "viseme_PP"), 1) == 2);
  CHECK(peaksIn(trackOf(clip, "jawOpen"), 0.25F) == 2);
}

TEST_CASE("The jaw follows loudness and the amount, and rests in silence") {
  const auto jaw = [](float loudness, float amount) {
    return trackOf(animateFace(saying({{AA, 1}}, loudness), {.mouth = amount}), "jawOpen").at(0.5);
  };
  CHECK(jaw(1, 1) > 0.4F);
  CHECK(jaw(0.2F, 1) < 0.6F * jaw(1, 1));
  CHECK(jaw(1, 0.5F) == Approx(jaw(1, 1) / 2).margin(0.005));

  const Clip clip = animateFace(saying({{GENERATE(U, PP), 0.3}, {Sil, 0.4}, {AA, 0.3}}), mouthOnly);
  for (const MorphTrack& track : clip.morphs) {
    CAPTURE(track.name);
    for (const double time : {0.0, 0.5, 1.0}) CHECK(track.weight.at(time) == 0);
  }
  for (const MorphTrack& track : animateFace(saying({{Sil, 1}}), mouthOnly).morphs) CHECK(!leavesZero(track.weight));
}

TEST_CASE("The lips round during the t of too, but not of tea") {
  const auto pucker = [](Viseme vowel) {
    return trackOf(animateFace(saying({{Sil, 0.2}, {DD, 0.08}, {vowel, 0.2}})), "mouthPucker").at(0.24);
  };
  CHECK(pucker(U) > 0.4F);
  CHECK(pucker(I) == 0);
}

TEST_CASE("Blinks, gaze and the head follow the seed, and each can be turned off") {
  const Utterance utterance = chatter(60);
  const Clip clip = animateFace(utterance, {.seed = 1});
  const Clip other = animateFace(utterance, {.seed = 2});
  const int blinks = peaksIn(trackOf(clip, "eyeBlinkLeft"), 1);
  CHECK((blinks >= 12 && blinks <= 22));
  CHECK(trackOf(clip, "eyeBlinkLeft").at(0) == 0);
  CHECK(trackOf(clip, "eyeBlinkLeft").times != trackOf(other, "eyeBlinkLeft").times);
  CHECK(trackOf(clip, "jawOpen").values == trackOf(other, "jawOpen").values);
  CHECK(clip.turns[0].values != other.turns[0].values);
  CHECK(clip.turns[0].values == animateFace(utterance, {.seed = 1}).turns[0].values);
  const float widest = 2 * std::acos(std::ranges::min(clip.turns[0].values, {}, [](quat turn) { return turn.w; }).w);
  CHECK((glm::degrees(widest) > 1 && glm::degrees(widest) < 6));

  const auto moves = [&](const FaceOptions& options) {
    const Performance face = speaking(gauges(arkitNames), animateFace(chatter(20), options));
    std::string moved = "-----";
    for (int frame = 0; frame < 200; ++frame) {
      const double time = frame / 10.0;
      if (gauge(face, 0, time) > 0) moved[0] = 'm';
      if (gauge(face, 3, time) > 0) moved[1] = 'b';
      if (gauge(face, 4, time) > 0) moved[2] = 'g';
      if (gauge(face, 5, time) > 0) moved[3] = 'w';
      if (verticesAt(face, time)[2] != vec3(0, 1, 0)) moved[4] = 'h';
    }
    return moved;
  };
  CHECK(moves({}) == "mbgwh");
  CHECK(moves({.mouth = 0}) == "-bgwh");
  CHECK(moves({.blinks = 0}) == "m-gwh");
  CHECK(moves({.gaze = 0}) == "mb-wh");
  CHECK(moves({.brows = 0}) == "mbg-h");
  CHECK(moves({.head = 0}) == "mbgw-");
}

TEST_CASE("A lead-in delays the motion, and the speed of the model's own does not change it") {
  const Utterance utterance = chatter(2);
  const Performance plain = speaking(gauges(arkitNames), animateFace(utterance));
  const Performance late = speaking(gauges(arkitNames), animateFace(utterance, {.leadIn = 0.5, .duration = 4}),
                                    {.start = 1, .speed = 3, .leadIn = 0.5});
  for (const double time : {0.0, 0.25, 1.0, 1.75}) CHECK(verticesAt(late, time + 0.5) == verticesAt(plain, time));
  CHECK(gauge(late, 0, 0.25) == 0);
  CHECK(verticesAt(late, 3) != verticesAt(late, 3.5));
}
