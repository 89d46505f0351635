#include "batch/sheet.hpp"

#include <algorithm>
#include <map>

#include "core/regular_file.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace depthline {
namespace {

constexpr size_t mostMebibytes = 64;

enum Column { Id, Audio, Clip, Text, Columns };

Column columnOfFile(const Path& path) {
  const auto among = [extension = extensionOf(path)](std::string_view all) {
    return std::ranges::count(split(all, ' '), extension) > 0;
  };
  if (among(".wav .mp3 .flac .ogg .oga .opus .m4a .aac .aif .aiff .caf .wma")) return Audio;
  if (among(".glb .gltf .vrma .json .csv .tsv")) return Clip;
  return among(".txt") ? Text : Columns;
}

std::string transcriptIn(const Path& path) {
  std::string text = readFile(path);
  withContext(path.string(), [&] { requireUtf8(text); });
  std::erase(text, '\r');
  return cleanCell(withoutByteOrderMark(text));
}

Sheet::Row rowOfRecording(const Path& recording, const std::vector<Path>& namesakes) {
  Sheet::Row row{recording.filename(), {recording.stem(), recording.filename(), "", ""}};
  try {
    for (const Path& path : namesakes) {
      const Column column = columnOfFile(path);
      if (column == Audio) continue;
      if (!row.cells[column].empty()) {
        throw InputError("{} is its second {}; keep one", path.filename().string(),
                         column == Clip ? "clip" : "transcript");
      }
      row.cells[column] = column == Clip ? path.filename().string() : transcriptIn(path);
    }
  } catch (const InputError& error) {
    row.fault = error.what();
  }
  return row;
}

}  // namespace

Sheet sheetOfFolder(const Path& folder, const Notify& notify) {
  std::map<std::string, std::vector<Path>> byStem;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const Path& path = entry.path();
    if (!path.filename().native().starts_with('.') && columnOfFile(path) != Columns)
      byStem[path.stem()].push_back(path);
  }
  if (error) throw InputError("cannot read {}: {}", folder.string(), error.message());

  Sheet sheet{.headers = {"id", "audio", "clip", "text"}, .folder = folder};
  std::vector<std::string> orphans;
  for (auto& [stem, paths] : byStem) {
    std::ranges::sort(paths);
    const size_t before = sheet.rows.size();
    for (const Path& path : paths) {
      if (columnOfFile(path) == Audio) sheet.rows.push_back(rowOfRecording(path, paths));
    }
    if (sheet.rows.size() == before) orphans.push_back(paths[0].filename());
  }
  if (sheet.rows.empty()) throw InputError("{} holds no recordings, such as .wav or .mp3 files", folder.string());
  if (!orphans.empty()) notify("unused, as no recording has the same name: " + listed(orphans, 10));
  return sheet;
}

Sheet readSheet(const Path& path, const HeaderTest& isKnown, const Notify& notify) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return sheetOfFolder(path, notify);
  const std::string bytes = readFile(path, mostMebibytes);
  return withContext(path.string(), [&] {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
      throw InputError("it is a workbook or an archive; save the sheet as \"CSV UTF-8\"");
    }
    requireUtf8(bytes);
    const std::string extension = extensionOf(path);
    const bool lines = extension == ".jsonl" || extension == ".ndjson";
    const std::string_view text = withoutByteOrderMark(bytes);
    Sheet sheet = lines || extension == ".json" ? sheetOfJson(text, lines) : sheetOfCsv(text, isKnown);
    if (sheet.rows.empty()) throw InputError("it has no rows");
    sheet.folder = path.parent_path();
    return sheet;
  });
}

std::string cleanCell(std::string_view cell) {
  for (size_t before = 0; before != cell.size();) {
    before = cell.size();
    cell = trimmed(cell);
    for (const std::string_view space : {"\u00a0", "\u202f", "\u200b", "\u3000", "\ufeff"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return std::string(cell);
}

std::string plainHeader(std::string_view header) {
  std::string plain = lowerCase(cleanCell(header));
  for (size_t at = 0; (at = plain.find("\u00a0")) != std::string::npos;) plain.replace(at, 2, 1, ' ');
  std::ranges::replace_if(
      plain, [](char letter) { return letter == ' ' || letter == '-' || letter == '\n'; }, '_');
  const auto bothGaps = [](char left, char right) { return left == '_' && right == '_'; };
  plain.erase(std::unique(plain.begin(), plain.end(), bothGaps), plain.end());
  return plain;
}

}  // namespace depthline
