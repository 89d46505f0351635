#include "program.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"

using namespace depthline;

TEST_CASE("devices lists a renderer and an encoder") {
  const Outcome outcome = Desk().run({"devices"});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, mentions("cpu  llvmpipe") && mentions("libx264"));
}

TEST_CASE("with no EGL driver the program says what to install") {
  const Desk desk;
  const Outcome outcome = desk.run({"render", "-o", "out.png"}, {"__EGL_VENDOR_LIBRARY_FILENAMES=absent.json"});
  CHECK(outcome.status == 3);
  CHECK_THAT(outcome.errors, mentions("libegl-mesa0"));
  CHECK(desk.fileCount() == 0);
}

TEST_CASE("inspect describes a model, and resolves a scene to one that renders the same") {
  const Desk desk;
  GlbBuilder file;
  file.animation(file.node(file.square(0, {{"lift", {{0, 0, 1}, {}, {}, {}}}})), "weights", {0, 2}, {1, 0}, "LINEAR",
                 "Fall");
  desk.write("model.glb", file.glb());
  CHECK_THAT(desk.run({"inspect", "model.glb"}).out, mentions("0 \"Fall\" (2 s)") && mentions("lift"));

  desk.write("scene.json", R"({"model": {"path": "model.glb"}, "output": {"width": 64, "height": 48}})");
  const Outcome outcome = desk.run({"inspect", "scene.json"});
  CHECK_THAT(outcome.out, mentions("\"duration\": 2.0"));
  desk.write("elsewhere/resolved.json", outcome.out);
  CHECK(decodePng(desk.render("a.png", {"scene.json"})) ==
        decodePng(desk.render("b.png", {"elsewhere/resolved.json"})));
}

TEST_CASE("an output never overwrites an input") {
  const Desk desk;
  const std::string sound = wavOf(clickAt(0.1, 0.2));
  desk.write("take.mp4", sound);
  const Outcome outcome = desk.run({"render", "--audio", "take.mp4", "-o", "./take.mp4"});
  CHECK(outcome.status == 2);
  CHECK(readFile(desk / "take.mp4") == sound);
}

TEST_CASE("every example renders") {
  const Desk desk;
  for (const auto& entry : std::filesystem::directory_iterator(DEPTHLINE_SOURCE "/examples")) {
    if (entry.path().extension() != ".json") continue;
    CAPTURE(entry.path());
    const Samples still = decodePng(desk.render("still.png", {entry.path(), "--size", "160x90", "--time", "1"}));
    CHECK(std::ranges::max(still.values) - std::ranges::min(still.values) > 60);
  }
}
