#include "report/escape.hpp"
#include "report/junit.hpp"
#include "report/page.hpp"
#include "support/catch.hpp"

namespace depthline {

TEST_CASE("markup stays text, and other scripts stay as they are") {
  CHECK(escaped("<a b=\"c\">&'\n") == "&#60;a b=&#34;c&#34;&#62;&#38;&#39;&#10;");
  CHECK(escaped("é 日本 😀") == "é 日本 😀");
}

TEST_CASE("what XML cannot hold is replaced") {
  CHECK(escaped(std::string_view("a\0\x1B", 3)) == "a\uFFFD\uFFFD");
  CHECK(escaped("caf\xE9 x") == "caf\uFFFD x");
  for (const char* bad : {"\xE0\x80\xBC", "\xED\xA0\x80", "\xEF\xBF\xBF", "\xF0\x9F\x98"}) {
    const std::string replaced = escaped(bad);
    CHECK(replaced.starts_with("\uFFFD"));
    CHECK(std::string_view("\uFFFD\uFFFD\uFFFD").starts_with(replaced));
  }
}

TEST_CASE("any file name makes a relative URL") {
  CHECK(urlOf("../a b/c#1?%\".png") == "../a%20b/c%231%3F%25%22.png");
  CHECK(urlOf("a:é") == "a%3A%C3%A9");
}

TEST_CASE("JUnit counts and explains its cases") {
  const std::string xml = junitXml("s", {{"ok", TestCase::Status::Passed, "", 1},
                                         {"<b>", TestCase::Status::Failed, "one\ntwo", 0.5},
                                         {"later", TestCase::Status::Skipped, "why"}});
  CHECK(xml.find(R"(tests="3" failures="1" errors="0" skipped="1" time="1.500")") != std::string::npos);
  CHECK(xml.find(R"(name="&#60;b&#62;" time="0.500"><failure message="one">one&#10;two<)") != std::string::npos);
}

TEST_CASE("a page escapes its title, and does not fill users' braces") {
  const std::string html = htmlOf({"<i>{{body}}", "", {{2, "failed", "bad"}, {0, "stale"}}, "<p>body</p>"});
  CHECK(html.find("<h1>&#60;i&#62;{{body}}</h1>") != std::string::npos);
  CHECK(html.find("<b>2</b> failed") != std::string::npos);
  CHECK(html.find("stale") == std::string::npos);
}

}  // namespace depthline
