#include <random>

#include "mp3.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

Sound noise(double duration, AudioFormat format) {
  std::mt19937 random(1);
  Sound sound{format, std::vector<float>(std::lround(duration * format.rate) * format.channels)};
  for (float& sample : sound.samples) sample = std::uniform_real_distribution(-0.3F, 0.3F)(random);
  return sound;
}

TEST_CASE("WAV of any rate, depth and channel count keeps its length, timing and level") {
  const Scratch scratch;
  const int rate = GENERATE(8000, 44100, 96000);
  const int bits = GENERATE(16, 32);
  const int channels = GENERATE(1, 2);
  const int wanted = GENERATE(1, 2);
  CAPTURE(rate, bits, channels, wanted);
  const Path path = scratch.write("a.wav", wavOf(clickAt(0.1, 0.25, {rate, channels}), bits));
  const Sound sound = decodeAudio(path, {48000, wanted});
  CHECK(audioDuration(path) == Approx(0.25));
  CHECK(sound.duration() == Approx(0.25).margin(0.0002));
  CHECK(sound.peakTime() == Approx(0.1).margin(0.0001));
  CHECK(sound.samples.at(4800 * wanted + wanted - 1) == Approx(0.8).margin(0.01));
}

TEST_CASE("an MP3 loses its delay and padding, whatever its name") {
  const Scratch scratch;
  const Path path = writeMp3(scratch / GENERATE("a.mp3", "a.wav", "a"), clickAt(0.3, 0.5, {44100, 2}));
  CHECK(audioDuration(path) == Approx(0.5));
  CHECK(decodeAudio(path).peakTime() == Approx(0.3).margin(0.0005));
}

TEST_CASE("an MP3's length is counted, not estimated from its bit rate") {
  const Scratch scratch;
  Sound sound = noise(2, {44100, 1});
  sound.samples.resize(6 * 44100);
  CHECK(audioDuration(writeMp3(scratch / "a.mp3", sound, false)) == Approx(6).margin(0.06));
}

TEST_CASE("tags and junk after an MP3 are passed over, but damage inside it is an error") {
  const Scratch scratch;
  std::string bytes = readFile(writeMp3(scratch / "a.mp3", noise(1, {44100, 1})));
  CHECK(audioDuration(scratch.write("tagged.mp3", bytes + std::string(300, 'x'))) == Approx(1));
  CHECK(audioDuration(scratch.write("joined.mp3", bytes + bytes)) == Approx(2).margin(0.1));
  std::fill_n(bytes.begin() + std::ssize(bytes) / 2, 2000, 'x');
  CHECK_THROWS_WITH(audioDuration(scratch.write("b.mp3", bytes)), mentions("b.mp3") && mentions("damaged"));
}

TEST_CASE("a colon or a percent sign in an audio file's name is just a name") {
  const Scratch scratch;
  const Path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  for (const char* name : {"take:1.wav", "file:a.wav", "100%d é.wav"}) {
    scratch.write(name, wavOf(clickAt(0, 0.1)));
    CHECK(audioDuration(name) == Approx(0.1));
  }
  std::filesystem::current_path(before);
}

TEST_CASE("a playlist cannot bring in another file") {
  const Scratch scratch;
  const Path other = writeMp3(scratch / "other.mp3", noise(0.5, {44100, 1}));
  const Path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  CHECK_THROWS_AS(openAudio(scratch.write("a.wav", "ffconcat version 1.0\nfile other.mp3\n")), InputError);
  const std::string list = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + other.string() + "\n#EXT-X-ENDLIST\n";
  CHECK_THROWS_AS(openAudio(scratch.write("a.m3u8", list)), InputError);
  CHECK_THROWS_AS(openAudio("concat:other.mp3|other.mp3"), InputError);
  std::filesystem::current_path(before);
}

TEST_CASE("missing, empty and corrupt audio are input errors that name the file") {
  const Scratch scratch;
  for (const Path& path : {scratch / "missing.wav", scratch.path(), scratch.write("empty.wav", ""),
                           scratch.write("header.wav", wavOf({})), scratch.write("text.mp3", std::string(5000, 'x'))}) {
    CHECK_THROWS_AS(openAudio(path), InputError);
    CHECK_THROWS_WITH(audioDuration(path), mentions(path.string()));
  }
  const Path cut = scratch.write("cut.m4a", std::string("\0\0\0\x10", 4) + "ftypisom0000");
  CHECK_THROWS_WITH(openAudio(cut), mentions("moov atom not found"));
}

}  // namespace
}  // namespace depthline
