#include "media/depth_file.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>

#include "media/frame_writer.hpp"
#include "media/video_reader.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

const Notify quiet = [](const std::string&) {};

std::string pgmOf(const std::vector<int>& row) {
  std::string bytes = fmt::format("P5 {} 1 65535\n", row.size());
  for (const int value : row) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
  return bytes;
}

void checkValues(const DepthMap& map, const std::vector<double>& expected) {
  REQUIRE(map.values.size() == expected.size());
  for (size_t i = 0; i < expected.size(); ++i) CHECK(map.values[i] == Approx(expected[i]).margin(1e-6));
}

/// One row of three in a display window of five.
void writeExr(const Path& path, const char* channel, std::array<float, 3> values) {
  const Imath::Box2i data({1, 0}, {3, 0});
  Imf::Header header(Imath::Box2i({0, 0}, {4, 0}), data);
  Imf::FrameBuffer buffer;
  for (const char* name : {"R", channel}) header.channels().insert(name, Imf::Channel(Imf::FLOAT));
  buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, values.data(), data));
  Imf::OutputFile file(path.c_str(), header);
  file.setFrameBuffer(buffer);
  file.writePixels(1);
}

/// 200 frames at 30 a second, of which frame n has a luma of 20 + n.
void writeCountingVideo(const Path& path) {
  const OutputPlan plan =
      planOutput({path, Content::Colour, 32, 32, {}, {.codec = "libx264", .crf = 1, .raw = {{"g", "25"}}}}, quiet);
  FrameWriter writer(plan);
  for (int frame = 0; frame < 200; ++frame) {
    Picture picture{.format = plan.format, .width = 32, .height = 32, .stride = 32};
    picture.bytes.assign(32 * 48, 128);
    std::fill_n(picture.bytes.begin(), 32 * picture.stride, 20 + frame);
    writer.write(frame, std::move(picture));
  }
  writer.finish();
}

}  // namespace

TEST_CASE("a 16-bit image keeps its bits, or is read as distances with holes") {
  const Scratch folder;
  const Path path = folder.write("depth.pgm", pgmOf({0, 1000, 1001, 3000}));
  std::string notice;
  DepthFile file(path, DepthValues::Auto, {}, [&](const std::string& words) { notice = words; });
  CHECK(file.duration() == 0);
  checkValues(*file.at(9), {0, 1000 / 65535.0, 1001 / 65535.0, 3000 / 65535.0});
  CHECK(notice.find("depth.values") != std::string::npos);
  checkValues(*DepthFile(path, DepthValues::Distance, {}, quiet).at(0), {0, 1, 0.9995, 0});
}

TEST_CASE("a colour picture is a photograph, whose brightness is multiplied by its alpha") {
  const Scratch folder;
  const std::string header = "P7\nWIDTH 2\nHEIGHT 1\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n";
  const auto read = [&](std::string_view pixels) {
    return *DepthFile(folder.write("a.pam", header + std::string(pixels)), DepthValues::Auto, {}, quiet).at(0);
  };
  const DepthMap grey = read("\x33\x33\x33\xff\xff\xff\xff\x33");
  checkValues(grey, {0.2, 0.2});
  CHECK_FALSE(grey.photograph);
  const DepthMap colour = read({"\xff\0\0\xff\0\xff\0\xff", 8});
  checkValues(colour, {0.2126, 0.7152});
  CHECK(colour.photograph);
}

TEST_CASE("an EXR gives its Z channel, placed in its display window") {
  const Scratch folder;
  writeExr(folder / "z.exr", "Z", {2, 3, 6});
  checkValues(*DepthFile(folder / "z.exr", DepthValues::Auto, {}, quiet).at(0), {0, 1, 0.75, 0, 0});
  writeExr(folder / "sky.exr", "View.Depth.Z", {1e10F, 3, 4});
  checkValues(*DepthFile(folder / "sky.exr", DepthValues::Auto, {}, quiet).at(0), {0, 0, 1, 0, 0});
  writeExr(folder / "colour.exr", "G", {1, 1, 1});
  CHECK_THROWS_WITH(DepthFile(folder / "colour.exr", DepthValues::Auto, {}, quiet),
                    (folder / "colour.exr").string() + " has no Z channel, only G, R");
}

TEST_CASE("a sequence has one range, starts at its lowest number, and may have no gap") {
  const Scratch folder;
  folder.write("d0007.pgm", pgmOf({2000, 1000}));
  folder.write("d0008.pgm", pgmOf({2000, 5000}));
  DepthFile file(folder / "d%04d.pgm", DepthValues::Distance, {10}, quiet);
  CHECK(file.duration() == Approx(0.2));
  checkValues(*file.at(7), {0.75, 0});
  checkValues(*file.at(0.09), {0.75, 1});
  folder.write("d0010.pgm", pgmOf({1, 1}));
  CHECK_THROWS_WITH(DepthFile(folder / "d%04d.pgm", DepthValues::Auto, {}, quiet),
                    (folder / "d0009.pgm").string() + " is missing from the sequence");
}

TEST_CASE("a video shows the frame of the time, in any order") {
  const Scratch folder;
  const Path path = folder / GENERATE("count.mp4", "count.mkv");
  writeCountingVideo(path);
  DepthFile file(path, DepthValues::Auto, {}, quiet);
  CHECK(Rate().framesIn(file.duration()) == 200);
  for (const int frame : {100, 101, 99, 0, 199, 24, 25, 174, 1, 500}) {
    CHECK(file.at(frame / 30.0)->values[0] * 219 == Approx(4 + std::min(frame, 199)).margin(0.3));
  }
}

TEST_CASE("replaying the last 60 frames of a video for each frame does not seek each time") {
  const Scratch folder;
  writeCountingVideo(folder / "count.mp4");
  VideoReader video(folder / "count.mp4");
  const int before = video.seeks();
  for (int frame = 100; frame < 200; ++frame) {
    for (int earlier = frame - 60; earlier <= frame; ++earlier) video.at(earlier / 30.0);
  }
  CHECK(video.seeks() - before <= 2);
}

TEST_CASE("a playlist cannot name another file as depth") {
  const Scratch folder;
  writeCountingVideo(folder / "count.mp4");
  const Path list = folder.write("list.ffconcat", "ffconcat version 1.0\nfile count.mp4\n");
  CHECK_THROWS_AS(DepthFile(list, DepthValues::Auto, {}, quiet), InputError);
}
