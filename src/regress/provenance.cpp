#include "regress/provenance.hpp"

#include <algorithm>
#include <array>

#include "captions/typesetter.hpp"
#include "gl/context.hpp"
#include "jobs/film.hpp"
#include "media/png_writer.hpp"
#include "speech/espeak.hpp"

namespace depthline {
namespace {

constexpr std::array<const char*, 6> keywords{"Software", "Renderer", "Driver", "Fonts", "Typesetter", "Synthesiser"};

std::string valueOf(const Provenance& provenance, const char* keyword) {
  return provenance.contains(keyword) ? provenance.at(keyword) : "none";
}

}  // namespace

Provenance provenanceOf(const Film& film, const gl::Device& device) {
  Provenance provenance{
      {"Software", "depthline " DEPTHLINE_VERSION}, {"Renderer", device.renderer}, {"Driver", device.version}};
  if (const auto& fonts = film.titles().fonts(); !fonts.empty()) {
    provenance["Fonts"] = listed({fonts.begin(), fonts.end()});
    provenance["Typesetter"] = Typesetter::version();
  }
  if (film.scene()["say"]) provenance["Synthesiser"] = espeak::version();
  return provenance;
}

Provenance recordedIn(std::string_view file) {
  constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
  constexpr size_t framing = 12;  // A chunk's length, type and checksum
  Provenance provenance;
  if (!file.starts_with(signature)) return provenance;
  for (file.remove_prefix(signature.size()); file.size() >= framing;) {
    size_t length = 0;
    for (const unsigned char byte : file.substr(0, 4)) length = length << 8 | byte;
    if (length > file.size() - framing) break;
    const std::string_view data = file.substr(8, length);
    for (const char* keyword : keywords) {
      const std::string start = std::string(keyword).append(5, '\0');
      if (file.substr(4, 4) == "iTXt" && data.starts_with(start)) provenance[keyword] = data.substr(start.size());
    }
    file.remove_prefix(length + framing);
  }
  return provenance;
}

void writePng(const Path& path, const Picture& picture, const Provenance& provenance) {
  PngWriter png(path, picture.format, picture.width, picture.height);
  for (const auto& [keyword, text] : provenance) png.addText(keyword, text);
  png.write(picture);
  png.commit();
}

std::string changesOf(const Provenance& reference, const Provenance& actual) {
  if (actual.empty()) return "";
  if (reference.empty()) return "\nThe reference does not record what made it";
  if (reference == actual) return "\nBoth were made with the same renderer, fonts and versions";
  std::string lines;
  for (const char* keyword : keywords) {
    const std::string before = valueOf(reference, keyword);
    const std::string now = valueOf(actual, keyword);
    if (before != now) lines += fmt::format("\n{} changed: the reference had {}; this has {}", keyword, before, now);
  }
  return lines;
}

}  // namespace depthline
