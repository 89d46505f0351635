#include <glm/gtc/color_space.hpp>

#include "model/performance.hpp"
#include "model/shapes.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

const Keys lit{{"look", "model"}, {"background", "#000"}};
const Keys unlit = lit + Keys{{"model.material.shading", "unlit"}};

/// Two texels: clear red, then solid blue.
const std::string png = pngOf(2, 1, {"\xff\0\0\0\0\0\xff\xff", 8});

Approx encoded(float linear) { return Approx(glm::convertLinearToSRGB(vec3(linear)).x).margin(1.01 / 255); }

/// A wall that fills a square frame.
struct Wall : Studio {
  Surface& quad = addQuad({-1, -1, 0.5}, {1, 1, 0.5});
  Scratch scratch;
};

/// A ball half as high as the frame, between planes that would cut it.
struct Ball : Studio {
  Performance ball{makeShape(Shape::Sphere, 48)};

  Ball() {
    pose = ball.pose(0, {.scale = vec3(0.5F)});
    lens = {.position = {0, 0, 2}, .near = 1.7F, .far = 1.8F, .height = 2, .nearCuts = false, .farCuts = false};
  }
};

const Keys busy = lit + Keys{{"model.rim.color", "#48f"},
                             {"model.material.reflection", "0.3"},
                             {"model.transition", R"({"from": "#c30", "to": "#0c6", "progress": 0.5})"}};

}  // namespace

TEST_CASE_METHOD(Wall, "an unlit model has exactly its colour: the scene's, or its factor times its vertices'") {
  quad.material.color = {0.5, 1, 1, 1};
  quad.colors.assign(4, {0.5, 0.1, 0, 1});
  const Frame own = render({8, 8}, unlit);
  CHECK(own.mean(0) == encoded(0.25F));
  CHECK(own.mean(1) == encoded(0.1F));
  const Frame chosen = render({8, 8}, unlit + Keys{{"model.material.color", "#0380fe"}});
  CHECK(255 * chosen.mean(0) == Approx(0x03));
  CHECK(255 * chosen.mean(1) == Approx(0x80));
  CHECK(255 * chosen.mean(2) == Approx(0xfe));
}

TEST_CASE_METHOD(Wall, "textures colour and cut out, and one that cannot be decoded is named") {
  quad.material.texture = std::make_shared<Texture>(Texture{"half", png, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE});
  CHECK(render({8, 8}, unlit).at(0, 4, 0) == 1);
  quad.material.cutoff = 0.5F;
  const Frame cut = render({8, 8}, unlit);
  CHECK(cut.sum({{0, 0}, {4, 8}}) == Approx(0).margin(0.1));
  CHECK(cut.at(7, 4, 2) == 1);

  quad.material = {.texture = std::make_shared<Texture>(Texture{"skin.ktx2", "not an image"})};
  CHECK_THROWS_WITH(render({8, 8}, unlit), mentions("skin.ktx2"));
  const Keys decal{{"model.material.texture", scratch.write("decal.png", png)}, {"model.material.color", "#0f0"}};
  const Frame printed = render({50, 50}, unlit + decal);
  CHECK(printed.at(12, 3, 1) > 0.98F);
  CHECK(printed.at(37, 3, 2) > 0.98F);
}

TEST_CASE_METHOD(Wall, "light follows Lambert's cosine and a point light's range, on either side") {
  const auto under = [&](const char* lights) {
    return render({101, 101}, lit + Keys{{"model.material.shading", "lambert"}, {"lights", lights}}).at(50, 50);
  };
  CHECK(under(R"([{"type": "ambient", "intensity": 0.2}])") == encoded(0.2F));
  CHECK(under(R"([{"type": "point", "position": [0, 0, 6.5], "range": 3}])") == encoded(0.2F));
  const char* slanting = R"([{"type": "directional", "direction": [4, 0, 3]}])";
  CHECK(under(slanting) == encoded(0.6F));
  pose[0].transform[0].x = -1;
  quad.material.doubleSided = true;
  CHECK(under(slanting) == encoded(0.6F));
  std::ranges::reverse(quad.indices);
  CHECK(under(slanting) == encoded(0.6F));
}

TEST_CASE_METHOD(Wall, "a highlight is the half-way vector's cosine to the power of the shininess") {
  const Frame frame =
      render({8, 8}, lit + Keys{{"model.material", R"({"color": "#000", "specular": "#fff", "shininess": 10})"},
                                {"lights", R"([{"type": "directional", "direction": [4, 0, 3]}])"}});
  CHECK(frame.mean() == encoded(std::pow(0.8F, 5.F)));
}

TEST_CASE_METHOD(Ball, "edges are antialiased, and only planes that the user chose cut the model") {
  const Frame frame = render({600, 600}, unlit);
  CHECK(frame.mean() == Approx(glm::radians(180.0) / 16).epsilon(0.002));
  CHECK(std::ranges::count_if(frame.values, [](float value) { return value > 0 && value < 1; }) > 3 * 500);
  lens.farCuts = true;
  CHECK(render({200, 200}, unlit).mean() == Approx(glm::radians(180.0) * (0.25 - 0.04) / 4).epsilon(0.01));
}

TEST_CASE_METHOD(Ball, "a rim glows by the slope within the silhouette, and fades beyond it") {
  const Frame frame =
      render({401, 401}, unlit + Keys{{"model.material.color", "#000"},
                                      {"model.rim", R"({"color": "#fff", "power": 1, "size": 0.1, "shading": 0})"}});
  CHECK(frame.at(200, 200) == 0);
  CHECK(frame.at(280, 200) == Approx(0.4).margin(0.01));
  CHECK(frame.at(302, 200) > 0.4F);
  CHECK(frame.at(320, 200) == Approx(frame.at(200, 80)).margin(0.01));
  CHECK(frame.at(320, 200) == Approx(0.07).margin(0.04));
  CHECK(frame.at(360, 200) == 0);
}

TEST_CASE_METHOD(Wall, "a transition sweeps the whole way, over the named material alone") {
  const auto at = [&](const char* progress, const Keys& more = {}, double time = 0) {
    const Keys keys{{"model.transition", R"({"from": "#f00", "to": "#00f", "color": "#0f0"})"},
                    {"model.transition.progress", progress}};
    return render({100, 100}, unlit + keys + more, PixelFormat::Rgb8, time);
  };
  CHECK(at("0").mean(0) == 1);
  CHECK(at("1").mean(2) == 1);
  const Frame half = at("0.5", {{"model.transition.noise", "0"}, {"model.transition.width", "0.04"}});
  CHECK(half.at(50, 10, 0) == 1);
  CHECK(half.at(50, 49, 1) == 1);
  CHECK(half.at(50, 90, 2) == 1);
  CHECK(largestDifference(at("0.5"), at("0.5", {}, 0.5)) == 255);

  addQuad({0, -1, 0.75}, {1, 1, 0.75}).material.name = "label";
  CHECK(at("1", {{"model.transition.material", "label"}}).mean(0) == Approx(0.5));
}

TEST_CASE_METHOD(Wall, "the user's shader gets its varyings and uniforms, and is blamed by line") {
  const auto with = [&](const char* glsl) {
    return render({50, 50}, lit + Keys{{"model.material.shader.path", scratch.write("skin.frag", glsl)},
                                       {"model.material.shader.uniforms.seed", "0.4"},
                                       {"output.tile", "16"}});
  };
  const Frame frame = with(R"(varying vec2 vUv; varying vec3 vNormal; uniform float seed; uniform vec2 resolution;
      float noise(vec3 p) { return p.z * seed; }
      void main() { gl_FragColor = vec4(vUv.y, gl_FragCoord.x / resolution.x, noise(vNormal), 1); })");
  CHECK(frame.at(30, 9, 0) == Approx(0.81).margin(0.005));
  CHECK(frame.at(30, 9, 1) == Approx(0.61).margin(0.005));
  CHECK(frame.at(30, 9, 2) == Approx(0.4).margin(0.005));
  CHECK_THROWS_WITH(with("uniform float seed;\n\nvoid main() { gl_FragColor = oops; }"), mentions("skin.frag:3"));
}

TEST_CASE_METHOD(Wall, "the user's vertex function brings back what would have been culled, in any look") {
  quad = {.indices = {2, 1, 0, 3, 2, 0}, .positions = {{5, -1, 0}, {6, -1, 0}, {6, 1, 0}, {5, 1, 0}}};
  const Path file = scratch.write("bend.glsl", R"(uniform float time, lift;
      vec3 deform(vec3 position, vec3 normal, vec2 uv) { return vec3(5. - position.x, position.y, lift * time) - .25 * normal; })");
  const Keys bent{{"model.deform.shader.path", file}, {"model.deform.shader.uniforms.lift", "0.25"}};
  CHECK(render({8, 8}, bent + Keys{{"look", "depth"}}, PixelFormat::Grey16, 2).mean() == Approx(0.75 / 2).margin(1e-4));
  CHECK(render({8, 8}, unlit + bent).mean() == Approx(0.5));
}

TEST_CASE_METHOD(Wall, "what passes a fitted near plane has depth 1") {
  pose[0].transform[3].z = 0.8F;
  CHECK(depth({8, 8}).mean() == 0);
  lens.nearCuts = false;
  CHECK(depth({8, 8}).mean() == 1);
}

TEST_CASE_METHOD(Ball, "tiles and small frames of a model match the whole") {
  lens = {.position = {0.3, 0.2, 2}, .near = 1, .far = 3, .fov = 35};
  const Frame whole = render({720, 540}, busy);
  CHECK(largestDifference(whole, render({720, 540}, busy + Keys{{"output.tile", "200"}})) <= 1.01);
  CHECK(psnr(whole.shrunk(6), render({120, 90}, busy)) > 35);
  CHECK(largestDifference(whole, render({720, 540}, busy, PixelFormat::Rgb16)) <= 2);
}
