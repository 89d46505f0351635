#include "scene/manual.hpp"

#include "scene/scene.hpp"
#include "support/catch.hpp"

using namespace depthline;

TEST_CASE("the reference page and the examples' schema are current") {
  INFO("Run ./run docs");
  const bool pageIsCurrent = readFile(DEPTHLINE_SOURCE "/docs/reference.md") == referencePage() + "\n";
  const bool schemaIsCurrent = readFile(DEPTHLINE_SOURCE "/docs/scene.schema.json") == sceneSchema() + "\n";
  CHECK(pageIsCurrent);
  CHECK(schemaIsCurrent);
}

TEST_CASE("every example loads, and names the schema") {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(DEPTHLINE_SOURCE "/examples")) {
    if (entry.path().extension() != ".json") continue;
    INFO(entry.path());
    CHECK(loadScene(entry.path())["$schema"].text == "../docs/scene.schema.json");
    ++count;
  }
  CHECK(count >= 6);
}
