#include <sys/stat.h>

#include "program.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"
#include "support/png.hpp"

using namespace depthline;

namespace {

using Words = std::vector<std::string>;

struct SmallDesk : Desk {
  SmallDesk() { write("small.json", R"({"output": {"width": 32, "height": 18}, "duration": 0.1, "post": []})"); }

  Outcome renderWith(const std::string& assignment, const std::string& output = "out.mp4") const {
    return run({"render", "small.json", "-o", output, "--set", assignment});
  }
};

void checkRefused(const Outcome& outcome, const std::string& words) {
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, mentions(words));
}

}  // namespace

TEST_CASE_METHOD(SmallDesk, "a pipe, a device or a folder is no input, and is not replaced by an output") {
  for (const char* name : {"pipe.exr", "pipe.y4m"}) REQUIRE(mkfifo((*this / name).c_str(), 0600) == 0);
  for (const std::string key : {"depth.path", "audio", "model.clip"}) {
    checkRefused(renderWith(key + "=pipe.exr"), "pipe.exr: it is a pipe or a device");
  }
  checkRefused(renderWith("model.path=/dev/zero"), "pipe or a device");
  checkRefused(renderWith("captions.file=."), "directory");
  checkRefused(renderWith("seed=1", "pipe.y4m"), "pipe or a device");
  CHECK(is_fifo(*this / "pipe.y4m"));
}

TEST_CASE_METHOD(SmallDesk, "what is past a limit is refused before it is read") {
  resize_file(write("huge.csv", ""), size_t{513} << 20);
  write("wide.png", pngOf(16000, 16000, "rgba"));
  write("null.json", R"({"model": {"path": "small.json\u0000.glb"}})");
  GlbBuilder slow;
  slow.animation(slow.node(slow.square()), "translation", {0, 1e20F}, {0, 0, 0, 1, 0, 0});
  write("slow.glb", slow.glb());
  const std::string blur = R"({"type": "motion_blur", "samples": 65})";

  checkRefused(renderWith("model.clip=huge.csv"), "over the limit of 512 MiB");
  checkRefused(renderWith(R"(background={"type": "image", "path": "wide.png"})"), "found 16000x16000 pixels");
  checkRefused(renderWith("depth.path=wide.png"), "found 16000x16000 pixels");
  checkRefused(renderWith(GlbBuilder::fill(R"(post=[$, {"type": "layer", "passes": [$]}])", blur, blur)), "4225");
  checkRefused(run({"render", "--model", "slow.glb", "-o", "out.mp4"}), "would last 1e+20 s");
  checkRefused(run({"inspect", "--say", "Hello", "--set", "tail=86400"}), "at most 86400");
  checkRefused(run({"inspect", "null.json"}), "model.path: found");
  CHECK(fileCount() == 5);
}

TEST_CASE_METHOD(SmallDesk, "a cut-off recording gets a notice, and a cut-off image is refused") {
  const std::string wav = wavOf(clickAt(0.1, 2));
  write("whole.wav", wav);
  write("piped.wav", std::string(wav).replace(4, 4, 4, '\xff'));
  write("cut.wav", wav.substr(0, wav.size() / 2));
  for (const std::string key : {"audio", "music"}) {
    CHECK_THAT(renderWith(key + "=cut.wav").errors, mentions("cut off: it holds 1.00 s of the 2.00 s"));
  }
  for (const std::string name : {"whole.wav", "piped.wav"}) {
    CHECK_THAT(renderWith("music=" + name).errors, mentions("Wrote") && !mentions("cut off"));
  }

  const std::string video = readFile(render("depth.mkv", {"small.json", "--set", "duration=2", "--set", "look=depth"}));
  CHECK_THAT(renderWith("depth.path=depth.mkv").errors, mentions("Wrote") && !mentions("cut off"));
  write("cut.mkv", video.substr(0, video.size() / 2));
  CHECK_THAT(renderWith("depth.path=cut.mkv").errors, mentions("cut.mkv seems to be cut off"));

  const std::string jpeg = readFile(render("whole.jpg", {"small.json", "--size", "160x90"}));
  CHECK(renderWith("depth.path=whole.jpg").status == 0);
  write("cut.jpg", jpeg.substr(0, jpeg.size() * 2 / 3));
  checkRefused(renderWith("depth.path=cut.jpg"), "cut.jpg");
  checkRefused(renderWith(R"(background={"type": "image", "path": "cut.jpg"})"), "not a whole");
}

