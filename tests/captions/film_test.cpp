#include "jobs/film.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/decode.hpp"
#include "support/glb_builder.hpp"

namespace depthline {
namespace {

void ignore(const std::string& /*notice*/) {}

TEST_CASE("a model is read once, and again when its file changes") {
  const Scratch scratch;
  GlbBuilder file;
  file.node(file.square(0));
  const Path path = scratch.write("a.glb", file.glb());
  Assets assets;
  const auto first = assets.model(path, {});
  CHECK(assets.model(path, {}) == first);
  std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(1));
  CHECK(assets.model(path, {}) != first);
  std::filesystem::remove(path);
  CHECK_THROWS_WITH(assets.model(path, {}), mentions("a.glb"));
}

TEST_CASE("a caption does not depend on the films that used the assets before") {
  const Scratch scratch;
  const auto caption = [&](Assets& assets, std::string_view text, ivec2 size) {
    const Scene scene = sceneOf(scratch, fmt::format(R"({{"say": "{}", "captions": true}})", text));
    return Film(scene, size, assets, ignore).shotAt(0.2).overlay.at(0).sprite->rgba;
  };
  Assets fresh;
  Assets used;
  caption(used, "Hello", {320, 180});
  caption(used, "Hi ☺ ⌘ 国", {640, 360});
  CHECK(caption(used, "Hi ★ → ♥ مرحبا 国", {640, 360}) == caption(fresh, "Hi ★ → ♥ مرحبا 国", {640, 360}));
}

TEST_CASE("a moment has the speech's loudness, on the film's clock") {
  const Scratch scratch;
  Sound sound{{16000, 1}, std::vector<float>(32000)};
  for (int i = 8000; i < 16000; ++i) sound.samples[i] = 0.3 * std::sin(i * 0.2);
  scratch.write("a.wav", wavOf(sound));
  const Scene scene =
      sceneOf(scratch, R"({"audio": "a.wav", "lead_in": 1, "lipsync": {"mouth": 0, "blinks": 0, "gaze": 0,
      "brows": 0, "head": 0}, "camera": {"yaw": {"loudness": [0, 10]}}})");
  Assets assets;
  const Film film(scene, {64, 36}, assets, ignore);
  CHECK(film.shotAt(0.75).moment.loudness == 0);
  CHECK(film.shotAt(1.5).moment.loudness == Approx(0.55).margin(0.15));
  CHECK(film.shotAt(1.75).moment.loudness == Approx(1).margin(0.05));
  CHECK(film.shotAt(9).moment.loudness == 0);
}

TEST_CASE("without speech, a moment has the music's loudness, as often as it repeats") {
  const Scratch scratch;
  Sound sound{{16000, 1}, std::vector<float>(16000)};
  for (int i = 8000; i < 16000; ++i) sound.samples[i] = 0.3 * std::sin(i * 0.2);
  scratch.write("a.wav", wavOf(sound));
  for (const bool loop : {true, false}) {
    const Scene scene = sceneOf(scratch, fmt::format(R"({{"music": {{"path": "a.wav", "loop": {}}}, "lead_in": 0.5,
        "camera": {{"yaw": {{"loudness": [0, 10]}}}}}})",
                                                     loop));
    Assets assets;
    const Film film(scene, {64, 36}, assets, [](const std::string& notice) { FAIL(notice); });
    CHECK(film.shotAt(0.25).moment.loudness == 0);
    CHECK(film.shotAt(0.75).moment.loudness == Approx(1).margin(0.05));
    CHECK(film.shotAt(3.25).moment.loudness == 0);
    CHECK(film.shotAt(3.75).moment.loudness == Approx(loop ? 1 : 0).margin(0.05));
  }
}

TEST_CASE("a duration that cuts off the speech is noticed when the sound is asked for") {
  const Scratch scratch;
  scratch.write("a.wav", wavOf({{16000, 1}, std::vector<float>(16000)}));
  const auto noticesAt = [&](double duration) {
    const Scene scene = sceneOf(scratch, fmt::format(R"({{"audio": "a.wav", "lead_in": 1, "tail": 1, "duration": {},
        "model": {{"shape": "plane"}}}})",
                                                     duration));
    std::string notices;
    const Notify notify = [&](const std::string& words) { notices += words; };
    Assets assets;
    const Film film(scene, {64, 36}, assets, notify);
    CHECK(notices.empty());
    film.sound(notify);
    return notices;
  };
  CHECK_THAT(noticesAt(1.5), mentions("1.5 s cuts off the speech, which ends at 2.00 s"));
  CHECK(noticesAt(2).empty());
}

TEST_CASE("a moving camera takes its fitted planes with it") {
  const Scratch scratch;
  const Scene scene = sceneOf(scratch, R"({"model": {"camera": {"target": [0, 0, 0],
      "position": {"keys": [[0, [0, 0, 1]], [1, [3, 0, 0]]]}}}})");
  Assets assets;
  const Film film(scene, {64, 36}, assets, ignore);
  const Lens start = film.shotAt(0).lens;
  const Lens end = film.shotAt(1).lens;
  CHECK(end.position == vec3(3, 0, 0));
  CHECK(end.near == Approx(start.near + 2));
  CHECK(end.far == Approx(start.far + 2));
  CHECK(end.height == start.height);
}

}  // namespace
}  // namespace depthline
