#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace depthline {

/// One of libav's encoders, and what `output.crf` and `output.preset` mean to it.
struct Encoder {
  /// An option whose value a key of the scene gives. It has no name if the encoder has no use for the key.
  struct Quality {
    std::string option;
    double usual = 0;
    double worst = 0;
  };
  struct Speed {
    std::string option;
    std::string usual;
    std::vector<std::string> choices;
  };

  std::string name;
  std::string codec;
  Quality crf;
  Speed preset;
  std::map<std::string, std::string> options;
  std::pair<std::string, std::string> parameters;  ///< An option that holds a list, and what goes before the user's
  bool hardware = false;
};

std::span<const Encoder> encoders();

/// By the name of a codec, which gives its usual encoder, or by its own, in any case. Null if there is none.
const Encoder* findEncoder(std::string_view name);

}  // namespace depthline
