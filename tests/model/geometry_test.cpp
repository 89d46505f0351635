#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "model/shapes.hpp"
#include "model/summary.hpp"
#include "models.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

const Surface& surfaceOf(const std::shared_ptr<const Model>& model) {
  return model->meshes.at(0).primitives.at(0).surface;
}

GlbBuilder dracoTriangle(size_t bytesCut) {
  draco::TriangleSoupMeshBuilder soup;
  soup.Start(1);
  const int id = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  soup.SetAttributeValuesForFace(id, draco::FaceIndex(0), &triangle[0], &triangle[1], &triangle[2]);
  draco::EncoderBuffer packed;
  REQUIRE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
  GlbBuilder file;
  file.set("extensionsRequired", R"(["KHR_draco_mesh_compression"])");
  file.add("accessors", R"({"componentType": 5126, "count": 3, "type": "VEC3"})");
  file.add("accessors", R"({"componentType": 5123, "count": 3, "type": "SCALAR"})");
  file.node(file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "extensions":
      {"KHR_draco_mesh_compression": {"bufferView": $, "attributes": {"POSITION": 0}}}}]})",
                     file.view({packed.data(), packed.size() - bytesCut})));
  return file;
}

}  // namespace

TEST_CASE("Node transforms apply from the leaf up, then the placement") {
  GlbBuilder file;
  file.node(file.mesh(triangle), R"(, "scale": [2, 2, 2], "rotation": [0, 0, 0.7071068, 0.7071068])");
  file.add("nodes", R"({"children": [0.0], "matrix": [1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,5,1]})");
  const Performance performance(load(file));
  CHECK(vertexOf(performance.pose(0), 1) == "2 2 5");
  CHECK(vertexOf(performance.pose(0, {.position = {0, 1, 0}, .rotation = {0, 90, 0}, .scale = vec3(2)}), 1) ==
        "10 5 -4");
}

TEST_CASE("Only the default scene is shown, or else the first") {
  GlbBuilder file;
  file.add("scenes", R"({"nodes": [$]})", file.node(file.square(1)));
  file.add("scenes", R"({"nodes": [$]})", file.node(file.square(2)));
  CHECK(vertexAt(file, 0) == "-1 -1 1");
  file.set("scene", "1");
  CHECK(vertexAt(file, 0) == "-1 -1 2");
}

TEST_CASE("Strips and fans keep their winding, and lines have no triangles") {
  const auto withMode = [](int mode) {
    GlbBuilder file;
    file.node(file.mesh({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, {}, {}, fmt::format(R"(, "mode": {})", mode)));
    return load(file);
  };
  CHECK(surfaceOf(withMode(5)).indices == std::vector<uint32_t>{0, 1, 2, 1, 3, 2});
  CHECK(surfaceOf(withMode(6)).indices == std::vector<uint32_t>{0, 1, 2, 0, 2, 3});
  CHECK_THROWS_WITH(Performance(withMode(1)), mentions("no triangles"));
}

TEST_CASE("Accessors may be quantised, interleaved, sparse or empty") {
  GlbBuilder file;
  const int view =
      file.view(GlbBuilder::bytesOf<int16_t>({0, 0, 0, 9, 32767, 0, 0, 9, 0, -32768, 0, 9}), R"(, "byteStride": 8)");
  file.add("accessors", R"({"bufferView": $, "componentType": 5122, "normalized": true, "count": 3, "type": "VEC3"})",
           view);
  const int places = file.view("\2");
  file.add("accessors", R"({"componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 1,
      "indices": {"bufferView": $, "componentType": 5121}, "values": {"bufferView": $}}})",
           places, file.view(GlbBuilder::bytesOf<float>({0, 0, 4})));
  file.add("accessors", R"({"componentType": 5126, "count": 3, "type": "VEC3"})");
  file.node(file.add("meshes", R"({"weights": [0.5, 1], "primitives": [{"attributes": {"POSITION": 0},
      "targets": [{"POSITION": 1}, {"POSITION": 2}]}]})"));
  CHECK(vertexAt(file, 0, {}, 1) == "1 0 0");
  CHECK(vertexAt(file, 0, {}, 2) == "0 -1 2");
}

TEST_CASE("All of many morph targets act, in every mesh") {
  GlbBuilder file;
  GlbBuilder::Targets targets;
  Placement placement;
  for (int at = 0; at < 60; ++at) {
    targets.emplace_back(fmt::format("shape{}", at), shifted({0, 0, at}));
    placement.morphs[targets.back().first] = 0.5F;
  }
  for (int mesh = 0; mesh < 2; ++mesh) file.node(file.mesh(triangle, {}, targets));
  const Performance performance(load(file));
  for (int part = 0; part < 2; ++part) CHECK(vertexOf(performance.pose(0, placement), 0, part) == "0 0 885");
}

