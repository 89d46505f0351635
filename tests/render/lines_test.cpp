#include <random>

#include "model/performance.hpp"
#include "model/shapes.hpp"
#include "studio.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

/// Half a ball, and a steep block beside it.
struct Relieved : Studio {
  Relieved() {
    pose = ball.pose(0, {.scale = vec3(0.7F)});
    addQuad({0.8, -0.5, 0.6}, {1.3, 0.5, 0.9});
  }
  Performance ball{makeShape(Shape::Sphere, 64)};
};

}  // namespace

TEST_CASE("a line covers exactly its width, in its place") {
  const Frame frame = Studio().render({64, 1080}, plain + Keys{{"lines.count", "4"}, {"lines.width", "2.5"}});
  for (const int middle : {135, 405, 675, 945}) {
    CHECK(frame.at(10, middle - 3) == 0);
    CHECK(frame.at(10, middle - 2) == Approx(0.25).margin(0.003));
    CHECK(frame.at(10, middle - 1) == 1);
    CHECK(frame.at(10, middle + 1) == Approx(0.25).margin(0.003));
  }
  CHECK(frame.mean() == Approx(4 * 2.5 / 1080).epsilon(0.003));
}

TEST_CASE("lines have one width at every angle, without gaps or beads at their joints") {
  const std::string angle = GENERATE("0", "5", "20", "44", "45", "46", "70", "90", "133");
  const std::string width = GENERATE("1.5", "12", "60");
  CAPTURE(angle, width);
  const Keys keys{{"lines.count", "1"}, {"lines.angle", angle}, {"lines.width", width}, {"lines.extent", "0.5,0.5"}};
  const Frame frame = Studio().render({360, 360}, plain + keys, PixelFormat::Rgb16);
  CHECK(frame.sum({{0, 0}, frame.size}) == Approx(180 * std::stod(width) / 3).epsilon(0.012));
}

TEST_CASE("a line keeps its width whatever the view") {
  const Keys keys{{"lines.count", "1"},
                  {"lines.width", "9"},
                  {"camera.pitch", "-70"},
                  {"camera.zoom", "2"},
                  {"lines.extent", "1,0.5"}};
  CHECK(Studio().render({64, 360}, plain + keys).sum({{32, 0}, {1, 360}}) == Approx(3).margin(0.01));
}

