#pragma once

#include <map>

#include "captions/font.hpp"

struct _FcConfig;   // NOLINT(readability-identifier-naming)
struct _FcFontSet;  // NOLINT(readability-identifier-naming)

namespace depthline {

/// The machine's fonts, found through fontconfig. A font lasts as long as the library. `emphasis` is Emphasis bits.
class FontLibrary {
 public:
  FontLibrary();

  /// By the name of its family or its full name. One that is not installed is an InputError.
  const Font& named(const std::string& name, uint8_t emphasis);
  const Font& inFile(const Path& path, int index = 0);

  /// A font for a character that the chosen one lacks, and an InputError if there is none. The same for the same
  /// script as far as may be, and one that goes with Noto Sans. Earlier calls play no part.
  const Font& covering(std::u32string_view character, uint8_t emphasis);

 private:
  using Key = std::pair<std::string, int>;

  const Font& find(const std::string& name, uint8_t emphasis);

  std::unique_ptr<_FcConfig, void (*)(_FcConfig*)> config_;
  std::map<Key, Font> fonts_;                             ///< By file and index
  std::map<Key, const Font*> named_;                      ///< By name and emphasis
  std::map<Key, std::shared_ptr<_FcFontSet>> fallbacks_;  ///< By script and emphasis, the best first
};

}  // namespace depthline
