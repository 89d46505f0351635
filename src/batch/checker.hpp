#pragma once

#include "captions/font_library.hpp"
#include "jobs/digest.hpp"

namespace depthline {

/// Checks many scenes cheaply: their keys, files, voice, fonts and format. It decodes and synthesises no message.
class Checker {
 public:
  /// Throws an InputError, or returns the digest of all that makes the output. Beyond the scene and its files that is
  /// this machine's encoders, the voice, and the fonts that the scene names.
  std::string check(const Scene& scene, const Path& output);

 private:
  std::string digestOfVoice(const std::string& name);
  std::string digestOfFont(const Setting& lettering);

  struct Voiced {
    std::string digest;
    std::string fault;
  };

  Digests digests_;
  std::map<std::string, Voiced> voices_;
  std::optional<FontLibrary> fonts_;
};

}  // namespace depthline
