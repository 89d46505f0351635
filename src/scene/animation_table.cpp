#include "scene/animation_table.hpp"

#include "core/error.hpp"

namespace depthline {
namespace {

using namespace declare;

// clang-format off
Parameter ease(Words fallback) {
  return either("ease", fallback, "A name, the four numbers of CSS's cubic-bezier, or a spring.", {
      choice("", "", easeNames(), ""),
      vector(4, "", "", {-10, 10}, ""),
      variant({group("spring", "Let go at the key before, it takes as long as it takes.", {
          number("mass", "1", {0.001, 1000}, "More is slower and swings for longer."),
          number("tension", "170", {0.001, 1e5}, "More is faster."),
          number("friction", "26", {0, 1e4}, "Less overshoots."),
      })}),
  });
}
// clang-format on

decltype(Keyframes::Key::ease) easeOf(const Setting& ease) {
  if (ease.is(Kind::Choice)) return ease.integer();
  if (ease.is(Kind::Group)) return Spring{ease["mass"].number(), ease["tension"].number(), ease["friction"].number()};
  if (std::min(ease.numbers.x, ease.numbers.z) < 0 || std::max(ease.numbers.x, ease.numbers.z) > 1) {
    throw InputError("the first and third numbers of an ease are times; expected each from 0 to 1");
  }
  return ease.numbers;
}

Keyframes keyframesOf(const Setting& setting) {
  Keyframes frames{.loop = setting["loop"].flag()};
  for (const Setting& key : setting["keys"].items) {
    const double time = key.items[0].number();
    if (!frames.keys.empty() && time < frames.keys.back().time) {
      throw InputError("a key at {} seconds follows one at {}; expected keys in order of time", time,
                       frames.keys.back().time);
    }
    frames.keys.push_back({time, key.items[1].numbers, easeOf(key.items.size() > 2 ? key.items[2] : setting["ease"])});
  }
  return frames;
}

}  // namespace

// clang-format off
std::vector<Parameter> animationTable(const Parameter& moving) {
  const auto value = [&](Words key, Words help) {
    Parameter still = moving;
    still.key = key;
    still.help = help;
    still.moves = false;
    return std::move(still).needed();
  };
  const Parameter key = tuple({2, 3}, {number("seconds", "", {-86400, 86400}, ""), value("value", ""), ease("")});
  return {
      group("", "Keyframes. The value holds before the first and after the last.", {
          list("keys", "", {1, 10000}, "Each is [seconds, value], or [seconds, value, ease] with its own ease into it.", key).needed(),
          ease(R"("linear")"),
          flag("loop", "false", "Starts again after the last key."),
      }),
      group("", "A wave. Sine and triangle start in the middle, on the way to `to`.", {
          choice("wave", "", {"sine", "triangle", "square", "saw", "noise"}, "Its shape.").needed(),
          value("from", "One end of the swing."),
          value("to", "The other."),
          number("period", "4", {0.001, 86400}, "Seconds."),
          number("phase", "0", {-1e6, 1e6}, "A head start, in periods."),
      }),
      group("", "The loudness of the speech, or of the music if there is no speech.", {
          list("loudness", "", {2, 2}, "The value in silence, and at its loudest.", value("", "")).needed(),
      }),
  };
}
// clang-format on

MovingValue movingValueOf(const Setting& setting) {
  const Setting& first = setting.items[0];
  if (first.key == "keys") return {keyframesOf(setting)};
  if (first.key == "loudness") return {ByLoudness{first.items[0].numbers, first.items[1].numbers}};
  return {Wave{static_cast<Wave::Shape>(first.integer()), setting["from"].numbers, setting["to"].numbers,
               setting["period"].number(), setting["phase"].number()}};
}

}  // namespace depthline
