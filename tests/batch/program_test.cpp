#include "cli/program.hpp"

#include <sys/prctl.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "batch/record.hpp"
#include "core/image.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"

namespace depthline {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using Words = std::vector<std::string>;
using Ids = std::set<std::string>;

constexpr const char* quickAndEndless = "id,duration\nquick,\nendless,80000\nlast,0.4\n";

std::vector<Json> eventsOf(const std::string& output, const std::string& name) {
  std::vector<Json> events;
  for (const std::string_view line : split(output, '\n')) {
    const Json event = Json::parse(line, nullptr, false);
    if (event.is_object() && event["event"] == name) events.push_back(event);
  }
  return events;
}

Ids idsWith(const Outcome& outcome, const std::string& status) {
  Ids ids;
  for (const Json& row : eventsOf(outcome.out, "row")) {
    if (row["status"] == status) ids.insert(row["id"].get<std::string>());
  }
  return ids;
}

struct Office : Desk {
  Office() {
    write("base.json", R"({"duration": 0.2, "output": {"width": 64, "height": 36, "fps": 10, "crf": 0}})");
    write("a.wav", wavOf(clickAt(0.05, 0.3)));
    write("b.wav", wavOf(clickAt(0.1, 0.3)));
    write("m.csv", "id,audio,seed\na,a.wav,\nb,b.wav,\nc,,3\n");
  }

  static Words command(Words more = {}) {
    more.insert(more.begin(), {"batch", "m.csv", "--scene", "base.json", "-o", "out", "--json"});
    return more;
  }

  Outcome batch(const Words& more = {}) const { return run(command(more)); }

  Ids rendered(const Words& more = {}) const {
    const Outcome outcome = batch(more);
    INFO(outcome.errors);
    CHECK(outcome.status == 0);
    return idsWith(outcome, "rendered");
  }

  size_t unfinished() const {
    const auto isPart = [](const Path& path) { return path.extension() == ".part"; };
    return std::ranges::count_if(fs::recursive_directory_iterator(*this / "out"), isPart);
  }