TEST_CASE("Skinning follows morphing, uses every joint set and ignores the mesh's node") {
  GlbBuilder file;
  file.add("nodes", R"({"translation": [4, 0, 0], "skin": 0})");
  file.add("nodes", R"({"scale": [1, 1, 3]})");
  mat4 inverseBind(1);
  inverseBind[3].x = -2;
  file.add("skins", R"({"joints": [0, 1], "inverseBindMatrices": $})", file.vectors<mat4>({inverseBind, mat4(1)}));
  std::string sets;
  for (uint8_t set = 0; set < 2; ++set) {
    const int joints = file.accessor(std::vector<uint8_t>(12, set), 4);
    sets += fmt::format(R"(, "JOINTS_{0}": {1}, "WEIGHTS_{0}": {2})", set, joints,
                        file.accessor(std::vector<uint8_t>(12, 30), 4, R"(, "normalized": true)"));
  }
  file.node(file.mesh(triangle, {}, {{"up", shifted({0, 0, 1})}}, "", sets),
            R"(, "skin": 0, "weights": [1], "translation": [9, 9, 9])");
  CHECK(vertexAt(file, 0) == "1 0 2");
}

TEST_CASE("Instances each give a part") {
  GlbBuilder file;
  const int places = file.vectors<vec3>({{1, 0, 0}, {0, 2, 0}});
  file.node(file.mesh(triangle), GlbBuilder::fill(R"(, "scale": [3, 3, 3], "extensions": {"EXT_mesh_gpu_instancing":
      {"attributes": {"TRANSLATION": $}}})",
                                                  places));
  const Performance performance(load(file));
  CHECK(vertexOf(performance.pose(0), 0, 1) == "0 6 0");
  const ModelSummary summary = summarise(performance.model());
  CHECK(summary.triangles == 2);
  CHECK(text(summary.upper) == "6 9 0");
}

TEST_CASE("Draco is decoded, and damage to it is an error") {
  const ModelSummary summary = summarise(*load(dracoTriangle(0)));
  CHECK(summary.triangles == 1);
  CHECK(text(summary.upper) == "1 1 0");
  CHECK_THROWS_WITH(load(dracoTriangle(20)), mentions("Draco data is damaged"));
}

TEST_CASE("Meshopt is decoded, with a fallback buffer larger than the file") {
  const std::string name = GENERATE("EXT_meshopt_compression", "KHR_meshopt_compression");
  std::vector<uint8_t> packed(meshopt_encodeVertexBufferBound(3, sizeof(vec3)));
  packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), triangle.data(), 3, sizeof(vec3)));
  GlbBuilder file;
  file.set("extensionsRequired", R"(["$", "KHR_mesh_quantization", "KHR_texture_basisu"])", name);
  file.add("buffers", R"({"byteLength": 999999, "extensions": {"$": {"fallback": true}}})", name);
  file.add("bufferViews", R"({"buffer": 1, "byteLength": 36, "extensions": {"$": {"buffer": 0, "byteOffset": $,
      "byteLength": $, "byteStride": 12, "count": 3, "mode": "ATTRIBUTES"}}})",
           name, file.store(GlbBuilder::bytesOf(packed)), packed.size());
  file.add("accessors", R"({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"})");
  file.node(file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}}]})"));
  CHECK(surfaceOf(load(file)).positions == triangle);
}

TEST_CASE("Materials give their cut-out, their undecoded image and transformed coordinates") {
  GlbBuilder file;
  file.add("images", R"({"bufferView": $})", file.view("not decoded"));
  file.add("textures", R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");
  file.add("materials",
           R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
      {"KHR_texture_transform": {"offset": [1, 2], "scale": [2, 3], "rotation": 1.5707963}}}}})");
  file.node(file.square(0, {}, R"(, "material": 0)"));
  const auto model = load(file);
  CHECK(surfaceOf(model).material.cutoff == 0.5F);
  CHECK(surfaceOf(model).material.texture->bytes == "not decoded");
  CHECK(text({surfaceOf(model).uvs[1], 0}) == "4 0 0");
}

TEST_CASE("A missing image does not stop loading, and its name says why it is empty") {
  const Scratch scratch;
  GlbBuilder file;
  file.add("images", R"({"uri": "gone.png"})");
  file.add("textures", R"({"source": 0})");
  file.add("materials", R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
  file.node(file.square(0, {}, R"(, "material": 0)"));
  const auto model = loadModel(scratch.write("a GLB.gltf", file.glb()));
  CHECK(surfaceOf(model).material.texture->bytes.empty());
  CHECK_THAT(surfaceOf(model).material.texture->name, mentions("gone.png: No such file"));
}

TEST_CASE("Built-in shapes face outwards") {
  for (const auto& [shape, triangles] : {std::pair{Shape::Sphere, 64U}, {Shape::Cube, 192U}, {Shape::Plane, 32U}}) {
    const auto model = makeShape(shape, 4);
    const Surface& surface = surfaceOf(model);
    CHECK(summarise(*model).triangles == triangles);
    CHECK(text(summarise(*model).lower) == (shape == Shape::Plane ? "-1 -1 0" : "-1 -1 -1"));
    for (size_t at = 0; at < surface.indices.size(); at += 3) {
      const auto corner = [&](int which) { return surface.positions[surface.indices[at + which]]; };
      const vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
      CHECK(glm::dot(facing, surface.normals[surface.indices[at]]) > -1e-6F);
    }
  }
  CHECK_THROWS_WITH(makeShape(Shape::Sphere, 1), mentions("from 2 to 1024"));
}