TEST_CASE_METHOD(SmallDesk, "a script of other files is neither music, depth nor a part") {
  render("real.mkv", {"small.json", "--say", "Hi", "--shard", "0/1"});
  write("script.mkv", "ffconcat version 1.0\nfile real.mkv\n");
  for (const std::string key : {"audio", "music", "depth.path"})
    checkRefused(renderWith(key + "=script.mkv"), "script");
  checkRefused(run({"join", "script.mkv", "-o", "out.mkv"}), "script.mkv");
}

TEST_CASE_METHOD(SmallDesk, "no output replaces an input") {
  const std::string image = readFile(render("0001.png", {"small.json"}));
  GlbBuilder model;
  model.node(model.square());
  model.add("images", R"({"uri": "0001.png"})");
  write("buffer.y4m", model.binary());
  write("model.gltf", model.gltf("buffer.y4m"));
  write("depthline-report/images/0001.reference.png", image);
  write("clip.srt", "time,jawOpen\n0,1\n");
  const std::string part = readFile(render("part.mp4", {"small.json", "--shard", "0/1"}));

  for (const Words& command :
       std::vector<Words>{{"render", "small.json", "--set", "depth.path=0001.png", "-o", "new/../0001.png"},
                          {"render", "small.json", "--set", "depth.path=0001.png", "-o", "%04d.png"},
                          {"render", "small.json", "--set", "depth.path=%04d.png", "-o", "%04d.png"},
                          {"render", "small.json", "--set", "depth.path=%04d.png", "-o", "0001.png"},
                          {"render", "small.json", "--model", "model.gltf", "-o", "0001.png"},
                          {"render", "small.json", "--model", "model.gltf", "-o", "buffer.y4m"},
                          {"render", "small.json", "--say", "Hi", "--clip", "clip.srt", "--set",
                           "captions.srt=clip.srt", "-o", "a.mp4"},
                          {"compare", "0001.png", "0001.png", "--diff", "./0001.png"},
                          {"compare", "0001.png", "0001.png", "--junit", "0001.png"},
                          {"compare", "depthline-report/images/0001.reference.png", "0001.png"},
                          {"join", "part.mp4", "-o", "part.mp4"}}) {
    CAPTURE(command);
    checkRefused(run(command), "is an input");
  }
  checkRefused(run({"test", ".", "--junit", "small.json"}), "ends in .xml");
  CHECK(readFile(*this / "0001.png") == image);
  CHECK(readFile(*this / "part.mp4") == part);
}

TEST_CASE_METHOD(SmallDesk, "a scene as people type it is the same as a clean one") {
  write("clean.json", R"({"output": {"width": 1920}, "background": "#aabbcc", "lines": {"width": 1.5}})");
  write("typed.JSON",
        "\xEF\xBB\xBF// Mine\r\n{\"output\": {\"width\": 1920.0}, /* Grey */\r\n\"background\": \"#AbC\",\r\n"
        "\"lines\": {\"width\": 1.5}}\r\n");
  const Outcome clean = run({"inspect", "clean.json"});
  CHECK(clean.status == 0);
  CHECK(run({"inspect", "typed.JSON"}, {"LC_ALL=de_DE.UTF-8"}).out == clean.out);
  write("comma.json", "{\n  \"post\": [{\"type\": \"hue\"},]\n}");
  const Outcome comma = run({"inspect", "comma.json"});
  checkRefused(comma, "line 2, column 28");
  checkRefused(comma, "comma after the last item");
}
