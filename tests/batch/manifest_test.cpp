#include "batch/manifest.hpp"

#include "batch/cores.hpp"
#include "batch/crew.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

struct Sheets : Scratch {
  Manifest read(std::string_view bytes, const std::string& base = "{}", const std::vector<std::string>& columns = {}) {
    return {{write(file, bytes), columns, name}, BaseScene(write("base.json", base)), notify};
  }

  std::string refusal(std::string_view bytes, const std::string& base = "{}",
                      const std::vector<std::string>& columns = {}) {
    return messageOf([&] { read(bytes, base, columns); });
  }

  static std::string faultOf(const Manifest& manifest, size_t row) {
    return messageOf([&] { manifest.sceneOf(row, manifest.nameOf(row)); });
  }

  static std::string messageOf(const std::function<void()>& work) {
    try {
      work();
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  std::string file = "m.csv";
  std::string name = "{id}.mp4";
  std::vector<std::string> notices;
  Notify notify = [this](const std::string& words) { notices.push_back(words); };
};

Scene sceneOf(const Manifest& manifest, size_t row) { return manifest.sceneOf(row, "/out" / manifest.nameOf(row)); }

TEST_CASE_METHOD(Sheets, "A manifest means the same however it was saved") {
  const std::pair<const char*, const char*> saved[] = {
      {"m.csv", "id,say,lines.width\na,\"Hi, you\nthere\",1.5\nb,Olá,\n"},
      {"m.csv", "\xEF\xBB\xBFid,say,lines.width\r\na,\"Hi, you\r\nthere\",1.5\r\nb,Olá,"},
      {"m.csv", "id;say;lines.width\na;\"Hi, you\nthere\";1,5\nb;Olá;\n"},
      {"m.tsv", "id\tsay\tlines.width\na\t\"Hi, you\nthere\"\t1,5\nb\tOlá\n"},
      {"m.csv", " ID , Say\u00a0,Lines.Width,,\n\n a ,\"Hi, you\nthere\", 1.5,,\n,,,,\nb,Olá,,,\n\n"},
      {"m.csv", "Spring, summer, autumn\nVoice;Anna\n\nid;say;lines.width\na;\"Hi, you\nthere\";1,5\nb;Olá;\n"},
      {"m.csv", "sep=;\nlines.width;say;id\n1,5;\"Hi, you\nthere\";a\nlines.width;say;id\n;Olá;b\n"},
      {"m.json", R"([{"id": "a", "say": "Hi, you\nthere", "lines.width": 1.5}, {"ID": "b", "say": "Olá"}])"},
      {"m.jsonl", R"({"id": "a", "say": "Hi, you\nthere", "lines": {"width": 1.5}})"
                  "\r\n\r\n"
                  R"({"id": "b", "say": "Olá", "lines": null})"},
  };
  for (const auto& [fileName, bytes] : saved) {
    INFO(bytes);
    file = fileName;
    const Manifest manifest = read(bytes, R"({"lines": {"width": 7}})");
    REQUIRE(manifest.size() == 2);
    CHECK(manifest.nameOf(0) == "a.mp4");
    CHECK(manifest.nameOf(1) == "b.mp4");
    CHECK(sceneOf(manifest, 0)["say"].text == "Hi, you\nthere");
    CHECK(sceneOf(manifest, 1)["say"].text == "Olá");
    CHECK(sceneOf(manifest, 0)["lines"]["width"].number() == 1.5);
    CHECK(sceneOf(manifest, 1)["lines"]["width"].number() == 7);
  }
  CHECK(notices.empty());
}

TEST_CASE_METHOD(Sheets, "One column keeps its commas, and rows are numbered without the blank ones") {
  const Manifest manifest = read("say\nHi, you\n\nBye\n");
  CHECK(sceneOf(manifest, 0)["say"].text == "Hi, you");
  CHECK(manifest.nameOf(1) == "2.mp4");
  CHECK(manifest.placeOf(1) == "row 2 (line 4)");
}

TEST_CASE_METHOD(Sheets, "Columns are mapped, fill placeholders, or are listed as unused") {
  name = "{Team}/{id}-{row}.png";
  const Manifest manifest =
      read("Ref,First Name,Message,Team,Notes,Model,No.\nx,Ada {Team},{First Name},red,n,T-800,1\n",
           R"({"overlays": [{"type": "title", "text": "{{Dear}} {first name}"}], "captions": {"srt": "all.srt"}})",
           {"say=message", "id=Ref"});
  const Scene scene = sceneOf(manifest, 0);
  CHECK(manifest.nameOf(0) == "red/x-1.png");
  CHECK(scene["say"].text == "{First Name}");
  CHECK(scene["overlays"].items[0]["text"].text == "{Dear} Ada {Team}");
  CHECK(scene["captions"]["srt"].text == "/out/red/x-1.srt");
  CHECK(notices == std::vector<std::string>{"unused columns: Notes, Model, No."});
}

TEST_CASE_METHOD(Sheets, "Cells set any key, and their paths start at the manifest") {
  file = "sheets/m.csv";
  const Manifest manifest = read(
      "audio,clip,Lead In,lines.occlusion,model.morphs.blendShapes.JawOpen,post.0.strength,model.rotation\n"
      "a.wav,a.glb,0.5,TRUE,0.25,2,\"0,25,0\"\n",
      R"({"say": "Replaced"})");
  const Scene scene = sceneOf(manifest, 0);
  CHECK(scene["audio"].text == path() / "sheets/a.wav");
  CHECK(!scene["say"]);
  CHECK(scene["model"]["clip"].items.at(0).text == path() / "sheets/a.glb");
  CHECK(scene["lead_in"].number() == 0.5);
  CHECK(scene["lines"]["occlusion"].flag());
  CHECK(scene["model"]["morphs"].items.at(0).key == "blendShapes.JawOpen");
  CHECK(scene["post"].items.at(0)["strength"].number() == 2);
  CHECK(scene["model"]["rotation"].vector().y == 25);
}

TEST_CASE_METHOD(Sheets, "What is wrong with the whole manifest refuses it") {
  CHECK_THAT(refusal("id,say\na,x\nb,y\na,z\n"), mentions("row 1 (line 2) and row 3 (line 4) have the same id"));
  CHECK_THAT(refusal("say,lines.cuont\nx,\n"), mentions("did you mean \"lines.count\""));
  CHECK_THAT(refusal("say,Say\nx,y\n"), mentions("another column sets say"));
  CHECK_THAT(refusal("id,say\na,x\nb,caf\xE9\n"), mentions("line 3: the byte 0xE9 is not UTF-8"));
  CHECK_THAT(refusal("\xFF\xFEi"), mentions("UTF-16"));
  CHECK_THAT(refusal("PK\3\4"), mentions("workbook"));
  CHECK_THAT(refusal("id;say\na;\"x\nb;y\n"), mentions("line 2: a quote is never closed"));
  CHECK_THAT(refusal("id,say\n"), mentions("no rows"));
  CHECK_THAT(refusal("Who,What\na,b\n"), mentions("--column say=HEADER"));
  CHECK_THAT(refusal("id,What\na,b\n"), mentions("all outputs would be alike"));
  CHECK_THAT(refusal("id,What\na,b\n", "{}", {"say=Wht"}), mentions("no column \"Wht\""));
  CHECK_THAT(refusal("id,Name\na,b\n", R"({"say": "{Nmae}"})"), mentions("the scene's say: there is no column"));
  name = "same.mp4";
  CHECK_THAT(refusal("say\nx\ny\n"), mentions("would both write same.mp4"));
  for (const char* outside : {"../{id}.mp4", "/tmp/{id}.mp4", ".depthline/{id}.mp4"}) {
    name = outside;
    CHECK_THAT(refusal("say\nx\n"), mentions("within the output folder"));
  }
}

TEST_CASE_METHOD(Sheets, "A bad row has its own fault") {
  const std::pair<std::string, const char*> rows[] = {
      {"../up,x", "holds a slash"},
      {"..,x", "starts with a dot"},
      {"%04d,x", "frame number"},
      {",x", "blank"},
      {std::string(300, 'a') + ",x", "bytes long"},
      {"a,x,1,1,more", "5 cells, but the header has 4"},
      {"a,x,many", "lines.count: found \"many\""},
      {"a,x,1.000", "ambiguous"},
      {"a,x,,\"1,250\"", "ambiguous"},
  };
  for (const auto& [row, words] : rows) {
    const Manifest manifest = read("id,say,lines.count,duration\n" + row + "\ngood,y\n");
    CHECK_THAT(faultOf(manifest, 0), mentions(words));
    CHECK(faultOf(manifest, 1).empty());
  }
  file = "m.jsonl";
  const Manifest manifest = read("{\"say\": \n7\n{\"say\": 1, \"say\": 2}\n{\"say\": []}\n{\"say\": \"x\"}");
  REQUIRE(manifest.size() == 5);
  CHECK_THAT(faultOf(manifest, 0), mentions("parse error"));
  CHECK_THAT(faultOf(manifest, 1), mentions("expected an object"));
  CHECK_THAT(faultOf(manifest, 2), mentions("twice"));
  CHECK_THAT(faultOf(manifest, 3), mentions("expected text"));
  CHECK(faultOf(manifest, 4).empty());
}

TEST_CASE_METHOD(Sheets, "A folder's recordings take the clips and transcripts of their names") {
  for (const char* one : {"a.WAV", "a.glb", "b.1.mp3", "c.wav", "c.glb", "c.csv", "._a.wav", "lost.txt"})
    write(one, "");
  write("a.txt", "\xEF\xBB\xBFHello\r\n");
  const Manifest manifest({path()}, BaseScene(std::nullopt), notify);
  REQUIRE(manifest.size() == 3);
  CHECK(sceneOf(manifest, 0)["audio"].text == path() / "a.WAV");
  CHECK(sceneOf(manifest, 0)["text"].text == "Hello");
  CHECK(sceneOf(manifest, 0)["model"]["clip"].items.at(0).text == path() / "a.glb");
  CHECK(manifest.nameOf(1) == "b.1.mp4");
  CHECK(!sceneOf(manifest, 1)["text"]);
  CHECK_THAT(faultOf(manifest, 2), mentions("second clip"));
  CHECK_THAT(notices.at(0), mentions("lost.txt"));
}

TEST_CASE("A container's quota limits the cores") {
  const Scratch root;
  const int all = usableCores(root.path());
  root.write("proc/self/cgroup", "0::/pod/job\n");
  root.write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
  CHECK(usableCores(root.path()) == all);
  root.write("sys/fs/cgroup/pod/cpu.max", "50000 100000\n");
  CHECK(usableCores(root.path()) == 1);

  root.write("proc/self/cgroup", "4:cpu,cpuacct:/docker/1\n");
  root.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  CHECK(usableCores(root.path()) == all);
  root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000\n");
  CHECK(usableCores(root.path()) == 1);
}

TEST_CASE("Workers share out the cores and the GPUs") {
  const std::vector<gl::Device> software{{0, true}};
  CHECK(Crew(software, 16, {}, 100).workers == 16);
  CHECK(Crew(software, 16, 2, 100).threadsOf(1) == 8);
  const Crew few(software, 16, {}, 3);
  CHECK(few.workers == 3);
  CHECK(few.threadsOf(0) + few.threadsOf(1) + few.threadsOf(2) == 16);
  const Crew cards({{0, false}, {2, false}}, 64, {}, 100);
  CHECK(cards.workers == 8);
  CHECK(cards.deviceOf(3).index == 2);
}

}  // namespace
}  // namespace depthline
