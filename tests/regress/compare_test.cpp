#include "regress/pictures.hpp"

namespace depthline {
namespace {

struct Pair : Desk {
  Pair(const Picture& reference, const Picture& actual) {
    writePng(*this / "a.png", reference);
    writePng(*this / "b.png", actual);
  }

  Outcome compare(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"compare", "a.png", "b.png"});
    return run(flags);
  }
};

/// The red of the first `count` pixels is raised.
Picture spotted(size_t count, uint8_t red) {
  Picture picture = grey(100);
  for (size_t i = 0; i < count; ++i) picture.bytes[3 * i] = red;
  return picture;
}

}  // namespace

TEST_CASE("equal images pass and leave no report") {
  const Pair pair(grey(9), grey(9));
  const Outcome outcome = pair.compare({"--level", "0"});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, mentions("identical"));
  CHECK(pair.fileCount() == 2);
}

TEST_CASE("tolerances hold exactly at their limits, and 0 means 0") {
  const Pair slight(grey(100), spotted(1, 101));
  CHECK(slight.compare().status == 0);
  CHECK(slight.compare({"--level", "0"}).status == 1);
  CHECK(slight.compare({"--drift", "0"}).status == 1);
  CHECK(slight.compare({"--level", "0", "--pixels", "1"}).status == 0);

  CHECK(Pair(grey(100), spotted(1, 200)).compare({"--pixels", "0"}).status == 1);
  const Pair strong(grey(100), spotted(10, 120));
  CHECK(strong.compare({"--pixels", "10"}).status == 0);
  CHECK(strong.compare({"--pixels", "9"}).status == 1);
  CHECK(strong.compare({"--level", "20"}).status == 0);
  CHECK(strong.compare({"--level", "19"}).status == 1);

  const Pair lifted(grey(100), grey(102));
  CHECK_THAT(lifted.compare().out, mentions("drift 2 (0.25 allowed)"));
  CHECK(lifted.compare().status == 1);
  CHECK(lifted.compare({"--level", "2"}).status == 0);
}

TEST_CASE("all 16 bits of depth count") {
  const auto depth = [](uint8_t low) { return flat(PixelFormat::Grey16, {128, low}); };
  CHECK(Pair(depth(0), depth(1)).compare().status == 0);
  CHECK(Pair(depth(0), depth(1)).compare({"--level", "0"}).status == 1);
  CHECK(Pair(depth(0), depth(100)).compare().status == 1);
  CHECK(Pair(depth(128), grey(128)).compare({"--level", "0"}).status == 0);
}

TEST_CASE("alpha counts, but colour that it hides does not") {
  const auto red = [](uint8_t level, uint8_t alpha) { return flat(PixelFormat::Rgba8, {level, 0, 0, alpha}); };
  CHECK(Pair(red(0, 0), red(255, 0)).compare({"--level", "0"}).status == 0);
  CHECK(Pair(red(0, 0), red(0, 255)).compare().status == 1);
  CHECK(Pair(red(0, 128), red(20, 128)).compare().status == 1);
  CHECK(Pair(red(0, 1), red(1, 1)).compare({"--level", "0"}).status == 1);
  CHECK(Pair(red(0, 255), grey(0)).compare({"--level", "0"}).status == 0);
}

TEST_CASE("the diff and the numbers show where, and which way") {
  Picture changed = spotted(5, 200);
  changed.bytes[2 * changed.stride + 21] = 50;
  const Pair pair(grey(100), changed);
  const Outcome outcome = pair.compare({"--diff", "d.png", "--json"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, mentions(R"("pixels":6,"largest":100.0)"));
  const Samples diff = decodePng(pair / "d.png");
  CHECK(diff.at(4, 0, 0) == 255);
  CHECK(diff.at(7, 2, 2) == 255);
  CHECK(diff.at(5, 0, 0) < 40);
  CHECK(decodePng(pair / "depthline-report/images/b.diff.png") == diff);
}

TEST_CASE("folders are paired by path, and every fault is named") {
  const Desk desk;
  for (const char* name :
       {"a/same.png", "b/same.png", "a/gone.png", "b/new.png", "a/sub/<i>#.png", "a/size.png", "b/cut.png"}) {
    writePng(desk / name, grey(1));
  }
  writePng(desk / "b/sub/<i>#.png", grey(99));
  writePng(desk / "b/size.png", flat(PixelFormat::Rgb8, {1, 1, 1}, 48, 64));
  desk.write("a/cut.png", readFile(desk / "b/cut.png").substr(0, 60));
  desk.write("a/notes.txt", "");
  const std::vector<std::string> command{"compare", "a/", "b", "-o", "b/report", "--junit", "j.xml"};
  const Outcome outcome = desk.run(command);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, mentions("the image b/gone.png is missing") &&
                              mentions("the reference a/new.png is missing") && mentions("a/cut.png is unreadable") &&
                              mentions("is 48x64, but the reference is 64x48"));
  CHECK_THAT(readFile(desk / "j.xml"), mentions(R"(tests="6" failures="5")"));
  CHECK_THAT(readFile(desk / "b/report/index.html"), mentions("images/sub/%3Ci%3E%23.diff.png") && !mentions("<i>"));
  CHECK(desk.run(command).out == outcome.out);
}

TEST_CASE("compare refuses bad usage") {
  const Pair pair(grey(1), grey(2));
  CHECK(pair.compare({"--diff", "a.png"}).status == 2);
  CHECK(pair.compare({"--diff", "d.jpg"}).status == 2);
  CHECK_THAT(pair.compare({"--level", "-1"}).errors, mentions("--level"));
  CHECK(pair.run({"compare", "a.png", "."}).status == 2);
  CHECK(pair.run({"compare", "a.png", "c.png"}).status == 2);
  CHECK(Desk().run({"compare", ".", "."}).status == 2);
}

}  // namespace depthline
