#include "regress/pictures.hpp"

namespace depthline {
namespace {

using std::filesystem::exists;

struct Tests : Desk {
  /// A small scene of 30 frames, with more keys.
  void scene(const std::string& name, const std::string& keys = R"("test": {"frames": 0})") const {
    write("t/" + name + ".test.json",
          R"({"output": {"width": 162, "height": 90}, "duration": 1, "post": [], )" + keys + "}");
  }

  Outcome test(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"test", "t"});
    return run(flags);
  }
};

}  // namespace

TEST_CASE("missing references fail, and --update makes the first, middle and last as render does") {
  const Tests tests;
  tests.scene("sub/a", R"("seed": 3)");
  const Outcome missing = tests.test();
  CHECK(missing.status == 1);
  CHECK_THAT(missing.out, mentions("the reference t/sub/a.0015.png is missing"));
  CHECK(!exists(tests / "t/sub/a.0015.png"));
  CHECK_THAT(tests.test({"--update"}).errors, mentions("3 updated"));
  CHECK(exists(tests / "t/sub/a.0000.png"));
  CHECK(exists(tests / "t/sub/a.0029.png"));
  CHECK(decodePng(tests / "t/sub/a.0015.png") ==
        decodePng(tests.render("r.png", {"t/sub/a.test.json", "--frames", "15", "--device", "cpu"})));
  CHECK(tests.test({"--level", "0"}).status == 0);
}

TEST_CASE("one scene can be tested by its path") {
  const Tests tests;
  for (const char* name : {"a[1]", "b", "sub/a[1]"}) tests.scene(name);
  CHECK(tests.run({"test", "t/a[1].test.json"}).status == 1);
  CHECK_THAT(tests.run({"test", "t/a[1].test.json", "--update"}).errors, mentions("1 updated"));
  CHECK(Process(tests / "t", {"test", "a[1].test.json"}).wait().status == 0);
  CHECK_THAT(tests.test().errors, mentions("1 passed, 2 failed"));
  const Outcome other = tests.run({"test", "t/a[1].0000.png"});
  CHECK(other.status == 2);
  CHECK_THAT(other.errors, mentions("expected a folder, or a scene named NAME.test.json"));
}

