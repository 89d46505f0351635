#pragma once

#include <memory>
#include <string_view>

#include "core/error.hpp"
#include "speech/recording.hpp"
#include "speech/utterance.hpp"

namespace depthline {

struct SpeechModel;

/// Finds the mouth shapes in recorded speech. No result depends on an earlier one, and threads may share it.
class Recogniser {
 public:
  /// Loads PocketSphinx's English model from the folder that the build was given. Throws MachineError.
  Recogniser();
  explicit Recogniser(const Path& modelFolder);

  /// Works in any language, and better with an English `transcript`, which is UTF-8 and may be empty. One that
  /// cannot be used is reported to `notify`, as is a recording with no speech; its words get estimated times.
  Utterance recognise(const Recording& recording, std::string_view transcript, const Notify& notify) const;

 private:
  std::shared_ptr<const SpeechModel> model_;
};

}  // namespace depthline
