#pragma once

#include <string>
#include <string_view>

#include "speech/recording.hpp"
#include "speech/utterance.hpp"

namespace depthline {

struct Voice {
  static constexpr int slowest = 80;
  static constexpr int fastest = 450;

  /// One of eSpeak NG's languages or voices, in any case, and perhaps a variant: "de", "en-us+f3".
  std::string name = "en-us";
  int wordsPerMinute = 150;
};

struct Speech {
  Recording recording;  ///< Holds the samples, and so does each source that it opens
  Utterance utterance;
};

/// Says UTF-8 `text`, all of which is plain text. The same arguments always give the same samples. Text that is
/// empty, too long or has nothing to pronounce, an unknown voice and a rate out of range throw InputError.
Speech synthesise(std::string_view text, const Voice& voice = {});

}  // namespace depthline
