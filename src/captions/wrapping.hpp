#pragma once

#include <functional>

#include "captions/font.hpp"
#include "media/cue.hpp"

namespace depthline {

struct TextRun {
  const Font* font = nullptr;
  uint8_t emphasis = 0;
  std::string text;
};

struct TextLine {
  std::vector<TextRun> runs;  ///< In reading order
  double width = 0;           ///< In ems
  bool rightToLeft = false;
};

/// The font for a character with an emphasis.
using FontPicker = std::function<const Font&(std::u32string_view, uint8_t)>;

/// Breaks text into the fewest lines that fit `width` ems, and makes their lengths even. It works on the fonts' own
/// units, so the size of the picture plays no part.
std::vector<TextLine> wrap(const StyledText& text, double width, const FontPicker& pickFont);

}  // namespace depthline
