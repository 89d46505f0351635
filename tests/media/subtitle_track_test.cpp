#include "media/frame_writer.hpp"
#include "support/catch.hpp"
#include "support/decode.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

Cue cueOf(double start, double end, std::string_view text) {
  Cue cue{{}, start, end};
  cue.append(text);
  return cue;
}

/// At ten frames a second.
std::vector<DecodedSubtitle> throughVideo(const std::vector<Cue>& cues, int firstFrame, int lastFrame) {
  const Scratch scratch;
  FrameWriter writer(planOutput({scratch / "a.mp4", Content::Colour, 32, 32, {10, 1}}, {}), nullptr, cues);
  Picture picture;
  picture.format = PixelFormat::Nv12;
  picture.width = picture.height = 32;
  picture.stride = 32;
  picture.chromaOffset = 32 * 32;
  picture.bytes.assign(32 * 48, 128);
  for (int frame = firstFrame; frame <= lastFrame; ++frame) writer.write(frame, picture);
  writer.finish();
  CHECK(std::ssize(decodeVideo(scratch / "a.mp4").frames) == lastFrame - firstFrame + 1);
  return decodeSubtitles(scratch / "a.mp4");
}

TEST_CASE("a subtitle track keeps its text and times") {
  const std::string text = "{\\b1} \\N <i> Māori\n日本語";
  const auto track = throughVideo({cueOf(0.25, 1, text), cueOf(1, 1.5, "b"), cueOf(14, 14.5, "c")}, 0, 149);
  REQUIRE(track.size() == 3);
  CHECK(track[0].text == text);
  CHECK(std::vector{track[0].start, track[0].end, track[1].start, track[1].end, track[2].start, track[2].end} ==
        std::vector<int64_t>{250, 1000, 1000, 1500, 14000, 14500});
}

TEST_CASE("a subtitle track is shifted and cut to a range of frames") {
  const auto track =
      throughVideo({cueOf(0, 1, "a"), cueOf(1.5, 2.25, "b"), cueOf(2.5, 4, "c"), cueOf(5, 6, "d")}, 20, 29);
  REQUIRE(track.size() == 2);
  CHECK(track[0].text + track[1].text == "bc");
  CHECK(std::vector{track[0].start, track[0].end, track[1].start, track[1].end} ==
        std::vector<int64_t>{0, 250, 500, 1000});
  CHECK(throughVideo({cueOf(5, 6, "a")}, 0, 9).empty());
}

TEST_CASE("emphasis in a subtitle track covers the right characters") {
  Cue cue = cueOf(0, 1, "āē ");
  cue.append("ī", Italic);
  cue.append(" ō");
  CHECK_THAT(throughVideo({cue}, 0, 9).at(0).decoded, mentions("āē {\\i1}ī{"));
}

}  // namespace
}  // namespace depthline
