#include "batch/checker.hpp"

#include "core/text.hpp"
#include "jobs/film.hpp"
#include "jobs/overwrite.hpp"
#include "jobs/plan.hpp"
#include "media/libav.hpp"
#include "scene/film_table.hpp"
#include "speech/espeak.hpp"

namespace depthline {

std::string Checker::check(const Scene& scene, const Path& output) {
  checkSpeechKeys(scene);
  // The job repeats any notice.
  planOf(scene, output, [](const std::string&) {});
  std::string all = fmt::format("{} {} {} ", digests_.ofScene(scene), avcodec_version(), avformat_version());
  refuseToOverwrite(scene, output);
  if (scene["say"]) {
    if (trimmed(scene["say"].text).empty()) throw InputError("say: the text is empty; give some words to say");
    all += digestOfVoice(scene["voice"].text);
  }
  if (const Setting captions = captionsObject(scene["captions"]); captions && captions["burn"].flag()) {
    all += withContext("captions", [&] { return digestOfFont(captions); });
  }
  for (const Setting& overlay : scene["overlays"].items) {
    if (overlay.text == "title") all += withContext("overlays", [&] { return digestOfFont(overlay); });
  }
  return digestOf(all);
}

std::string Checker::digestOfVoice(const std::string& name) {
  const auto [entry, added] = voices_.try_emplace(name);
  Voiced& voiced = entry->second;
  if (added) {
    try {
      // A sample stands for the synthesiser's version and its data.
      const std::vector<int16_t> samples = espeak::say("1 2 3", {name}).samples;
      voiced.digest = digestOf({reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(int16_t)});
    } catch (const InputError& error) {
      voiced.fault = error.what();
    }
  }
  if (!voiced.fault.empty()) throw InputError("voice: {}", voiced.fault);
  return voiced.digest;
}

std::string Checker::digestOfFont(const Setting& lettering) {
  if (lettering["font_file"]) return "";
  if (!fonts_) fonts_.emplace();
  return digests_.ofFile(fonts_->named(lettering["font"].text, 0).path());
}

}  // namespace depthline