TEST_CASE("depth moves a line as perspective says, and picks its colour") {
  Studio studio;
  studio.addQuad({-2, -2, 0.5}, {2, 2, 0.5});
  const Keys keys{{"lines.count", "2"}, {"lines.width", "20"},         {"lines.shading", "0"},
                  {"camera.fov", "90"}, {"lines.displacement", "0.2"}, {"lines.colors", R"(["#000", "#f80", "#fff"])"}};
  const Frame frame = studio.render({32, 540}, plain + keys);
  // The eye is 0.5 from the sheet and 0.4 from the line, which is 0.25 above the centre.
  double moment = 0;
  for (int y = 0; y < 270; ++y) moment += (y + 0.5) * frame.at(16, y);
  CHECK(moment / frame.sum({{16, 0}, {1, 270}}) == Approx(540 * (0.5 - 0.25 * 0.5 / 0.4)).margin(0.02));
  CHECK(255 * frame.at(16, 101, 1) == Approx(0x88));
}

TEST_CASE("a slope that faces the light is the brighter") {
  const Keys lit = plain + Keys{{"lines.colors", R"(["#000", "#fff"])"}, {"lines.light", "-1,0,0.5"}};
  const Frame frame = Relieved().render({200, 200}, lit);
  CHECK(frame.sum({{50, 80}, {40, 40}}) > 2 * frame.sum({{110, 80}, {40, 40}}));
}

TEST_CASE("occlusion removes the lines behind a block and no others") {
  Studio studio;
  studio.addQuad({-0.5, -0.2, 0.99}, {0.5, 0.2, 0.99});
  const Keys keys = plain + Keys{{"lines.count", "20"},
                                 {"lines.shading", "0"},
                                 {"camera.pitch", "-45"},
                                 {"camera.fov", "1"},
                                 {"lines.colors", R"(["#f00", "#0f0"])"}};
  const Frame open = studio.render({400, 400}, keys);
  const Frame hidden = studio.render({400, 400}, keys + Keys{{"lines.occlusion", "true"}});
  // The top of the block is seen between 0.15 and 0.35 frame heights x cos 45 above the centre.
  const Rect behind{{150, 106}, {100, 48}};
  CHECK(open.sum(behind, 0) > 250);
  CHECK(hidden.sum(behind, 0) < 0.02 * open.sum(behind, 0));
  CHECK(hidden.sum(behind, 1) == Approx(4 * 100 * 2.8 * 400 / 1080).epsilon(0.02));
  for (const Rect clear : {Rect{{0, 0}, {90, 400}}, Rect{{0, 240}, {400, 160}}, Rect{{0, 0}, {400, 90}}}) {
    CHECK(hidden.sum(clear) == open.sum(clear));
  }
}

TEST_CASE("hundreds of lines on one pixel fill it with their colour") {
  const Keys keys{{"lines.count", "4000"}, {"lines.width", "50"}, {"lines.colors", "#4080c0"}};
  const Frame frame = Studio().render({16, 16}, plain + keys);
  CHECK(255 * frame.mean(0) == Approx(0x40));
  CHECK(255 * frame.mean(2) == Approx(0xc0));
}

TEST_CASE("noise depends on the seed and the time, and on nothing else") {
  const Studio studio;
  const Keys keys = plain + Keys{{"noise.amplitude", "0.01"}, {"lines.count", "20"}, {"lines.width", "10"}};
  const Frame first = studio.render({96, 96}, keys, PixelFormat::Rgb8, 1);
  CHECK(largestDifference(first, studio.render({96, 96}, keys, PixelFormat::Rgb8, 2)) > 50);
  CHECK(largestDifference(first, studio.render({96, 96}, keys + Keys{{"seed", "1"}}, PixelFormat::Rgb8, 1)) > 50);
  CHECK(first.values == studio.render({96, 96}, keys, PixelFormat::Rgb8, 1).values);
}

TEST_CASE("a frame drawn in tiles is the frame drawn whole") {
  const Relieved studio;
  const Keys keys{{"camera.pitch", "-40"}, {"camera.yaw", "20"}, {"lines.occlusion", "true"}};
  const auto [size, tile] =
      GENERATE(table<ivec2, const char*>({{{256, 128}, "128"}, {{203, 117}, "20"}, {{400, 1080}, "256"}}));
  CHECK(largestDifference(studio.render(size, keys), studio.render(size, keys + Keys{{"output.tile", tile}})) == 0);
}

TEST_CASE("a small frame is the large one scaled down") {
  const Relieved studio;
  const Frame large = studio.render({1920, 1080}, {});
  CHECK(psnr(studio.render({640, 360}, {}), large.shrunk(3)) > 35);
  CHECK(psnr(studio.render({320, 180}, {}), large.shrunk(6)) > 35);
}

TEST_CASE("short cuts for the flat part of the sheet change no pixel") {
  std::mt19937 random(7);
  const auto between = [&](float least, float most) {
    return std::uniform_real_distribution<float>(least, most)(random);
  };
  const auto key = [&](const char* name, float least, float most) {
    return Override{name, std::to_string(between(least, most))};
  };
  for (int i = 0; i < 24; ++i) {
    Studio studio;
    const vec3 corner(between(-1.5, 1), between(-1.3, 0.8), between(0, 1));
    studio.addQuad(corner, {corner.x + between(0.1, 0.8), corner.y + between(0.1, 0.8), between(0.3, 1)});
    const Keys keys{
        {"lines.count", std::to_string(10 + i)}, key("lines.width", 1, 14),     key("lines.angle", -180, 180),
        key("lines.displacement", -0.5, 0.6),    key("camera.pitch", -35, 35),  key("camera.yaw", -35, 35),
        key("noise.amplitude", 0, 0.004),        key("noise.frequency", 1, 20), key("depth.blur", 0, 12)};
    // A range that starts below 0 lifts the whole sheet, here by too little to see.
    const PixelFormat format = i % 4 == 0 ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
    const Frame plainWay = studio.render({240, 180}, keys + Keys{{"depth.range", "-1e-20,1"}}, format);
    INFO(i);
    CHECK(largestDifference(studio.render({240, 180}, keys, format), plainWay) == 0);
  }
}