TEST_CASE("depth and transparent scenes keep their formats") {
  const Tests tests;
  tests.scene("depth", R"("look": "depth", "test": {"frames": 0})");
  tests.scene("clear", R"("background": "transparent", "test": {"frames": 0})");
  tests.scene("fine", R"("test": {"frames": 0})");
  tests.write("t/16.test.json", R"({"extends": "fine.test.json", "output": {"bits": 16}})");
  REQUIRE(tests.test({"--update"}).status == 0);
  CHECK(decodePng(tests / "t/16.0000.png") == decodePng(tests.render("r.png", {"t/16.test.json", "--device", "cpu"})));
  CHECK(decodePng(tests / "t/depth.0000.png").bits == 16);
  CHECK(decodePng(tests / "t/clear.0000.png").channels == 4);
  CHECK(tests.test({"--level", "0"}).status == 0);
  tests.scene("depth", R"("look": "depth", "depth": {"range": [0, 1.002]}, "test": {"frames": 0})");
  tests.scene("clear", R"("background": "#000", "test": {"frames": 0})");
  CHECK_THAT(tests.test().errors, mentions("2 failed"));
}

TEST_CASE("the model look allows for the rounding of filtered textures, unless told not to") {
  const Tests tests;
  tests.scene("a", R"("look": "model", "background": "#101010", "test": {"frames": 0})");
  REQUIRE(tests.test({"--update"}).status == 0);
  tests.scene("a", R"("look": "model", "background": "#111111", "test": {"frames": 0})");
  CHECK(tests.test().status == 0);
  CHECK(tests.test({"--drift", "0.25"}).status == 1);
  tests.scene("a", R"("look": "model", "background": "#121212", "test": {"frames": 0})");
  CHECK(tests.test().status == 1);
}

TEST_CASE("--update rewrites only what fails, and lists stale references without deleting them") {
  const Tests tests;
  for (const char* name : {"kept", "torn", "resized"}) tests.scene(name);
  REQUIRE(tests.test({"--update"}).status == 0);
  const std::string kept = readFile(tests / "t/kept.0000.png") + "trailing bytes";
  tests.write("t/kept.0000.png", kept);
  tests.write("t/torn.0000.png", "not an image");
  for (const char* name : {"resized.0000", "kept.0007", "gone.0000", "logo"}) {
    writePng(tests / "t" / (std::string(name) + ".png"), grey(0));
  }
  CHECK_THAT(tests.test().out,
             mentions("torn.0000.png is unreadable") && mentions("162x90, but the reference is 64x48"));

  const Outcome update = tests.test({"--update"});
  CHECK(update.status == 0);
  CHECK_THAT(update.errors, mentions("1 passed, 2 updated, 2 stale"));
  CHECK_THAT(update.out, mentions("stale   gone.0000.png") && mentions("stale   kept.0007.png"));
  CHECK(readFile(tests / "t/kept.0000.png") == kept);
  CHECK(exists(tests / "t/gone.0000.png"));
  CHECK(tests.test().status == 0);
}

TEST_CASE("a failure leaves its images, numbers, JUnit and page, until it is mended") {
  const Tests tests;
  tests.scene("a");
  REQUIRE(tests.test({"--update"}).status == 0);
  CHECK(tests.fileCount() == 1);
  tests.scene("a", R"("lines": {"count": 20}, "test": {"frames": 0})");
  const Outcome outcome = tests.test({"-o", "r", "--junit", "j.xml"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, mentions("pixels off by more than 3") && mentions("the same renderer"));
  CHECK(readFile(tests / "r/images/a.0000.reference.png") == readFile(tests / "t/a.0000.png"));
  CHECK(decodePng(tests / "r/images/a.0000.actual.png") ==
        decodePng(tests.render("r.png", {"t/a.test.json", "--device", "cpu"})));
  CHECK(decodePng(tests / "r/images/a.0000.diff.png").width == 162);
  CHECK_THAT(readFile(tests / "j.xml"), mentions(R"(name="a.0000.png")") && mentions("<failure"));
  CHECK_THAT(readFile(tests / "r/index.html"), mentions("images/a.0000.actual.png") && mentions(R"(type="range")"));

  tests.scene("a", R"("lines": {"count": 20}, "test": {"frames": 0, "tolerance": {"level": 255}})");
  CHECK(tests.test({"-o", "r"}).status == 0);
  CHECK(!exists(tests / "r/images/a.0000.actual.png"));
  CHECK_THAT(readFile(tests / "r/junit.xml"), mentions(R"(failures="0")"));
  CHECK(tests.test({"--level", "3"}).status == 1);
}

TEST_CASE("references record what made them, and a failure says what differs") {
  const Tests tests;
  tests.scene("a", R"("say": "Hi", "captions": {}, "test": {"frames": 3})");
  REQUIRE(tests.test({"--update"}).status == 0);
  Provenance made = recordedIn(readFile(tests / "t/a.0003.png"));
  CHECK_THAT(made["Software"], mentions("depthline 0."));
  CHECK_THAT(made["Renderer"], mentions("llvmpipe"));
  CHECK_THAT(made["Driver"], mentions("Mesa"));
  CHECK_THAT(made["Fonts"], mentions("Noto Sans") && mentions("Version"));
  CHECK_THAT(made["Typesetter"], mentions("libass 0."));
  CHECK_THAT(made["Synthesiser"], mentions("eSpeak NG 1."));

  made["Driver"] = "Mesa 1";
  made["Fonts"] = "Étrange";
  writePng(tests / "t/a.0003.png", flat(PixelFormat::Rgb8, {0, 0, 0}, 162, 90), made);
  CHECK_THAT(tests.test().out, mentions("Driver changed: the reference had Mesa 1; this has") &&
                                   mentions("Fonts changed: the reference had Étrange") && !mentions("Renderer"));
}

TEST_CASE("a bad scene fails alone, and its references are not stale") {
  const Tests tests;
  tests.scene("z");
  REQUIRE(tests.test({"--update"}).status == 0);
  writePng(tests / "t/syntax.0000.png", grey(0));
  tests.write("t/syntax.test.json", "{");
  tests.scene("late", R"("test": {"frames": [30]})");
  tests.scene("model", R"("model": {"path": "none.glb"})");
  tests.write("t/huge.test.json", R"({"output": {"width": 60000, "height": 60000}})");
  tests.write("t/bad.glsl", "void main() { nonsense }");
  tests.write("t/y.test.json", R"({"extends": "z.test.json", "post": [{"type": "shader", "path": "bad.glsl"}]})");
  const Outcome outcome = tests.test({"--update", "--level", "0"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, mentions("1 passed, 5 failed;"));
  CHECK_THAT(outcome.out, mentions("test.frames: found 30; the scene has frames 0 to 29") && mentions("none.glb") &&
                              mentions("too large") && mentions("bad.glsl"));
}

TEST_CASE("--filter chooses tests, and choosing none is an error") {
  const Tests tests;
  CHECK(tests.test().status == 2);
  tests.write("t/plain.json", "{}");
  CHECK_THAT(tests.test().errors, mentions("has no scenes"));
  tests.scene("sub/one");
  tests.scene("two");
  CHECK(tests.test({"--update", "--filter", "on?"}).status == 0);
  CHECK(!exists(tests / "t/two.0000.png"));
  CHECK(tests.test({"--filter", "sub/*"}).status == 0);
  CHECK_THAT(tests.test({"--filter", "two.test.json"}).out, mentions("missing") && !mentions("stale"));
  CHECK(tests.test({"--filter", "three"}).status == 2);
}

}  // namespace depthline
