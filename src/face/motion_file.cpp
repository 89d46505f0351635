#include "face/motion_file.hpp"

#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"
#include "face/mouth.hpp"
#include "face/readers.hpp"
#include "speech/rhubarb.hpp"

namespace depthline {
namespace {

/// Rhubarb's TSV: each shape lasts until the next.
Clip clipOfCueRows(const std::vector<CsvRow>& rows) {
  constexpr double lastShape = 0.15;  // Seconds, if the file does not end at rest as Rhubarb's own do
  std::vector<MouthCue> cues;
  for (const CsvRow& row : rows) {
    withContext(fmt::format("line {}", row.line), [&] {
      const std::optional<double> start = csvNumber(row.cells[0]);
      if (!start || row.cells.size() < 2) {
        throw InputError("it starts with \"{}\", but needs seconds, a tab and a mouth shape", row.cells[0]);
      }
      if (!cues.empty()) cues.back().end = std::max(cues.back().start, *start);
      addCue(cues, *start, *start, row.cells[1]);
    });
  }
  if (cues.back().viseme != Viseme::Sil) cues.back().end += lastShape;
  return clipOfCues(std::move(cues));
}

/// Nothing if the bytes are glTF's.
std::optional<Clip> clipOfBytes(std::string_view bytes) {
  if (bytes.starts_with("glTF")) return std::nullopt;
  if (trimmed(withoutByteOrderMark(bytes)).starts_with('{')) return clipOfJson(bytes);
  if (bytes.find('\0') != std::string_view::npos) {
    throw InputError("it is neither glTF nor UTF-8 text; a clip is glTF, GLB, VRMA, CSV, TSV or JSON");
  }
  const std::vector<CsvRow> rows = parseCsv(bytes);
  if (rows.empty()) throw InputError("it is empty");
  const std::vector<std::string>& cells = rows[0].cells;
  const bool cues = cells.size() >= 2 && csvNumber(cells[0]) && !csvNumber(cells[1]);
  return cues ? clipOfCueRows(rows) : clipOfTable(rows);
}

}  // namespace

float checkedWeight(double weight, std::string_view name) {
  if (std::abs(weight) > 10)
    throw InputError("{} is {}, but weights run from 0 to 1 and angles are radians", name, weight);
  return static_cast<float>(weight);
}

void addCue(std::vector<MouthCue>& cues, double start, double end, std::string_view letter) {
  const std::optional<Viseme> viseme =
      letter.size() == 1 ? visemeOfRhubarb(static_cast<char>(std::toupper(static_cast<unsigned char>(letter[0]))))
                         : std::nullopt;
  if (!viseme) throw InputError("the mouth shape is \"{}\", but must be A to H, or X", letter);
  const double earliest = cues.empty() ? 0 : cues.back().start;
  if (start < earliest || end < start || end > longestMotion) {
    throw InputError("the cue runs from {} to {}, but times must rise from {} to at most {} seconds", start, end,
                     earliest, longestMotion);
  }
  if (!cues.empty()) cues.back().end = std::min(cues.back().end, start);
  cues.push_back({start, end, *viseme});
}

Clip clipOfCues(std::vector<MouthCue> cues) {
  if (cues.empty()) throw InputError("it has no mouth cues");
  const double end = cues.back().end;
  const Utterance utterance{.duration = end, .cues = std::move(cues)};
  Clip clip{.name = "cues", .bothRigs = true};
  addMouth(clip, utterance, KeyRange::around(0, utterance.duration), 1);
  return clip;
}

ClipFile loadMotionFile(const Path& path, const LoadOptions& options) {
  std::optional<Clip> clip;
  {
    const std::string bytes = readFile(path);
    clip = withContext(path.string(), [&] { return clipOfBytes(bytes); });
  }
  if (!clip) return loadClip(path, options);
  ClipFile file{path.string()};
  file.clips.push_back(std::move(*clip));
  return file;
}

}  // namespace depthline
