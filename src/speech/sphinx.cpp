#include "speech/sphinx.hpp"

#include <sphinxbase/err.h>
#include <sphinxbase/fe.h>
#include <sphinxbase/ngram_model.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <random>

#include "core/error.hpp"

namespace depthline {
namespace {

template <class Object>
using Owner = std::unique_ptr<Object, int (*)(Object*)>;

/// Sphinx's log, and the making of its filters, use variables that all threads share.
std::unique_lock<std::mutex> quietTurn() {
  static std::mutex turn;
  std::unique_lock lock(turn);
  err_set_logfp(nullptr);
  return lock;
}

Owner<fe_t> makeFrontEnd() {
  const auto turn = quietTurn();
  const Owner<cmd_ln_t> settings(
      cmd_ln_init(nullptr, fe_get_args(), 1, "-transform", "dct", "-remove_silence", "no", nullptr), cmd_ln_free_r);
  cmd_ln_set_int_r(settings.get(), "-nfilt", MelBank::filters);
  cmd_ln_set_int_r(settings.get(), "-lifter", MelBank::lifter);
  cmd_ln_set_float_r(settings.get(), "-lowerf", MelBank::lowest);
  cmd_ln_set_float_r(settings.get(), "-upperf", MelBank::highest);
  // It takes a reference of its own to the settings, although its header says that it takes ours.
  Owner<fe_t> frontEnd(fe_init_auto_r(settings.get()), fe_free);
  if (!frontEnd) throw MachineError("Sphinx's front end did not start");
  fe_start_stream(frontEnd.get());
  fe_start_utt(frontEnd.get());
  return frontEnd;
}

}  // namespace

std::vector<Cepstrum> cepstraOf(const Recording& recording, const Levels& levels) {
  const auto frontEnd = makeFrontEnd();
  const auto source = recording(analysisFormat);

  // Every recording is brought to one level, over a faint hiss: the model never heard digital silence or empty bands.
  const float gain = 3000 / levels.loud;
  std::minstd_rand random;
  const auto hiss = [&] { return 4 * (static_cast<float>(random() % 2001) / 1000 - 1); };

  int shift = 0;
  int window = 0;
  fe_get_input_size(frontEnd.get(), &shift, &window);
  std::vector<float> block((window - shift) / 2);  // This much silence centres each window on its frame
  std::vector<int16_t> samples;
  std::vector<Cepstrum> cepstra;
  while (cepstra.size() < levels.frames.size()) {
    samples.clear();
    for (const float sample : block)
      samples.push_back(std::lrint(std::clamp(sample * gain + hiss(), -32767.F, 32767.F)));
    const int16_t* next = samples.data();
    for (size_t left = samples.size(); left > 0;) {
      Cepstrum cepstrum;
      float* row = cepstrum.data();
      int made = 1;
      fe_process_frames(frontEnd.get(), &next, &left, &row, &made, nullptr);
      if (made > 0) cepstra.push_back(cepstrum);
    }
    block.assign(shift, 0);
    source->read(block);
  }
  return cepstra;
}

Phonotactics readPhonotactics(const Path& path) {
  const auto turn = quietTurn();
  const Owner<logmath_t> logs(logmath_init(1.0001, 0, 0), logmath_free);
  const Owner<ngram_model_t> model(ngram_model_read(nullptr, path.c_str(), NGRAM_BIN, logs.get()), ngram_model_free);
  if (!model) throw InputError("{}: it is missing or damaged", path.string());

  std::array<int32_t, phoneCount> ids{};
  for (int phone = 0; phone < phoneCount; ++phone) {
    ids[phone] = ngram_wid(model.get(), std::string(nameOf(static_cast<Phone>(phone))).c_str());
  }
  const auto chancesAfter = [&](std::vector<int32_t> latestFirst) {
    PerPhone chances{};
    for (int phone = 0, used = 0; phone < phoneCount; ++phone) {
      const int score =
          ngram_ng_prob(model.get(), ids[phone], latestFirst.data(), static_cast<int>(latestFirst.size()), &used);
      chances[phone] = std::exp(static_cast<float>(logmath_log_to_ln(logs.get(), score)));
    }
    return chances;
  };
  Phonotactics chances{.alone = chancesAfter({})};
  for (int first = 0; first < phoneCount; ++first) {
    chances.afterOne[first] = chancesAfter({ids[first]});
    for (int second = 0; second < phoneCount; ++second) {
      chances.afterTwo[first][second] = chancesAfter({ids[second], ids[first]});
    }
  }
  return chances;
}

}  // namespace depthline
