#include "scene/scene.hpp"

#include "core/error.hpp"
#include "core/resources.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

Scene sceneOf(std::string_view text, const std::vector<Override>& changes = {}) {
  const Scratch scratch;
  return loadScene(scratch.write("scene.json", text), changes);
}

}  // namespace

TEST_CASE("an empty scene is no scene") {
  const Scene scene = sceneOf("{}");
  CHECK(scene.json() == loadScene({}).json());
  CHECK(scene["output"]["width"].integer() == 1920);
  CHECK(scene["post"].items.at(0).text == "bloom");
  CHECK_FALSE(scene["duration"]);
  CHECK(sceneOf(R"({"post": []})")["post"].items.empty());
}

TEST_CASE("a resolved scene reads back as itself, and so does every preset") {
  for (const std::string& preset : resourcesIn("configs")) {
    const std::string resolved = loadScene({}, {{"extends", preset}, {"output.fps", "30000/1001"}}).json();
    CHECK(sceneOf(resolved).json() == resolved);
  }
}

TEST_CASE("a scene as people type it equals a clean one") {
  const Scene typed = sceneOf(
      "\xef\xbb\xbf{ // size\r\n \"output\": {\"width\": 1280.0, \"fps\": 29.97}, /* red */\r\n"
      " \"background\": \"#F00\", \"look\": \"Depth\"}\r\n");
  const Scene clean =
      sceneOf(R"({"output": {"width": 1280, "fps": "30000/1001"}, "background": "#ff0000", "look": "depth"})");
  CHECK(typed.json() == clean.json());
  CHECK(typed["background"].vector() == vec4(1, 0, 0, 1));
}

TEST_CASE("extending merges objects, replaces arrays and keeps each path with its file") {
  const Scratch scratch;
  scratch.write("base/base.json", R"({"lines": {"count": 50, "colors": ["#000", "#888", "#fff"]}, "duration": 2,
                                      "model": {"path": "head.glb"}})");
  const Scene scene = loadScene(scratch.write("top.json", R"({"extends": "base/base.json", "audio": "a.wav",
                                      "duration": null, "lines": {"width": 4, "colors": "#f00"}})"));
  CHECK(scene["lines"]["count"].integer() == 50);
  CHECK(scene["lines"]["width"].number() == 4);
  CHECK(scene["lines"]["colors"].items.size() == 1);
  CHECK(scene["model"]["path"].text == scratch / "base/head.glb");
  CHECK(scene["audio"].text == scratch / "a.wav");
  CHECK_FALSE(scene["duration"]);
  CHECK(scene.inputs().size() == 4);
}

TEST_CASE("overrides reach any key, in the defaults too") {
  const Scene scene = sceneOf(R"({"lines": {"count": 10}})", {{"lines.count", "80"},
                                                              {"post.0.strength", "1"},
                                                              {"lines.colors.1", "#00ff00"},
                                                              {"model.rotation", "0,25,0"},
                                                              {"model.rotation.2", "5"},
                                                              {"model.morphs.shapes.jawOpen", "0.5"},
                                                              {"model.animation", "Run"},
                                                              {"audio", "123"}});
  CHECK(scene["lines"]["count"].integer() == 80);
  CHECK(scene["post"].items.at(0)["strength"].number() == 1);
  CHECK(scene["post"].items.size() == 3);
  CHECK(scene["lines"]["colors"].items.at(1).vector() == vec4(0, 1, 0, 1));
  CHECK(scene["model"]["rotation"].vector() == vec4(0, 25, 5, 0));
  CHECK(scene["model"]["morphs"]["shapes.jawOpen"].number() == 0.5);
  CHECK(scene["model"]["animation"].items.at(0).text == "Run");
  CHECK(scene["audio"].text == std::filesystem::current_path() / "123");
}

TEST_CASE("an error names the file, the key, what was found and what would do") {
  const auto [text, message] = GENERATE(table<const char*, const char*>({
      {R"({"lines": {"cuont": 5}})", R"(scene.json: lines.cuont: unknown key; did you mean "count"?)"},
      {R"({"lines": {"count": 0}})", "scene.json: lines.count: found 0; expected a whole number from 1 to 4000"},
      {R"({"lines": {"count": 2.5}})", "lines.count: found 2.5; expected a whole number"},
      {R"({"lines": {"colors": ["#12"]}})", R"(lines.colors.0: found "#12"; expected a colour)"},
      {R"({"lines": {"light": [1, 2]}})", "lines.light: found [1,2]; expected a list of 3 numbers"},
      {R"({"post": [{"type": "blom"}]})", R"(post.0.type: unknown type "blom"; did you mean "bloom"?)"},
      {R"({"post": [{"type": "bloom", "amount": 1}]})", "post.0.amount: unknown key"},
      {R"({"output": {"fps": "30/0"}})", R"(output.fps: found "30/0")"},
      {R"({"extends": "nothing"})", "neither a file nor a preset"},
      {R"({"extends": "scene.json"})", "extends itself"},
      {R"({"seed": 1, "seed": 2})", "twice"},
      {"{\n\"seed\": 1,\n}", "line 3, column 1"},
      {"[]", "the scene: found []"},
  }));
  CHECK_THROWS_WITH(sceneOf(text), mentions(message));
}

TEST_CASE("an error in a base or an override blames that") {
  const Scratch scratch;
  scratch.write("base.json", R"({"seed": "x"})");
  CHECK_THROWS_WITH(loadScene(scratch.write("top.json", R"({"extends": "base.json"})")), mentions("base.json: seed"));
  CHECK_THROWS_WITH(loadScene({}, {{"post.7.amount", "1", "--set"}}), mentions("--set: post.7: post is a list of 3"));
  CHECK_THROWS_WITH(loadScene({}, {{"seed.x", "1", "--set"}}), mentions("seed has no keys"));
  CHECK_THROWS_WITH(sceneOf(std::string(100000, '[')), mentions("nested"));
}

TEST_CASE("keys can be added to the short forms of captions and music") {
  const Scene scene = loadScene(
      {}, {{"captions", "true"}, {"captions.srt", "/a.srt"}, {"music", "/a.mp3"}, {"music", R"({"gain": -3})"}});
  CHECK(scene["captions"]["burn"].flag());
  CHECK(scene["music"]["gain"].number() == -3);
  CHECK(scene.inputs() == std::vector<Path>{"/a.mp3"});
}
