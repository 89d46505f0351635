#include "cli/commands.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "scene/film_table.hpp"

namespace depthline {

Scene SceneFlags::load(std::vector<Override> changes) const {
  if (const std::string kind = extensionOf(file.value_or("")); kind == ".glb" || kind == ".gltf" || kind == ".vrm") {
    throw InputError("{} is a model, not a scene; put --model before it", *file);
  }
  return loadFilmScene(file, overrides(std::move(changes)));
}

std::vector<Override> SceneFlags::overrides(std::vector<Override> changes) const {
  if (size) {
    const std::string lower = lowerCase(*size);
    const auto sides = split(lower, 'x');
    if (sides.size() != 2) throw InputError("--size: found \"{}\"; expected WIDTHxHEIGHT, such as 1920x1080", *size);
    changes.push_back({"output.width", std::string(sides[0]), "--size"});
    changes.push_back({"output.height", std::string(sides[1]), "--size"});
  }
  if (fps) changes.push_back({"output.fps", *fps, "--fps"});
  if (model) changes.push_back({"model.path", *model, "--model"});
  if (!clips.empty()) changes.push_back({"model.clip", "[]", "--clip"});
  for (size_t i = 0; i < clips.size(); ++i) changes.push_back({fmt::format("model.clip.{}", i), clips[i], "--clip"});
  if (audio) changes.push_back({"audio", *audio, "--audio"});
  if (transcript) {
    if (const std::string kind = extensionOf(*transcript); kind == ".srt" || kind == ".vtt") {
      throw InputError("--transcript: {} holds subtitles; expected plain text, or give it as captions.file",
                       *transcript);
    }
    const std::string text = readFile(*transcript);
    withContext(*transcript, [&] { requireUtf8(text); });
    changes.push_back({"text", text, "--transcript"});
  }
  if (say) changes.push_back({"say", *say, "--say"});
  for (const std::string& assignment : assignments) {
    const size_t sign = assignment.find('=');
    if (sign == std::string::npos) {
      throw InputError("--set: found \"{}\"; expected KEY=VALUE, such as lines.count=80", assignment);
    }
    changes.push_back({std::string(trimmed(assignment.substr(0, sign))), assignment.substr(sign + 1), "--set"});
  }
  return changes;
}

}  // namespace depthline
