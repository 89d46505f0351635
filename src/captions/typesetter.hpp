#pragma once

#include <cmath>
#include <set>

#include "captions/font_library.hpp"
#include "captions/place.hpp"
#include "captions/wrapping.hpp"
#include "core/overlay.hpp"

struct ass_library;   // NOLINT(readability-identifier-naming)
struct ass_renderer;  // NOLINT(readability-identifier-naming)

namespace depthline {

/// How text looks. Lengths are in reference pixels.
struct Lettering {
  std::string font;
  Path fontFile;   ///< In place of `font`, unless empty
  float size = 0;  ///< Of the em
  vec3 color{1};
  float shadow = 0;  ///< From 0 to 1
  Place place;
  float longestLine = HUGE_VALF;  ///< In ems

  /// How many ems a line can take in this frame. Too few for a word is an InputError.
  float lineWidth(ivec2 frame) const;
};

/// Text that is ready to draw. It points to the fonts of the typesetter that made it.
struct TextBlock {
  Lettering lettering;
  std::vector<TextLine> lines;
  vec2 anchor{0};  ///< The point of the first baseline that lines are aligned to, in reference pixels
};

/// Lays out and draws text for frames of one size.
class Typesetter {
 public:
  explicit Typesetter(ivec2 frame);

  /// A missing font or glyph, and text that the frame can't hold, are InputErrors.
  TextBlock layOut(const StyledText& text, const Lettering& lettering);

  Sprite draw(const TextBlock& block);

  /// Names the libraries that draw, with their versions.
  static std::string version();

 private:
  ivec2 frame_;
  FontLibrary fonts_;
  std::unique_ptr<ass_library, void (*)(ass_library*)> library_;
  std::unique_ptr<ass_renderer, void (*)(ass_renderer*)> renderer_;
  std::set<Path> loaded_;  ///< The font files that libass has
};

}  // namespace depthline
