#include <random>

#include "media/frame_writer.hpp"
#include "mp3.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

OutputPlan planFor(const Path& path, Content content = Content::Colour) {
  return planOutput({path, content, 64, 36}, [](const std::string& notice) { FAIL(notice); });
}

/// NV12 of one colour, with padding after each row and between the planes.
Picture flat(uint8_t y, uint8_t cb = 128, uint8_t cr = 128) {
  Picture picture{PixelFormat::Nv12, 64, 36, 80, 80 * 40, std::vector<uint8_t>(80 * 58, 255)};
  for (int row = 0; row < 36; ++row) {
    for (int x = 0; x < 64; ++x) {
      picture.bytes[row * 80 + x] = y;
      picture.bytes[picture.chromaOffset + row / 2 * 80 + x] = x % 2 == 0 ? cb : cr;
    }
  }
  return picture;
}

Picture randomRows(PixelFormat format, int width, int height, int seed = 0) {
  Picture picture{format, width, height, static_cast<size_t>(width) * bytesPerPixel(format) + 5};
  picture.bytes.resize(picture.stride * height);
  std::mt19937 random(seed);
  for (uint8_t& byte : picture.bytes) byte = random();
  return picture;
}

void appendSamples(std::vector<uint16_t>& values, const Picture& picture, int bits) {
  for (int y = 0; y < picture.height; ++y) {
    const uint8_t* row = &picture.bytes[y * picture.stride];
    for (int i = 0; i < picture.width * bytesPerPixel(picture.format); i += bits / 8) {
      values.push_back(bits == 8 ? row[i] : row[i] << 8 | row[i + 1]);
    }
  }
}

void writeVideo(const OutputPlan& plan, int first, int count, std::unique_ptr<AudioSource> sound = nullptr) {
  FrameWriter writer(plan, std::move(sound));
  for (int i = 0; i < count; ++i) writer.write(first + i, flat(20 + 5 * i));
  writer.finish();
}

