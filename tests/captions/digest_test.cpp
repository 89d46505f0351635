#include "jobs/digest.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

TEST_CASE("a scene's digest follows the content of its files, and not their place") {
  const Scratch here;
  const Scratch there;
  for (const Scratch* folder : {&here, &there}) {
    folder->write("s.json", R"({"model": {"path": "m.gltf"}, "audio": "%02d.wav", "captions": {"srt": "out.srt"}})");
    folder->write("m.gltf",
                  R"({"buffers": [{"uri": "m%20a.bin"}], "images": [{"uri": "m.png"}, {"uri": "lost.png"}]})");
    for (const char* name : {"m a.bin", "m.png", "00.wav", "01.wav"}) folder->write(name, "one");
  }
  Digests digests;
  const auto digestIn = [&](const Scratch& folder) { return digests.ofScene(loadScene(folder / "s.json")); };
  const std::string original = digestIn(here);
  there.write("out.srt", "an output");
  there.write("1.wav", "not of the sequence");
  CHECK(digestIn(there) == original);
  CHECK(digests.ofScene(loadScene(there / "s.json", {{"seed", "1"}})) != original);
  there.write(GENERATE("m a.bin", "m.png", "lost.png", "01.wav", "02.wav"), "another");
  CHECK(digestIn(there) != original);
}

}  // namespace
}  // namespace depthline
