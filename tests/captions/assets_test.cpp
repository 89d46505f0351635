#include "jobs/assets.hpp"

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

}  // namespace
}  // namespace depthline