auto countFiles(const Path& folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

TEST_CASE("the extension and the content decide the kind of output and its packing") {
  CHECK(planFor("OUT.MP4").kind == OutputKind::Video);
  CHECK(planFor("%04d.mp4", Content::Depth).format == PixelFormat::Nv12);
  CHECK(planFor("a.PNG").format == PixelFormat::Rgb8);
  CHECK(planFor("a.png", Content::ColourAndAlpha).format == PixelFormat::Rgba8);
  CHECK(planFor("a.png", Content::Depth).format == PixelFormat::Grey16);
  for (const char* name : {"%d.png", "a/%04d.png", "50%_%3d.png", "%04dL.png"}) {
    CHECK(planFor(name).kind == OutputKind::Sequence);
  }
  for (const char* name : {"100%done.png", "my%20dog.png", "%s%n.png", "%04d/a.png", "a%.png"}) {
    CHECK(planFor(name).kind == OutputKind::Still);
  }
  CHECK_THROWS_WITH(planFor("%d-%d.png"), mentions("two places"));
  CHECK_THROWS_WITH(planFor("a.avi"), mentions("a.avi") && mentions(".mp4, .webm"));
  CHECK_THROWS_WITH(planFor("a.mp4", Content::ColourAndAlpha), mentions(".png would do"));
}

TEST_CASE("only video rounds an odd size up, and it says so") {
  std::string notice;
  const auto keep = [&](const std::string& text) { notice = text; };
  CHECK(planOutput({"a.png", Content::Colour, 33, 1}, keep).width == 33);
  CHECK(notice.empty());
  const OutputPlan plan = planOutput({"a.mp4", Content::Colour, 33, 1}, keep);
  CHECK((plan.width == 34 && plan.height == 2));
  CHECK_THAT(notice, mentions("33x1") && mentions("34x2"));
}

TEST_CASE("a PNG holds its samples exactly, in every format and from any bands") {
  const Scratch scratch;
  const int index = GENERATE(range(0, 5));
  const int width = GENERATE(1, 701);
  OutputPlan plan = planFor(scratch / "new/100%s.png");
  plan.format = std::array{PixelFormat::Rgb8, PixelFormat::Rgba8, PixelFormat::Rgb16, PixelFormat::Rgba16,
                           PixelFormat::Grey16}[index];
  plan.width = width;
  plan.height = 151;
  Samples expected{width, 151, std::array{3, 4, 3, 4, 1}[index], index < 2 ? 8 : 16};
  FrameWriter writer(plan);
  for (const int rows : {1, 140, 10}) {
    const Picture band = randomRows(plan.format, width, rows, rows);
    appendSamples(expected.values, band, expected.bits);
    writer.write(0, band);
  }
  writer.finish();
  CHECK((decodePng(plan.path) == expected));
  CHECK((readFile(plan.path).substr(37, 4) == "sRGB") == (expected.channels > 1));
}

TEST_CASE("a sequence is numbered by frame index, and its pictures come back for reuse") {
  const Scratch scratch;
  FrameWriter writer(planFor(scratch / "50%d/f%04d%.png"));
  CHECK(writer.borrow().bytes.empty());
  for (const int frame : {7, 12345}) writer.write(frame, randomRows(PixelFormat::Rgb8, 64, 36, frame));
  writer.finish();
  CHECK(writer.borrow().width == 64);
  CHECK(countFiles(scratch / "50%d") == 2);
  CHECK(decodePng(scratch / "50%d/f0007%.png").at(0, 0) == randomRows(PixelFormat::Rgb8, 1, 1, 7).bytes[0]);
  CHECK(decodePng(scratch / "50%d/f12345%.png").height == 36);
}

TEST_CASE("video is tagged H.264 with its index first, and keeps a flat colour") {
  const Scratch scratch;
  const Path path = scratch / "a:b %d/take:%d.mp4";
  FrameWriter writer(planFor(path));
  writer.write(0, flat(173, 42, 26));
  writer.finish();
  const DecodedVideo video = decodeVideo(path);
  CHECK(video.codec == "h264");
  CHECK(video.taggedBt709Limited);
  REQUIRE(video.frames.size() == 1);
  const Samples rgb = toRgb(video.frames[0]);
  REQUIRE((rgb.width == 64 && rgb.height == 36));
  for (int channel = 0; channel < 3; ++channel) {
    CHECK(rgb.at(63, 35, channel) == Approx(channel == 1 ? 255 : 0).margin(2));
  }
  const std::string bytes = readFile(path);
  CHECK(bytes.find("moov") < bytes.find("mdat"));
  CHECK_THROWS_WITH(openAudio(path), mentions("no audio stream"));
}

TEST_CASE("video has every frame once, in order and on time") {
  const Scratch scratch;
  OutputPlan plan = planFor(scratch / "a.mp4");
  plan.rate = GENERATE(Rate{30000, 1001}, Rate{1, 2});
  writeVideo(plan, 100, 40);
  const DecodedVideo video = decodeVideo(plan.path);
  REQUIRE(video.frames.size() == 40);
  CHECK(video.duration == Approx(plan.rate.timeOf(40)).margin(0.001));
  for (int i = 0; i < 40; ++i) {
    CHECK(video.frames[i].at(5, 5) == Approx(20 + 5 * i).margin(2));
    CHECK(video.times[i] == Approx(plan.rate.timeOf(i)).margin(1e-6));
  }
}

TEST_CASE("a click stays within 2 ms of its frame, in sound cut or padded to the video's length") {
  const Scratch scratch;
  const Sound click = clickAt(0.7, GENERATE(0.8, 3.0));
  const Path source = GENERATE(true, false) ? writeMp3(scratch / "a.mp3", click) : scratch.write("a.wav", wavOf(click));
  const int first = GENERATE(0, 11);
  OutputPlan plan = planFor(scratch / "a.mp4");
  plan.rate = {30000, 1001};
  writeVideo(plan, first, 35, openAudio(source));
  const Sound sound = decodeAudio(plan.path);
  CHECK(sound.peakTime() == Approx(0.7 - plan.rate.timeOf(first)).margin(0.002));
  CHECK(sound.duration() == Approx(plan.rate.timeOf(35)).margin(0.002));
  CHECK(Decoder(plan.path, AVMEDIA_TYPE_AUDIO).next()->pts == 0);
  CHECK(decodeVideo(plan.path).times.at(0) == 0);
}

TEST_CASE("encoder options reach the encoder") {
  const Scratch scratch;
  OutputPlan plan = planFor(scratch / "a.mp4");
  const auto settings = [&](const EncoderOptions& options) {
    plan.encoder = options;
    writeVideo(plan, 0, 2);
    const std::string bytes = readFile(plan.path);
    return std::string(&bytes.at(bytes.find("options: ")));
  };
  CHECK_THAT(settings({}), mentions("crf=18.0") && mentions("subme=2"));
  CHECK_THAT(settings({"H264", 25.5, "ultrafast", {{"g", "7"}, {"x264-params", "ref=2"}}}),
             mentions("crf=25.5") && mentions("subme=0") && mentions("keyint=7") && mentions("ref=2"));
  CHECK_THAT(settings({.raw = {{"b", "300k"}}}), mentions("bitrate=300"));
}

TEST_CASE("wrong encoder options are input errors before the first frame") {
  const Scratch scratch;
  OutputPlan plan = planFor(scratch / "new/a.mp4");
  const std::pair<EncoderOptions, std::string> cases[] = {
      {{.crf = 52}, "0 to 51"},
      {{.preset = "quick"}, "veryfast"},
      {{.crf = 20, .raw = {{"b", "1M"}}}, "leave one out"},
      {{.raw = {{"tuen", "film"}}}, "\"tune\""},
      {{.raw = {{"tune", "lines"}}}, "animation"},
      {{.raw = {{"g", "often"}}}, "often"},
      {{.raw = {{"video_size", "2x2"}}}, "video_size"},
      {{.raw = {{"x264-params", "nonsense=1"}}}, "nonsense"},
      {{.raw = {{"maxrate", "1M"}}}, "bufsize"},
  };
  for (const auto& [options, expected] : cases) {
    plan.encoder = options;
    CHECK_THROWS_AS(FrameWriter(plan), InputError);
    CHECK_THROWS_WITH(FrameWriter(plan), mentions("a.mp4") && mentions(expected));
  }
  CHECK(countFiles(scratch.path()) == 0);
}

TEST_CASE("an unfinished output leaves an older file as it was, and nothing else") {
  const Scratch scratch;
  const OutputPlan plan = planFor(scratch.write(GENERATE("a.mp4", "a.png"), "older"));
  FrameWriter(plan).write(0, plan.kind == OutputKind::Video ? flat(50) : randomRows(plan.format, 64, 36));
  CHECK(readFile(plan.path) == "older");
  CHECK(countFiles(scratch.path()) == 1);
}

TEST_CASE("an error on the encoder's thread reaches the caller") {
  struct Broken : AudioSource {
    AudioFormat format() const override { return {}; }
    size_t read(std::span<float> /*samples*/) override { throw InputError("broken sound"); }
  };
  const Scratch scratch;
  const OutputPlan plan = planFor(scratch.write("a.mp4", "older"));
  CHECK_THROWS_WITH(writeVideo(plan, 0, GENERATE(1, 40), std::make_unique<Broken>()), "broken sound");
  CHECK(readFile(plan.path) == "older");
  CHECK(countFiles(scratch.path()) == 1);
}

}  // namespace
}  // namespace depthline
