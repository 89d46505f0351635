#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/json_reason.hpp"
#include "face/readers.hpp"

namespace depthline {
namespace {

using nlohmann::json;

std::string describe(const json& value) {
  if (value.is_null()) return "missing";
  return value.is_primitive() ? value.dump() : value.is_array() ? "a list" : "an object";
}

const json& member(const json& object, const char* key) {
  static const json missing;
  return object.contains(key) ? object[key] : missing;
}

const json& listIn(const json& object, const char* key) {
  const json& list = member(object, key);
  if (!list.is_array()) throw InputError("{} is {}, but must be a list", key, describe(list));
  if (list.empty()) throw InputError("{} is empty", key);
  return list;
}

/// Some writers put numbers in quotes.
double numberOf(const json& value, std::string_view name) {
  if (value.is_number()) return value.get<double>();
  const std::optional<double> number = value.is_string() ? csvNumber(value.get<std::string>()) : std::nullopt;
  if (!number) throw InputError("{} is {}, but must be a number", name, describe(value));
  return *number;
}

std::string textOf(const json& value, std::string_view name) {
  if (!value.is_string()) throw InputError("{} is {}, but must be text", name, describe(value));
  return value.get<std::string>();
}

Clip clipOfRhubarb(const json& file) {
  std::vector<MouthCue> cues;
  for (const json& cue : listIn(file, "mouthCues")) {
    withContext(fmt::format("mouthCues.{}", cues.size()), [&] {
      const double start = numberOf(member(cue, "start"), "start");
      const double end = numberOf(member(cue, "end"), "end");
      addCue(cues, start, end, textOf(member(cue, "value"), "value"));
    });
  }
  return clipOfCues(std::move(cues));
}

void addFrame(Clip& clip, const json& row, double time) {
  if (!row.is_array() || row.size() != clip.morphs.size()) {
    throw InputError("it must be a list of {} weights, one for each of facsNames", clip.morphs.size());
  }
  for (size_t at = 0; at < row.size(); ++at) {
    MorphTrack& track = clip.morphs[at];
    track.weight.times.push_back(static_cast<float>(time));
    track.weight.values.push_back(checkedWeight(numberOf(row[at], track.name), track.name));
  }
}

Clip clipOfAudio2Face(const json& file) {
  const double rate = numberOf(member(file, "exportFps"), "exportFps");
  const json& rows = listIn(file, "weightMat");
  if (rate <= 0 || static_cast<double>(rows.size()) > longestMotion * rate) {
    throw InputError("exportFps is {}, but must be above 0 and give at most {} seconds", rate, longestMotion);
  }
  Clip clip{"weights"};
  for (const json& name : listIn(file, "facsNames")) clip.morphs.push_back({textOf(name, "one of facsNames")});
  for (size_t frame = 0; frame < rows.size(); ++frame) {
    withContext(fmt::format("weightMat.{}", frame),
                [&] { addFrame(clip, rows[frame], static_cast<double>(frame) / rate); });
  }
  return clip;
}

json parsed(std::string_view text) {
  try {
    return json::parse(text);
  } catch (const json::exception& error) {
    throw InputError("it is not valid JSON: {}", jsonReason(error).substr(0, 200));
  }
}

}  // namespace

std::optional<Clip> clipOfJson(std::string_view text) {
  const json file = parsed(text);
  if (file.contains("mouthCues")) return clipOfRhubarb(file);
  if (file.contains("weightMat") || file.contains("facsNames")) return clipOfAudio2Face(file);
  if (file.contains("asset")) return std::nullopt;
  throw InputError("it has none of glTF's asset, Rhubarb's mouthCues and Audio2Face's weightMat, so it is no clip");
}

}  // namespace depthline
