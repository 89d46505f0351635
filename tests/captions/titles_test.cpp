#include "jobs/titles.hpp"

#include "captions/image_sprite.hpp"
#include "captions/typesetter.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"

namespace depthline {
namespace {

constexpr ivec2 hd{1920, 1080};
const Lettering plain{.font = "Noto Sans", .size = 100};

StyledText styled(std::string_view text, uint8_t emphasis = 0) {
  StyledText result;
  result.append(text, emphasis);
  return result;
}

Sprite drawn(std::string_view text, uint8_t emphasis = 0) {
  Typesetter typesetter(hd);
  return typesetter.draw(typesetter.layOut(styled(text, emphasis), plain));
}

/// What a sprite covers, in pixels of the frame.
struct Ink {
  ivec2 low{1 << 30};
  ivec2 high{0};
  double area = 0;
  glm::dvec2 centre{0};

  explicit Ink(const Sprite& sprite) {
    for (int i = 0; i < sprite.size.x * sprite.size.y; ++i) {
      const double alpha = sprite.rgba[4 * i + 3] / 255.0;
      if (alpha == 0) continue;
      const ivec2 pixel = sprite.origin + ivec2(i % sprite.size.x, i / sprite.size.x);
      low = glm::min(low, pixel);
      high = glm::max(high, pixel + 1);
      area += alpha;
      centre += alpha * (glm::dvec2(pixel) + 0.5);
    }
    centre /= area;
  }
  ivec2 size() const { return high - low; }
};

TEST_CASE("size is the em in every script") {
  // Noto Sans has capitals of 0.714 em, and this kanji nearly fills its em.
  CHECK(Ink(drawn("H")).size().y == Approx(71.4).margin(1.5));
  CHECK(Ink(drawn("国国")).size().x - Ink(drawn("国")).size().x == Approx(100).margin(1));
  CHECK(Ink(drawn("H国")).high.y == Approx(Ink(drawn("H")).high.y + 6).margin(6));
}

TEST_CASE("braces, backslashes and angle brackets are drawn, not obeyed") {
  const std::string text = GENERATE("{\\b1}x", "a\\Nb\\nc\\h", "\\{x\\}", "<i>x</i>", "x\\");
  double area = 0;
  for (const char letter : text) area += Ink(drawn({&letter, 1})).area;
  const Ink whole(drawn(text));
  CHECK(whole.area == Approx(area).epsilon(0.01));
  CHECK(whole.size().y < 110);
}

TEST_CASE("macrons, Arabic and emphasis are shaped") {
  CHECK(drawn("a\u0304").rgba == drawn("ā").rgba);
  CHECK(Ink(drawn("ā")).size().y > Ink(drawn("a")).size().y + 8);
  CHECK(Ink(drawn("ببب")).size().x < 0.7 * Ink(drawn("ب\u200cب\u200cب")).size().x);
  // The full stop comes last, and so on the left.
  const Ink sentence(drawn("مم   ."));
  CHECK(sentence.centre.x > (sentence.low.x + sentence.high.x) / 2.0 + 10);
  CHECK(Ink(drawn("H", Bold)).area > 1.3 * Ink(drawn("H")).area);
  CHECK(Ink(drawn("l", Italic)).size().x > Ink(drawn("l")).size().x + 10);
  CHECK(Ink(drawn("H", Underline)).size().y > Ink(drawn("H")).size().y + 8);
}

TEST_CASE("characters above U+FFFF are drawn, not the font's box") {
  // The first is the last with one stroke longer.
  CHECK(Ink(drawn("𠮷")).area == Approx(Ink(drawn("吉")).area).epsilon(0.1));
  CHECK(drawn("𠮷").rgba != drawn("𠮟").rgba);
}

TEST_CASE("text stays within the margins, and is the same picture at any size") {
  const std::string text =
      GENERATE(std::string("The quick brown fox jumps over the lazy dog, again and again"), std::string(60, 'W'),
               std::string("今日はとても良い天気なので、公園まで歩いて行きましょう。"),
               std::string("هذه جملة طويلة باللغة العربية يجب أن تلتف على عدة أسطر"));
  const Lettering lettering{.font = "Noto Sans", .size = 44, .place = {.side = {0.5, 1}, .margin = 64}};
  const auto inkAt = [&](ivec2 frame) {
    Typesetter typesetter(frame);
    return Ink(typesetter.draw(typesetter.layOut(styled(text), lettering)));
  };
  const Ink large = inkAt({608, 1080});
  const Ink small = inkAt({152, 270});
  CHECK(large.low.x >= 63);
  CHECK(large.high.x <= 608 - 63);
  CHECK(large.high.y == Approx(1080 - 64 - 10).margin(15));
  CHECK(large.size().y > 100);
  CHECK(small.area * 16 == Approx(large.area).epsilon(0.02));
  CHECK(glm::distance(small.centre * 4.0, large.centre) < 1);
}

TEST_CASE("lines are even") {
  Typesetter typesetter({1080, 1080});
  const TextBlock block = typesetter.layOut(styled("nnnn nnnn nnnn nnnn"), {.font = "Noto Sans", .size = 120});
  REQUIRE(block.lines.size() == 2);
  CHECK(block.lines[0].runs[0].text == "nnnn nnnn");
}

TEST_CASE("an image keeps its area, and colour that is transparent does not bleed") {
  Image image{60, 30};
  for (int i = 0; i < 60 * 30; ++i) {
    const auto pixel = i % 2 == 0 ? std::vector<uint8_t>{255, 0, 0, 255} : std::vector<uint8_t>{0, 255, 0, 0};
    image.rgba.insert(image.rgba.end(), pixel.begin(), pixel.end());
  }
  CHECK(Ink(spriteOf(image, 0.1F, {}, {173, 97})).area == Approx(9.7 * 19.4 / 2).epsilon(0.01));
  const Sprite sprite = spriteOf(image, 0.1F, {.side = {1, 1}, .margin = 54}, {200, 100});
  CHECK(sprite.origin == ivec2(175, 85));
  REQUIRE(sprite.size == ivec2(20, 10));
  const uint8_t* middle = &sprite.rgba[4 * (5 * 20 + 10)];
  CHECK(middle[0] == Approx(127.5).margin(3));
  CHECK(middle[1] == 0);
  CHECK(middle[3] == middle[0]);
}

TEST_CASE("overlays come, fade and go by the clock alone") {
  const Scratch scratch;
  Assets assets;
  scratch.write("logo.png", pngOf(1, 1, "\x10\x20\x30\xff"));
  const Titles titles(sceneOf(scratch, R"({"overlays": [
      {"type": "image", "path": "logo.png", "height": 0.1, "position": [0.25, 0.5], "start": 1, "end": 5,
       "fade": [1, 2], "opacity": 0.8},
      {"type": "title", "text": "H", "color": "#f00", "shadow": 0, "position": "top-left", "start": 4}]})"),
                      {}, {200, 100}, assets);
  CHECK(titles.at({0.99}).empty());
  const Overlay early = titles.at({1.5});
  CHECK(early.at(0).opacity == Approx(0.4));
  CHECK(early[0].sprite->origin == ivec2(45, 45));
  CHECK(early[0].sprite->rgba.at(2) == 0x30);
  CHECK(titles.at({2.5}).at(0).sprite == early[0].sprite);
  CHECK(titles.at({4.5}).at(0).opacity == Approx(0.2));
  const Overlay late = titles.at({5});
  REQUIRE(late.size() == 1);
  CHECK(glm::length(Ink(*late[0].sprite).centre) < 16);
  CHECK(titles.at({1.5}).at(0).sprite->rgba == early[0].sprite->rgba);
}

