#include <csignal>

#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

TEST_CASE("--watch follows the scene and the files that it names, and waits out mistakes") {
  const Desk desk;
  const auto shader = [&](const std::string& red) {
    desk.write("a.glsl", "void main() { gl_FragColor = vec4(" + red + ", 0, 0, 1); }");
  };
  desk.write("scene.json", "{,}");
  const Process process(desk.path(), {"render", "scene.json", "--watch", "--json", "--size", "8x8", "-o", "a.png"});
  CHECK(process.awaitOutput("line 1, column 2"));

  desk.write("scene.json", R"({"post": [{"type": "shader", "path": "a.glsl"}]})");
  CHECK(process.awaitOutput("cannot read"));
  shader("oops");
  CHECK(process.awaitOutput("a.glsl:1: error"));
  shader(".2");
  CHECK(process.awaitOutput(R"("event":"done")"));
  CHECK(decodePng(desk / "a.png").values[0] == 51);

  process.signal(SIGTERM);
  CHECK(process.wait().status == 0);
}
