#include "model/normals.hpp"

#include "model/shapes.hpp"
#include "models.hpp"

using namespace depthline;

TEST_CASE("Normals turn with vertices that a skin or a morph has moved, even half-way round") {
  const Performance performance(makeShape(GENERATE(Shape::Sphere, Shape::Cube, Shape::Can), 6));
  const mat3 turn(Placement{.rotation = GENERATE(vec3(0, 180, 0), vec3(20, 50, 110))}.matrix());
  for (Part& part : performance.pose(0)) {
    reshape(part, [&](std::vector<vec3>& positions) {
      for (vec3& position : positions) position = turn * position;
    });
    const std::vector<vec3> normals = Normals().of(part);
    float worst = 0;
    for (size_t i = 0; i < normals.size(); ++i) {
      worst = std::max(worst, glm::distance(normals[i], turn * part.surface->normals[i]));
    }
    CHECK(worst < 1e-3F);
  }
}

TEST_CASE("A file with no normals gets those of its triangles, as morphed") {
  GlbBuilder file;
  file.node(file.mesh(triangle, {0, 1, 2}, {{"lean", {vec3(0), vec3(0), vec3(0, 0, 1)}}}));
  const Performance performance(load(file));
  Normals normals;
  CHECK(text(normals.of(performance.pose(0).at(0)).at(0)) == "0 0 1");
  CHECK(text(normals.of(performance.pose(0, {.morphs = {{"lean", 1}}}).at(0)).at(0)) == "0 -0.707 0.707");
}