TEST_CASE("captions follow the lead-in into the picture, the track and the SRT file") {
  const Scratch scratch;
  Assets assets;
  const std::vector<Word> words{{0, 0.5, "One. "}, {1, 2, "Two."}};
  CHECK(Titles(sceneOf(scratch, "{}"), words, hd, assets).at({0.1}).empty());
  CHECK(Titles(sceneOf(scratch, R"({"captions": false})"), words, hd, assets).at({0.1}).empty());
  CHECK(Titles(sceneOf(scratch, R"({"captions": true})"), words, hd, assets).at({0.1}).size() == 1);

  const Titles titles(sceneOf(scratch, R"({"lead_in": 2, "captions": {"track": true, "srt": "out.srt"}})"), words, hd,
                      assets);
  CHECK(titles.at({1.99}).empty());
  const auto first = titles.at({2}).at(0).sprite;
  CHECK(titles.at({2.9}).at(0).sprite == first);
  CHECK(titles.at({3}).at(0).sprite->rgba != first->rgba);
  CHECK(titles.at({2}).at(0).sprite->rgba == first->rgba);
  CHECK(titles.trackCues().at(1).start == 3);
  titles.writeSrt(2.5, 4);
  CHECK(readFile(scratch / "out.srt") ==
        "1\n00:00:00,000 --> 00:00:00,500\nOne.\n\n2\n00:00:00,500 --> 00:00:01,500\nTwo.\n\n");
  const Titles unburned(
      sceneOf(scratch, R"({"lead_in": 1, "captions": {"file": "out.srt", "burn": false, "track": true}})"), {}, hd,
      assets);
  CHECK(unburned.at({1.1}).empty());
  CHECK(unburned.trackCues().at(1).start == 1.5);
}

TEST_CASE("bad captions and overlays are refused before any frame") {
  const Scratch scratch;
  Assets assets;
  const auto titles = [&](std::string_view json, const std::string& word = "Hi") {
    return Titles(sceneOf(scratch, json), std::vector<Word>{{0, 1, word}}, hd, assets);
  };
  CHECK_THROWS_WITH(titles(R"({"captions": {"font": "Noto Sanz"}})"),
                    mentions("not installed") && mentions("Noto Sans"));
  CHECK_THROWS_WITH(titles(R"({"captions": {"font_file": "scene.json"}})"), mentions("not a TrueType"));
  CHECK_THROWS_WITH(titles(R"({"captions": true})", "a\U000D1234"), mentions("U+D1234"));
  CHECK_THROWS_WITH(titles(R"({"captions": {"burn": false}})"), mentions("nowhere"));
  CHECK_THROWS_WITH(Titles(sceneOf(scratch, R"({"captions": true})"), {}, hd, assets), mentions("no words"));
  CHECK_THROWS_WITH(titles(R"({"overlays": [{"type": "image", "path": "scene.json"}]})"),
                    mentions("overlays.0") && mentions("scene.json"));
  CHECK_THROWS_WITH(titles(R"({"overlays": [{"type": "title", "text": "a", "start": 2, "end": 1}]})"), mentions("end"));
  CHECK_THROWS_WITH(titles(R"({"overlays": [{"type": "title", "text": "a\nb\nc", "size": 400}]})"), mentions("tall"));
}

}  // namespace
}  // namespace depthline
