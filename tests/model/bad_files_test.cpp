#include <cmath>
#include <random>

#include "core/error.hpp"
#include "model/framing.hpp"
#include "models.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

GlbBuilder oneTriangle() {
  GlbBuilder file;
  file.node(file.mesh(triangle, {0, 1, 2}, {{"jawOpen", shifted({0, -1, 0})}}));
  return file;
}

}  // namespace

TEST_CASE("Inconsistent files are errors that say where") {
  GlbBuilder file = oneTriangle();
  const auto usePositions = [&](const std::string& members) {
    file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": $}}]})",
             file.add("accessors", R"({"componentType": 5126, "type": "VEC3", $})", members));
  };
  const auto refused = [&](const std::string& words) {
    CHECK_THROWS_AS(load(file), InputError);
    CHECK_THROWS_WITH(load(file), mentions("test.glb: ") && mentions(words));
    file = oneTriangle();
  };
  file.mesh(triangle, {0, 1, 3});
  refused("mesh 1: primitive 0: there is no vertex 3");
  file.mesh({{0, 0, 0}, {NAN, 0, 0}, {0, 1, 0}});
  refused("element 1 is nan");
  usePositions(R"("count": 6, "bufferView": 0)");
  refused("needs 72 bytes");
  usePositions(R"("count": 2000000000)");
  refused("over the limit of 100000000");
  file.mesh(triangle, {}, {{"short", {{1, 1, 1}}}});
  refused("morph target 0: it has 1 elements for 3 vertices");
  file.node(7);
  refused("node 1: there is no mesh 7");
  file.add("nodes", R"({"mesh": "0"})");
  refused("must be a whole number");
  file.add("buffers", R"({"byteLength": 1e300})");
  refused("must be a whole number");
  file.add("nodes", R"({"children": [2]}, {"children": [1]})");
  refused("cycle");
  file.add("nodes", R"({"children": [0]}, {"children": [0]})");
  refused("child of both");
  file.add("nodes", R"({"scale": [1, 2]})");
  refused("scale has 2 numbers");
  file.animation(0, "translation", {1, 0}, {0, 0, 0, 0, 0, 0});
  refused("rising order");
  file.animation(0, "weights", {0, 1}, {0, 0, 0});
  refused("3 values");
  file.set("extensionsRequired", R"(["ACME_curved_surfaces"])");
  refused("ACME_curved_surfaces");
  file.set("asset", R"({"version": "1.0"})");
  refused("only glTF 2");
  file.set("extras", std::string(5000, '[') + std::string(5000, ']'));
  refused("nests");
}

TEST_CASE("URIs are decoded, and stay in the model's folder unless allowed") {
  const Scratch scratch;
  const GlbBuilder file = oneTriangle();
  const auto loadWith = [&](const std::string& uri, bool allowed = false) {
    return loadModel(scratch.write("in/model.gltf", "\xEF\xBB\xBF" + file.gltf(uri)), {allowed})->meshes.size();
  };
  scratch.write("in/a b+c.bin", file.binary());
  const Path outside = scratch.write("in side.bin", file.binary());
  std::filesystem::create_symlink(outside, scratch / "in/link.bin");
  CHECK(loadWith("a b+c.bin") == 1);
  CHECK(loadWith("./a%20b+c.bin") == 1);
  CHECK_THROWS_WITH(loadWith("gone.bin"), mentions("model.gltf: buffer 0: cannot read"));
  for (const std::string uri : {"../in side.bin", "%2E%2E/in side.bin", "link.bin", outside.c_str()}) {
    CHECK_THROWS_WITH(loadWith(uri), mentions("outside the model's folder"));
    CHECK(loadWith(uri, true) == 1);
  }
}

TEST_CASE("Data URIs of any media type are read") {
  GlbBuilder file;
  file.add("buffers", R"({"byteLength": 3, "uri": "data:x/y;base64,AAAH"})");
  file.add("bufferViews", R"({"buffer": 0, "byteLength": 3})");
  file.add("accessors", R"({"bufferView": 0, "componentType": 5121, "count": 1, "type": "VEC3"})");
  file.add("accessors", R"({"componentType": 5121, "count": 3, "type": "SCALAR"})");
  file.node(file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]})"));
  CHECK(vertexAt(file, 0) == "0 0 7");
}

TEST_CASE("A file that is cut off or damaged loads or is an InputError") {
  GlbBuilder file = oneTriangle();
  file.add("skins", R"({"joints": [0]})");
  file.animation(0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
  const std::string whole = file.glb();
  for (size_t size = 0; size < whole.size(); size += 7) {
    CHECK_THROWS_AS(loadModelFromBytes(whole.substr(0, size), "cut.glb"), InputError);
  }
  std::mt19937 random(1);
  int refused = 0;
  constexpr int rounds = 1000;
  for (int round = 0; round < rounds; ++round) {
    std::string bytes = whole;
    char& byte = bytes[random() % bytes.size()];
    byte = static_cast<char>(round % 2 ? '0' + random() % 10 : random());
    try {
      const Lens lens = fitLens(Performance(loadModelFromBytes(bytes, "damaged.glb")), Frame::Auto, 1);
      CHECK(std::isfinite(lens.far - lens.near));
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > rounds / 4);
  CHECK(refused < rounds);
}
