#include "core/error.hpp"
#include "core/files.hpp"
#include "core/time.hpp"
#include "core/utf8.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

TEST_CASE("an atomic file appears only when committed") {
  const Scratch scratch;
  const Path path = scratch.write("new/folder/file.txt", "old");
  {
    AtomicFile abandoned(path);
    abandoned.write("half");
    CHECK(readFile(path) == "old");
  }
  CHECK(readFile(path) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}) == 1);
  writeFile(path, "new");
  CHECK(readFile(path) == "new");
}

TEST_CASE("a duration has ceil(duration x rate) frames") {
  CHECK(Rate{30, 1}.framesIn(0.1) == 3);
  CHECK(Rate{30, 1}.framesIn(0.101) == 4);
  CHECK(Rate{30000, 1001}.framesIn(10) == 300);
  CHECK(Rate{30000, 1001}.timeOf(30000) == 1001);
}

TEST_CASE("the nearest name is the one with the fewest edits") {
  CHECK(nearest("Colours", {"count", "colors", "occlusion"}) == "colors");
  CHECK(listed({"a", "b", "c"}, 2) == "a, b and 1 more");
}

TEST_CASE("UTF-8 is decoded, and other bytes are refused with their line") {
  CHECK((codePoints("aé猫😀") == U"aé猫😀"));
  // Latin-1, a character that is cut off, an overlong one, a surrogate, and one past the last.
  const std::string bytes = GENERATE("\xE9 ", "\xE7\x8C", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80");
  CHECK_THROWS_WITH(codePoints("é\n" + bytes), mentions("line 2"));
  CHECK_THROWS_WITH(requireUtf8("é\n" + bytes), mentions("line 2"));
}