  /// Waits until the endless row is being written, and returns its worker.
  pid_t awaitEndless(const Process& process) const {
    constexpr std::string_view begin = R"("id":"endless","process":)";
    REQUIRE(process.awaitOutput(begin));
    for (int tries = 0; tries < 6000 && unfinished() == 0; ++tries) usleep(10000);
    REQUIRE(unfinished() == 1);
    return eventsOf(process.output(), "begin").back()["process"];
  }
};

TEST_CASE_METHOD(Office, "A row equals the same message rendered alone, whatever came before it") {
  write("m.csv", "id,say,audio,lines.count,extends\none,Hello there,,20,\nother,,a.wav,,neon\ntwo,Goodbye,,,\n");
  const auto one = decodeVideo(render("one.mp4", {"base.json", "--say", "Hello there", "--set", "lines.count=20"}));
  const auto two = decodeVideo(render("two.mp4", {"base.json", "--say", "Goodbye"}));
  REQUIRE((one.frames != two.frames));
  for (const char* jobs : {"1", "3"}) {
    const Outcome outcome = batch({"--force", "--jobs", jobs});
    REQUIRE(outcome.status == 0);
    CHECK((decodeVideo(*this / "out/one.mp4").frames == one.frames));
    CHECK((decodeVideo(*this / "out/two.mp4").frames == two.frames));
    CHECK((decodeAudio(*this / "out/two.mp4").samples == decodeAudio(*this / "two.mp4").samples));
    std::set<int> processes;
    for (const Json& event : eventsOf(outcome.out, "begin")) processes.insert(event["process"].get<int>());
    CHECK(std::to_string(processes.size()) == jobs);
  }
}

TEST_CASE_METHOD(Office, "A later run renders only what has changed") {
  CHECK(rendered() == Ids{"a", "b", "c"});
  write("a.wav", readFile(*this / "a.wav"));
  write("m.csv", "ID;Seed;Audio\nc;3;\nb;;b.wav\na;;a.wav\n");
  CHECK(rendered().empty());
  write("b.wav", wavOf(clickAt(0.15, 0.3)));
  CHECK(rendered() == Ids{"b"});

  fs::remove(*this / "out/a.mp4");
  std::string bytes = readFile(*this / "out/c.mp4");
  bytes[bytes.size() / 2] ^= 1;
  write("out/c.mp4", bytes);
  CHECK(rendered() == Ids{"a", "c"});

  write("out" / recordPathOf("a.mp4"), "{\"inputs\": ");
  Record record = parseRecord(readFile(*this / "out" / recordPathOf("b.mp4"))).value_or(Record());
  record.driver = "4.5 Mesa 1.0";
  write("out" / recordPathOf("b.mp4"), textOf(record));
  CHECK(rendered() == Ids{"a", "b"});

  CHECK(rendered({"--force", "--only", "c"}) == Ids{"c"});
  CHECK(rendered({"--set", "lines.count=9", "--only", "a", "--only", "b"}) == Ids{"a", "b"});
  CHECK(rendered({"--set", "lines.count=9"}) == Ids{"c"});

  const Desk moved;
  fs::copy(path(), moved.path(), fs::copy_options::recursive);
  fs::remove(*this / "a.wav");
  CHECK(idsWith(moved.run(command({"--set", "lines.count=9"})), "unchanged") == Ids{"a", "b", "c"});
}

TEST_CASE_METHOD(Office, "Each row has its own captions, still or sequence") {
  write("m.csv", "id,say\na,Apples\nb,Pears\n");
  const Words captions{"--set", "captions.srt=all.srt"};
  rendered(captions);
  CHECK_THAT(readFile(*this / "out/a.srt"), mentions("Apples"));
  CHECK_THAT(readFile(*this / "out/b.srt"), mentions("Pears"));
  CHECK(!fs::exists(*this / "all.srt"));
  fs::remove(*this / "out/b.srt");
  CHECK(rendered(captions) == Ids{"b"});

  const Words sequence{"--name", "{id}/%02d.png"};
  rendered(sequence);
  CHECK(decodePng(*this / "out/b/01.png").width == 64);
  fs::remove(*this / "out/a/00.png");
  CHECK(rendered(sequence) == Ids{"a"});
}

TEST_CASE_METHOD(Office, "A dry run checks every row and writes nothing") {
  write("m.csv",
        "id,audio,say,voice,text,captions.font\ngood,a.wav\nlost,lost.wav\nvoice,,Hi,klingon9\nboth,a.wav,Hi\n"
        "text,,,,Hi\nfont,,Hi,,,No Such Font\n");
  const Outcome outcome = run(command({"--dry-run"}), {"__EGL_VENDOR_LIBRARY_FILENAMES=/none"});
  CHECK(outcome.status == 1);
  CHECK(idsWith(outcome, "pending") == Ids{"good"});
  CHECK(idsWith(outcome, "failed") == Ids{"lost", "voice", "both", "text", "font"});
  CHECK_THAT(outcome.errors, mentions("m.csv: row 2 (line 3), id \"lost\": cannot read"));
  CHECK(idsWith(batch({"--dry-run", "--name", "{id}.doc"}), "pending").empty());
  CHECK(run(command(), {"__EGL_VENDOR_LIBRARY_FILENAMES=/none"}).status == 3);
  CHECK(!fs::exists(*this / "out"));
}

TEST_CASE_METHOD(Office, "Ten thousand rows are checked") {
  std::string rows = "say,lines.count\n";
  for (int row = 1; row <= 10000; ++row) rows += fmt::format("Message {},{}\n", row, row == 9999 ? 0 : 80);
  write("m.csv", rows);
  const Outcome outcome = batch({"--dry-run", "--quiet"});
  CHECK(idsWith(outcome, "failed") == Ids{"9999"});
  CHECK(eventsOf(outcome.out, "done").at(0)["pending"] == 9999);
}

TEST_CASE_METHOD(Office, "Bad usage renders nothing") {
  for (const Words& flags : {Words{"--jobs", "0"}, Words{"--timeout", "soon"}, Words{"--shard", "2/2"},
                             Words{"--only", "z"}, Words{"--device", "toaster"}, Words{"--junit", "m.csv"}}) {
    CHECK(batch(flags).status == 2);
  }
  write("m.csv", "id,seed\na,1\na,2\n");
  CHECK(batch().status == 2);
  CHECK(!fs::exists(*this / "out"));
}

TEST_CASE_METHOD(Office, "Bad rows fail alone, and stay text in the reports") {
  write("noise.wav", "not a recording");
  write("m.csv", "id,say,audio\n../up,Hi\nnoise,,noise.wav\n\"<b>&\"\"#?\",</p><script>alert(1)</script>\n");
  const Outcome outcome = batch({"--junit", "results/junit.xml"});
  CHECK(outcome.status == 1);
  CHECK(idsWith(outcome, "failed") == Ids{"../up", "noise"});
  CHECK(!fs::exists(*this / "up.mp4"));
  CHECK(decodeVideo(*this / "out/<b>&\"#?.mp4").frames.size() == 2);

  const Json report = Json::parse(readFile(*this / "out/report.json"));
  CHECK(report["failed"] == 2);
  CHECK_THAT(report["rows"][1]["error"].get<std::string>(), mentions("noise.wav"));
  CHECK(report["rows"][2]["id"] == "<b>&\"#?");
  CHECK(report["rows"][2]["message"] == "</p><script>alert(1)</script>");
  CHECK(decodeImage(readFile(*this / "out" / report["rows"][2]["poster"].get<std::string>())).width == 64);

  const std::string junit = readFile(*this / "results/junit.xml");
  CHECK_THAT(junit, mentions("failures=\"2\""));
  CHECK_THAT(junit, mentions("name=\"&#60;b&#62;&#38;&#34;#?\""));
  const std::string page = readFile(*this / "out/index.html");
  CHECK_THAT(page, mentions("&#60;script&#62;alert(1)"));
  CHECK_THAT(page, mentions("href=\"%3Cb%3E%26%22%23%3F.mp4\""));
  CHECK_THAT(page, !mentions("<b>&\""));
}

TEST_CASE_METHOD(Office, "A quiet run that goes well says nothing") {
  CHECK_THAT(batch({"--dry-run"}).errors, mentions("no speech, though others have some: c"));
  write("m.csv", "Message,voice\nHello,en-gb\n");
  CHECK_THAT(batch({"--dry-run"}).errors, mentions("no row has speech; --column say=HEADER"));
  write("m.csv", "say,duration\nHello,1\n");
  const Outcome outcome = run({"batch", "m.csv", "--scene", "base.json", "-o", "out", "--quiet"});
  CHECK(outcome.status == 0);
  CHECK((outcome.out + outcome.errors).empty());
}

TEST_CASE_METHOD(Office, "A row that crashes fails alone") {
  write("m.csv", quickAndEndless);
  const Process process(path(), command({"--jobs", "1"}));
  kill(awaitEndless(process), SIGKILL);
  const Outcome outcome = process.wait();
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, mentions("\"endless\": its worker crashed"));
  CHECK(idsWith(outcome, "rendered") == Ids{"quick", "last"});
  CHECK(unfinished() == 0);
}

