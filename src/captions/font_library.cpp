#include "captions/font_library.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <span>

#include "captions/unicode.hpp"
#include "core/error.hpp"
#include "media/cue.hpp"

namespace depthline {
namespace {

using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
using FontSet = std::unique_ptr<FcFontSet, void (*)(FcFontSet*)>;

/// For fonts that libass can draw, with any of `values` as their `property`.
Pattern patternOf(const char* property, const std::vector<std::string>& values) {
  Pattern pattern(FcPatternCreate(), FcPatternDestroy);
  FcPatternAddBool(pattern.get(), FC_OUTLINE, FcTrue);
  FcPatternAddBool(pattern.get(), FC_COLOR, FcFalse);
  for (const std::string& value : values) {
    FcPatternAddString(pattern.get(), property, reinterpret_cast<const FcChar8*>(value.c_str()));
  }
  return pattern;
}

std::string textOf(const FcPattern* font, const char* property) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text) : "";
}

FontSet fontsLike(FcConfig* config, const Pattern& pattern) {
  const std::unique_ptr<FcObjectSet, void (*)(FcObjectSet*)> wanted(
      FcObjectSetBuild(FC_FAMILY, FC_FILE, FC_INDEX, nullptr), FcObjectSetDestroy);
  return {FcFontList(config, pattern.get(), wanted.get()), FcFontSetDestroy};
}

/// The machine's aliases are left out, so that they can't change a film.
FontSet bestFirst(FcConfig* config, const Pattern& pattern, uint8_t emphasis) {
  FcPatternAddInteger(pattern.get(), FC_WEIGHT, (emphasis & Bold) != 0 ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddInteger(pattern.get(), FC_SLANT, (emphasis & Italic) != 0 ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcDefaultSubstitute(pattern.get());
  FcResult result = FcResultMatch;
  FcFontSet* sorted = FcFontSort(config, pattern.get(), FcFalse, nullptr, &result);
  return {sorted != nullptr ? sorted : FcFontSetCreate(), FcFontSetDestroy};
}

bool canDraw(const FcPattern* font, std::u32string_view character) {
  FcBool outline = FcFalse;
  FcBool color = FcFalse;
  FcCharSet* glyphs = nullptr;
  FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
  FcPatternGetBool(font, FC_COLOR, 0, &color);
  FcPatternGetCharSet(font, FC_CHARSET, 0, &glyphs);
  return outline == FcTrue && color == FcFalse && std::ranges::all_of(character, [&](char32_t codePoint) {
           return isInvisible(codePoint) || FcCharSetHasChar(glyphs, codePoint) == FcTrue;
         });
}

const Font& load(FontLibrary& library, const FcPattern* font) {
  int index = 0;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  // The upper bits pick an instance of a variable font, which libass can't do.
  return library.inFile(textOf(font, FC_FILE), index & 0xffff);
}

std::string adviceOnMissing(FcConfig* config, const std::string& name) {
  const std::string extension = extensionOf(name);
  if (extension == ".ttf" || extension == ".otf" || extension == ".ttc") return "a file goes under font_file";
  const FontSet all = fontsLike(config, patternOf(FC_FAMILY, {}));
  std::vector<std::string> families(all->nfont);
  std::transform(all->fonts, all->fonts + all->nfont, families.begin(),
                 [](const FcPattern* font) { return textOf(font, FC_FAMILY); });
  if (families.empty() || name == "Noto Sans") return "install fonts-noto-core, or give a font_file";
  return fmt::format(R"(the nearest name is "{}", and font_file takes a file)", nearest(name, families));
}

}  // namespace

FontLibrary::FontLibrary() : config_(FcInitLoadConfigAndFonts(), FcConfigDestroy) {
  if (!config_) throw MachineError("cannot load fontconfig's settings; install fontconfig-config");
}

const Font& FontLibrary::named(const std::string& name, uint8_t emphasis) {
  const Font*& font = named_[{name, emphasis}];
  if (font == nullptr) font = &find(name, emphasis);
  return *font;
}

const Font& FontLibrary::find(const std::string& name, uint8_t emphasis) {
  if (const Pattern family = patternOf(FC_FAMILY, {name}); fontsLike(config_.get(), family)->nfont > 0) {
    return load(*this, bestFirst(config_.get(), family, emphasis)->fonts[0]);
  }
  const FontSet faces = fontsLike(config_.get(), patternOf(FC_FULLNAME, {name}));
  if (faces->nfont == 0) {
    throw InputError(R"(the font "{}" is not installed; {})", name, adviceOnMissing(config_.get(), name));
  }
  return load(*this, faces->fonts[0]);
}

const Font& FontLibrary::inFile(const Path& path, int index) {
  return fonts_.try_emplace({path, index}, path, index).first->second;
}

const Font& FontLibrary::covering(std::u32string_view character, uint8_t emphasis) {
  const std::string script = scriptOf(character[0]);
  std::shared_ptr<FcFontSet>& candidates = fallbacks_[{script, emphasis}];
  if (!candidates) {
    const Pattern families =
        patternOf(FC_FAMILY, {"Noto Sans " + script, "Noto Sans", "Noto Sans Arabic", "Noto Sans CJK JP"});
    candidates = bestFirst(config_.get(), families, emphasis);
  }
  for (const FcPattern* candidate : std::span(candidates->fonts, candidates->nfont)) {
    if (!canDraw(candidate, character)) continue;
    if (const Font& font = load(*this, candidate); font.covers(character)) return font;
  }

  std::string text;
  std::string numbers;
  for (const char32_t codePoint : character) {
    if (codePoint >= ' ') text += utf8Of(codePoint);
    numbers += fmt::format(" U+{:04X}", static_cast<uint32_t>(codePoint));
  }
  throw InputError(R"(no installed font has "{}",{}; install one that does (colour fonts can't be drawn), )"
                   "give a font_file, or take it out",
                   text, numbers);
}

}  // namespace depthline
