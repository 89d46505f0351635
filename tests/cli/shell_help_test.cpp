#include <regex>
#include <set>

#include "core/text.hpp"
#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

using Words = std::set<std::string>;

Words matches(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
}

Words offered(std::vector<std::string> words) {
  words.insert(words.begin(), {"complete", "--"});
  const Outcome outcome = Desk().run(words);
  REQUIRE(outcome.status == 0);
  return matches(outcome.out, "([^\t\n]+).*\n");
}

}  // namespace

TEST_CASE("with no arguments the program shows its help, as bad usage") {
  const Desk desk;
  const Outcome outcome = desk.run({});
  CHECK(outcome.status == 2);
  CHECK(outcome.out == desk.run({"--help"}).out);
  CHECK_THAT(outcome.out, mentions("lipsync") && mentions("depthline render --say"));
}

TEST_CASE("a word that is no command is named") {
  const Outcome outcome = Desk().run({"scene.json", "-o", "out.png"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, mentions("\"scene.json\"; expected a command"));
}

TEST_CASE("the man page and completion have every command and flag that --help has") {
  const Desk desk;
  const std::string page = std::regex_replace(desk.run({"manual"}).out, std::regex(R"(\\-)"), "-");
  const Words commands = matches(desk.run({"--help"}).out, "\n  ([a-z]+)   ");
  REQUIRE(commands.contains("render"));
  CHECK(offered({""}) == commands);
  CHECK(matches(page, "\n\\.SS (.+)") == commands);
  for (const std::string& command : commands) {
    Words flags = matches(desk.run({command, "--help"}).out, "\n  (?:-.,)?(--[a-z-]+)");
    CHECK(offered({command, "--"}) == flags);
    const size_t start = page.find("\n.SS " + command) + 1;
    flags.erase("--help");
    CHECK(matches(page.substr(start, page.find("\n.S", start) - start), "\n\\.TP\n.*(--[a-z-]+)") == flags);
  }
}

TEST_CASE("completion offers what fits the place of the cursor") {
  CHECK(offered({"ren"}) == Words{"render"});
  CHECK(offered({"render", "--resume", ""}) == Words{":files"});
  CHECK(offered({"test", "-o", ""}) == Words{":folders"});
  CHECK(offered({"render", "--say", ""}).empty());
  CHECK(offered({"render", "--say", "test", "--wat"}) == Words{"--watch"});
  CHECK(offered({"render", "--set", "outp"}) == Words{"output."});
  CHECK(offered({"render", "--set", "output.wi"}) == Words{"output.width="});
  CHECK(offered({"render", "--set", "model.path="}) == Words{":files"});
  CHECK(offered({"absent", ""}).empty());
}