TEST_CASE_METHOD(Office, "A row that passes the timeout fails") {
  write("m.csv", "id,duration\none,80000\ntwo,80000\n");
  const Outcome outcome = batch({"--timeout", "0.3", "--jobs", "1"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, mentions("\"one\": it took longer than --timeout"));
  CHECK_THAT(outcome.errors, mentions("\"two\": it took longer than --timeout"));
  CHECK(!fs::exists(*this / "out/one.mp4"));
  CHECK(unfinished() == 0);
}

TEST_CASE_METHOD(Office, "A signal leaves no worker, and the next run goes on") {
  const int signal = GENERATE(SIGINT, SIGTERM, SIGKILL);
  // An orphan becomes this process's child. A shell's background job ignores SIGINT, which the program would inherit.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGINT, SIG_DFL);
  write("m.csv", quickAndEndless);
  const Process process(path(), command({"--jobs", "1"}));
  const pid_t worker = awaitEndless(process);
  process.signal(signal);
  CHECK(process.wait().status == 128 + signal);
  for (int tries = 0; tries < 1000 && waitpid(worker, nullptr, WNOHANG) == 0; ++tries) usleep(10000);
  CHECK(kill(worker, 0) != 0);
  CHECK(!fs::exists(*this / "out/endless.mp4"));
  CHECK(unfinished() == (signal == SIGKILL ? 1 : 0));

  write("m.csv", "id,duration\nquick,\nendless,0.3\nlast,0.4\n");
  CHECK(rendered() == Ids{"endless", "last"});
  CHECK(fs::is_empty(*this / "out/.depthline/work"));
}

TEST_CASE_METHOD(Office, "A run leaves alone the unfinished file of another shard") {
  write("m.csv", quickAndEndless);
  const Process process(path(), command({"--shard", "1/2"}));
  awaitEndless(process);
  CHECK(rendered({"--shard", "0/2"}) == Ids{"quick", "last"});
  CHECK(unfinished() == 1);
  process.signal(SIGTERM);
  process.wait();
}

TEST_CASE_METHOD(Office, "Shards share a folder, and a last run only reports") {
  const Process first(path(), command({"--shard", "0/2"}));
  const Process second(path(), command({"--shard", "1/2"}));
  CHECK(idsWith(first.wait(), "rendered") == Ids{"a", "c"});
  CHECK(idsWith(second.wait(), "rendered") == Ids{"b"});
  CHECK(rendered({"--shard", "4/5"}).empty());
  CHECK(!fs::exists(*this / "out/index.html"));
  CHECK(rendered().empty());
  CHECK(Json::parse(readFile(*this / "out/report.json"))["unchanged"] == 3);
  CHECK_THAT(readFile(*this / "out/junit.xml"), mentions("tests=\"3\""));
  CHECK_THAT(readFile(*this / "out/index.html"), mentions("b.mp4"));
}

}  // namespace
}  // namespace depthline
