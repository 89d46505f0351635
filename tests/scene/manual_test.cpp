#include "scene/manual.hpp"

#include "core/text.hpp"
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

TEST_CASE("the reference page keeps each row on a line, and has a section for each use of a group") {
  const std::string page = referencePage();
  for (const std::string_view line : split(page, '\n')) {
    INFO(line);
    CHECK(line.starts_with('|') == line.ends_with('|'));
  }
  for (const char* heading : {"\n## `post` of type `shader`\n", "\n### `model.material.shader`\n",
                              "\n### `ease` of type `spring`\n", "\n## `music`\n\nSound"}) {
    INFO(heading);
    CHECK(page.find(heading) != std::string::npos);
  }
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
