#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "core/text.hpp"
#include "face/keys.hpp"
#include "face/readers.hpp"
#include "model/names.hpp"

namespace depthline {
namespace {

using Rows = std::span<const CsvRow>;

constexpr double timecodeRate = 60;
constexpr double day = 24 * 3600;

bool isTimeHeader(std::string_view header) {
  const std::string key = nodeKey(header);
  return key == "time" || key == "timecode" || key == "timestamp" || key == "seconds";
}

/// Seconds since midnight, from HH:MM:SS:FF.fff.
std::optional<double> timeOfDay(std::string_view cell) {
  constexpr double seconds[] = {3600, 60, 1, 1 / timecodeRate};
  const std::vector<std::string_view> parts = split(cell, ':');
  if (parts.size() != std::size(seconds)) return std::nullopt;
  double time = 0;
  for (size_t at = 0; at < parts.size(); ++at) {
    const std::optional<double> number = csvNumber(parts[at]);
    if (!number) return std::nullopt;
    time += *number * seconds[at];
  }
  return time;
}

/// Seconds are taken as they are, and times of day count from the first.
std::vector<float> timesOf(Rows rows, size_t column) {
  const std::optional<double> origin = timeOfDay(rows[0].cells[column]);
  std::vector<float> times;
  for (const CsvRow& row : rows) {
    const std::string& cell = row.cells[column];
    const std::optional<double> read = origin ? timeOfDay(cell) : csvNumber(cell);
    if (!read) {
      throw InputError("line {}: the time is \"{}\", but all must be seconds or all HH:MM:SS:FF", row.line, cell);
    }
    double time = *read - origin.value_or(0);
    if (origin && time < -day / 2) time += day;
    if (time < 0 || time > longestMotion || (!times.empty() && static_cast<float>(time) < times.back())) {
      throw InputError("line {}: the time is {}, but times must rise from 0 to at most {} seconds", row.line, cell,
                       longestMotion);
    }
    times.push_back(static_cast<float>(time));
  }
  return times;
}

std::vector<float> valuesOf(Rows rows, size_t column, const std::string& header) {
  std::vector<float> values;
  for (const CsvRow& row : rows) {
    const std::optional<double> value = csvNumber(row.cells[column]);
    if (!value) throw InputError("line {}: {} is \"{}\", but must be a number", row.line, header, row.cells[column]);
    values.push_back(withContext(fmt::format("line {}", row.line), [&] { return checkedWeight(*value, header); }));
  }
  return values;
}

/// Takes a joint's columns, if any of them moves, out of the weights.
Track<quat> takeTurn(std::vector<MorphTrack>& columns, FaceJoint joint, const std::vector<float>& times) {
  std::vector<vec3> angles(times.size(), vec3(0));
  bool turns = false;
  for (int axis = 0; axis < 3; ++axis) {
    const std::string key = nodeKey(fmt::format("{}{}", faceJointNames[static_cast<size_t>(joint)], angleNames[axis]));
    const auto column =
        std::ranges::find_if(columns, [&](const MorphTrack& track) { return morphKey(track.name) == key; });
    if (column == columns.end()) continue;
    for (size_t row = 0; row < times.size(); ++row) angles[row][axis] = column->weight.values[row];
    turns = turns || leavesZero(column->weight);
    columns.erase(column);
  }
  if (!turns) return {};
  Track<quat> track{times};
  for (const vec3& row : angles) track.values.push_back(rotationOf(row * columnSigns(joint)));
  return track;
}

void checkWidths(const CsvRow& header, Rows rows) {
  const auto filled = [](const CsvRow& row) {
    return static_cast<size_t>(
        row.cells.rend() - std::find_if_not(row.cells.rbegin(), row.cells.rend(), std::mem_fn(&std::string::empty)));
  };
  for (const CsvRow& row : rows) {
    if (row.cells.size() >= filled(header) && filled(row) <= header.cells.size()) continue;
    throw InputError("line {}: it has {} cells, but the header has {}", row.line, row.cells.size(),
                     header.cells.size());
  }
}

}  // namespace

Clip clipOfTable(const std::vector<CsvRow>& table) {
  const auto header =
      std::ranges::find_if(table, [](const CsvRow& row) { return std::ranges::any_of(row.cells, isTimeHeader); });
  if (header == table.end()) {
    throw InputError(
        "it has no column named time or timecode, only {}; a clip is glTF, GLB, VRMA, a table of weights, or "
        "Audio2Face's or Rhubarb's JSON or TSV",
        listed(table[0].cells, 4).substr(0, 100));
  }
  const Rows rows(header + 1, table.end());
  if (rows.empty()) throw InputError("it has a header but no rows");
  checkWidths(*header, rows);
  const size_t timeColumn = std::ranges::find_if(header->cells, isTimeHeader) - header->cells.begin();
  const std::vector<float> times = timesOf(rows, timeColumn);

  Clip clip{"weights"};
  for (size_t column = 0; column < header->cells.size(); ++column) {
    const std::string& name = header->cells[column];
    const std::string key = nodeKey(name);
    if (key.empty() || isTimeHeader(name) || key == "blendshapecount" || key == "frame" || key == "index") continue;
    clip.morphs.push_back({name, {times, valuesOf(rows, column, name)}});
  }
  if (clip.morphs.empty()) throw InputError("it has times but no column of weights");
  for (size_t joint = 0; joint < clip.turns.size(); ++joint) {
    clip.turns[joint] = takeTurn(clip.morphs, static_cast<FaceJoint>(joint), times);
  }
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(clip.morphs,
                               [&](const MorphTrack& track) { return morphKey(track.name) == morphKey(name); });
  };
  clip.bothRigs = clip.lipSync = has("jawOpen") && has("viseme_PP");
  return clip;
}

}  // namespace depthline
