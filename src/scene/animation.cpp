#include "scene/animation.hpp"

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>

namespace depthline {
namespace {

using glm::dvec4;
using std::numbers::pi;

double bounceIn(double x) {
  // Each bounce lasts half as long as the one after it, and the last is cut off at its top.
  double middle = 1;
  double half = 4.0 / 11;
  while (x < middle - half && half > 0.05) {
    middle -= 1.5 * half;
    half /= 2;
  }
  return (half * half - (x - middle) * (x - middle)) * 121 / 16;
}

/// How each family of eases starts. Its other two members are made from this by symmetry.
struct Family {
  const char* suffix;
  double (*in)(double);
};
constexpr std::array<Family, 10> families{{
    {"", [](double x) { return x * x * x; }},
    {"-sine", [](double x) { return 1 - std::cos(x * pi / 2); }},
    {"-quad", [](double x) { return x * x; }},
    {"-cubic", [](double x) { return x * x * x; }},
    {"-quart", [](double x) { return x * x * x * x; }},
    {"-expo", [](double x) { return (std::exp2(10 * x) - 1) / 1023; }},
    {"-circ", [](double x) { return 1 - std::sqrt(1 - x * x); }},
    {"-back", [](double x) { return x * x * (2.70158 * x - 1.70158); }},
    {"-elastic", [](double x) { return (std::exp2(10 * x) - 1) / 1023 * std::cos((1 - x) * 20 * pi / 3); }},
    {"-bounce", bounceIn},
}};

enum { linear, step, spring, firstOfFamilies };

double progress(const Spring& ease, double elapsed, double /*length*/) {
  const double decay = ease.friction / (2 * ease.mass);
  const std::complex<double> root = std::sqrt(std::complex<double>(decay * decay - ease.tension / ease.mass));
  if (std::abs(root) < 1e-6) return 1 - std::exp(-decay * elapsed) * (1 + decay * elapsed);
  const auto term = [&](std::complex<double> r) { return (1.0 + decay / r) * std::exp((r - decay) * elapsed); };
  return 1 - (term(root) + term(-root)).real() / 2;
}

double progress(const BezierEase& ease, double elapsed, double length) {
  if (elapsed >= length) return 1;
  const auto curve = [](double t, double a, double b) { return 3 * t * (1 - t) * ((1 - t) * a + t * b) + t * t * t; };
  double t = 0;
  for (int bit = 1; bit < 40; ++bit) {
    if (const double next = t + std::ldexp(1, -bit); curve(next, ease.x, ease.z) <= elapsed / length) t = next;
  }
  return curve(t, ease.y, ease.w);
}

double progress(NamedEase ease, double elapsed, double length) {
  if (ease == spring) return progress(Spring{1, 170, 26}, elapsed, length);
  if (elapsed >= length) return 1;
  const double x = elapsed / length;
  if (ease < firstOfFamilies) return ease == linear ? x : 0;
  const auto in = families.at((ease - firstOfFamilies) / 3).in;
  const int member = (ease - firstOfFamilies) % 3;
  if (member < 2) return member == 0 ? in(x) : 1 - in(1 - x);
  return x < 0.5 ? in(2 * x) / 2 : 1 - in(2 - 2 * x) / 2;
}

/// The moves add up, so a spring that has not settled carries its speed into the next.
dvec4 valueOf(const Keyframes& frames, const Moment& moment) {
  const auto& keys = frames.keys;
  const double length = keys.back().time - keys[0].time;
  double time = moment.time;
  if (frames.loop && length > 0) time -= length * std::max(0.0, std::floor((time - keys[0].time) / length));
  dvec4 value = keys[0].value;
  for (size_t i = 1; i < keys.size() && time >= keys[i - 1].time; ++i) {
    const double start = keys[i - 1].time;
    const auto eased = [&](const auto& ease) { return progress(ease, time - start, keys[i].time - start); };
    value += (keys[i].value - keys[i - 1].value) * std::visit(eased, keys[i].ease);
  }
  return value;
}

dvec4 valueOf(const Wave& wave, const Moment& moment) {
  const double cycles = moment.time / wave.period + wave.phase;
  const double x = glm::fract(cycles);
  switch (wave.shape) {
    case Wave::Shape::Sine:
      return glm::mix(wave.from, wave.to, 0.5 + 0.5 * std::sin(2 * pi * x));
    case Wave::Shape::Triangle:
      return glm::mix(wave.from, wave.to, 1 - std::abs(2 * glm::fract(x + 0.25) - 1));
    case Wave::Shape::Square:
      return x < 0.5 ? wave.from : wave.to;
    case Wave::Shape::Saw:
      return glm::mix(wave.from, wave.to, x);
    case Wave::Shape::Noise:
      break;
  }
  const auto knot = [&](double at) {
    dvec4 shares;
    for (int i = 0; i < 4; ++i) shares[i] = randomAt(moment.seed, std::llround(std::floor(at)), i);
    return shares;
  };
  return glm::mix(wave.from, wave.to, glm::mix(knot(cycles), knot(cycles + 1), glm::smoothstep(0.0, 1.0, x)));
}

dvec4 valueOf(const ByLoudness& ends, const Moment& moment) {
  return glm::mix(ends.quiet, ends.loud, static_cast<double>(moment.loudness));
}

}  // namespace

double randomAt(int seed, int64_t index, int stream) {
  uint64_t bits = 0;
  for (const int64_t part : {int64_t{seed}, index, int64_t{stream}}) {
    bits = (bits + static_cast<uint64_t>(part) + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
    bits ^= bits >> 29;
  }
  return std::ldexp(static_cast<double>(bits >> 11), -53);
}

const std::vector<std::string>& easeNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all{"linear", "step", "spring"};
    for (const Family& family : families) {
      for (const char* member : {"ease-in", "ease-out", "ease-in-out"})
        all.push_back(std::string(member) + family.suffix);
    }
    return all;
  }();
  return names;
}

dvec4 MovingValue::at(const Moment& moment) const {
  return std::visit([&](const auto& one) { return valueOf(one, moment); }, way);
}

}  // namespace depthline
