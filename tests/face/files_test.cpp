#include "core/csv.hpp"
#include "face/clip_writer.hpp"
#include "faces.hpp"

using namespace depthline;

namespace {

Clip clipOf(std::string_view bytes) { return fileOf(bytes).clips.at(0); }

/// As it is, or as Windows saves it.
std::string saved(std::string_view text, bool windows) {
  std::string bytes = windows ? "\xEF\xBB\xBF" : "";
  for (const char letter : text) bytes += letter == '\n' && windows ? "\r\n" : std::string(1, letter);
  return bytes;
}

}  // namespace

TEST_CASE("An exported clip gives the poses of lip sync in place, to the last bit") {
  const Clip clip = animateFace(chatter(10), {.seed = 7});
  const std::string glb = clipGlb(clip);
  CHECK(glb.size() < 40'000);
  const GlbBuilder head = gauges(GENERATE(arkitNames, oculusNames));
  const Performance inPlace = speaking(head, clip);
  const Performance exported = performanceOf(head, {.clips = {fileOf(glb)}});
  CHECK(exported.clipDrivesMouth());
  CHECK(exported.notices().empty());
  CHECK(exported.duration() == Approx(10));
  for (const double rate : {24.0, 30000 / 1001.0}) {
    int differing = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) {
      if (verticesAt(inPlace, frame / rate) != verticesAt(exported, frame / rate)) ++differing;
    }
    CHECK(differing == 0);
  }
}

TEST_CASE("An exported table reads back as the same motion") {
  const Clip clip = animateFace(chatter(2));
  const Performance inPlace = speaking(gauges(arkitNames), clip);
  const Performance exported = performanceOf(gauges(arkitNames), {.clips = {fileOf(clipCsv(clip))}});
  for (const double time : {0.0, 0.31, 0.9, 1.77}) {
    const std::vector<vec3> expected = verticesAt(inPlace, time);
    const std::vector<vec3> found = verticesAt(exported, time);
    for (size_t at = 0; at < found.size(); ++at) CHECK(glm::distance(found[at], expected[at]) < 0.002F);
  }
}

TEST_CASE("A Live Link Face take keeps its timecode, across dropped rows and midnight") {
  const Clip clip =
      clipOf(saved("Timecode,BlendShapeCount,JawOpen,HeadYaw,HeadPitch,HeadRoll\n"
                   "23:59:59:30.000,4,0.0,0,0,0\n"
                   "23:59:59:31.500,4,0.5,0,0,0\n"
                   "00:00:00:30.000,4,1.0,0.5,0,0\n",
                   GENERATE(false, true)));
  REQUIRE(clip.morphs.size() == 1);
  CHECK(clip.morphs[0].weight.at(0.025) == Approx(0.5));
  CHECK(clip.duration() == Approx(1));
  CHECK(std::abs(clip.turns[0].at(1).y) == Approx(std::sin(0.25)));
}

TEST_CASE("Audio2Face's files and a spreadsheet's give the same weights") {
  const std::string text = GENERATE(
      ",timeCode,blendShapes.JawOpen,blendShapes.MouthPucker\n0,0.0,0,1\n1,0.5,0.5,0\n",
      "time;jawOpen;mouthPucker\n0;0;1\n\n0,5;0,5;0\n",
      "{\"exportFps\": 2,\n\"facsNames\": [\"jawOpen\", \"mouthPucker\"], \"weightMat\": [[0, 1], [0.5, 0]]}\n");
  const Performance face = performanceOf(gauges(arkitNames), {.clips = {fileOf(saved(text, GENERATE(false, true)))}});
  CHECK(gauge(face, 0, 0.25) == 0.25F);
  CHECK(gauge(face, 2, 0.25) == 0.5F);
  CHECK(face.duration() == 0.5);
}

TEST_CASE("Rhubarb's cues are spoken") {
  const std::string text = GENERATE("0.00\tD\n0.50\tA\n1.00\tF\n1.50\tX\n", R"({"mouthCues": [
      {"start": "0.00", "end": "0.50", "value": "D"}, {"start": 0.5, "end": 1, "value": "A"},
      {"start": 1, "end": 1.5, "value": "F"}]})");
  const Performance face = performanceOf(gauges(oculusNames), {.clips = {fileOf(saved(text, GENERATE(false, true)))}});
  CHECK(gauge(face, 3, 0.25) > 0.9F);
  CHECK(gauge(face, 0, 0.75) == 1);
  CHECK(gauge(face, 5, 1.25) > 0.9F);
  CHECK(face.duration() == 1.5);
}

TEST_CASE("A broken file of motion is refused, with its name and the place") {
  const auto [bytes, message] = GENERATE(table<std::string, std::string>({
      {"", "it is empty"},
      {std::string("\xFF\xFEt\0", 4), "UTF-8"},
      {"jawOpen\n1\n", "no column named time"},
      {"time,jawOpen\n", "no rows"},
      {"time\n0\n", "no column of weights"},
      {"time,jawOpen\n0,0\n1\n", "line 3: it has 1 cells"},
      {"time,jawOpen\n0,nan\n", "line 2: jawOpen is \"nan\""},
      {"time,jawOpen\n0,55\n", "weights run from 0 to 1"},
      {"time,jawOpen\n1,0\n0,0\n", "line 3: the time is 0"},
      {"time,jawOpen\nsoon,0\n", "line 2: the time is \"soon\""},
      {"0\tA\n1\tQ\n", "line 2: the mouth shape is \"Q\""},
      {"0\tA\n1e9\tX\n", "times must rise"},
      {R"({"mouthCues": [)", "not valid JSON"},
      {R"({"mouthCues": [{"start": 0, "value": "A"}]})", "end is missing"},
      {R"({"facsNames": ["a"], "weightMat": [[0]]})", "exportFps is missing"},
      {R"({"exportFps": 30, "facsNames": ["a"], "weightMat": [[0], [0, 1]]})", "weightMat.1"},
      {R"({"frames": []})", "no clip"},
  }));
  CHECK_THROWS_WITH(fileOf(bytes), mentions("take.dat") && mentions(message));
}

TEST_CASE("CSV keeps quoted text, and knows the line of each row") {
  const std::vector<CsvRow> rows =
      parseCsv(saved("id,say\n\n1, \"a, \"\"b\"\"\nc\"\n2,a 5\" nail;\n3,", GENERATE(false, true)));
  REQUIRE(rows.size() == 4);
  CHECK(rows[0].cells == Names{"id", "say"});
  CHECK(rows[1].cells == Names{"1", "a, \"b\"\nc"});
  CHECK(rows[2].cells == Names{"2", "a 5\" nail;"});
  CHECK(rows[3].cells == Names{"3", ""});
  CHECK(rows[1].line == 3);
  CHECK(rows[2].line == 5);
  CHECK(parseCsv("a\tb, c\n").at(0).cells == Names{"a", "b, c"});
  CHECK_THROWS_WITH(parseCsv("a,b\n1,\"open\n2,x\n"), mentions("line 2: a quote is never closed"));
  CHECK_THROWS_WITH(parseCsv("a,b\n1,\"x\" y\n"), mentions("line 2: text follows a closing quote"));
}
