#include "captions/unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "core/error.hpp"

namespace depthline {
namespace {

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw MachineError("ICU failed: {}", u_errorName(status));
}

bool isWide(char32_t codePoint) {
  const int width = u_getIntPropertyValue(static_cast<UChar32>(codePoint), UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

/// Sentences go on after "Mr.", and Japanese breaks between phrases instead of anywhere.
const char* localeFor(TextUnit unit, std::string_view text) {
  if (unit == TextUnit::Sentence) return "en@ss=standard";
  const auto isKana = [](char32_t codePoint) { return codePoint >= U'ぁ' && codePoint <= U'ヿ'; };
  return unit == TextUnit::Piece && std::ranges::any_of(codePoints(text), isKana) ? "ja@lw=phrase" : "";
}

}  // namespace

std::string utf8Of(char32_t codePoint) {
  std::string text;
  return icu::UnicodeString(static_cast<UChar32>(codePoint)).toUTF8String(text);
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFCInstance(status);
  check(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normalizer->normalizeUTF8(0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
  check(status);
  return result;
}

std::vector<size_t> endsOf(TextUnit unit, std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer source(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  const auto type = unit == TextUnit::Character ? UBRK_CHARACTER : unit == TextUnit::Piece ? UBRK_LINE : UBRK_SENTENCE;
  const icu::LocalUBreakIteratorPointer breaks(ubrk_open(type, localeFor(unit, text), nullptr, 0, &status));
  check(status);
  ubrk_setUText(breaks.getAlias(), source.getAlias(), &status);
  check(status);
  std::vector<size_t> ends;
  for (int32_t end = 0; (end = ubrk_next(breaks.getAlias())) != UBRK_DONE;) ends.push_back(end);
  return ends;
}

bool isRightToLeft(std::string_view text) {
  while (!text.empty()) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(takeCodePoint(text).value_or(0)));
    if (direction == U_LEFT_TO_RIGHT) break;
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
  }
  return false;
}

int columnsOf(std::string_view text) {
  int columns = 0;
  for (const char32_t codePoint : codePoints(text)) {
    if (u_charType(static_cast<UChar32>(codePoint)) != U_NON_SPACING_MARK) columns += isWide(codePoint) ? 2 : 1;
  }
  return columns;
}

bool isInvisible(char32_t codePoint) {
  return u_hasBinaryProperty(static_cast<UChar32>(codePoint), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool isUnspaced(char32_t codePoint) {
  return isWide(codePoint) ||
         u_getIntPropertyValue(static_cast<UChar32>(codePoint), UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

bool endsClause(char32_t codePoint) {
  return u_hasBinaryProperty(static_cast<UChar32>(codePoint), UCHAR_TERMINAL_PUNCTUATION) != 0 ||
         std::u32string_view(U"–—…").find(codePoint) != std::u32string_view::npos;
}

std::string scriptOf(char32_t codePoint) {
  return uscript_getName(
      static_cast<UScriptCode>(u_getIntPropertyValue(static_cast<UChar32>(codePoint), UCHAR_SCRIPT)));
}

}  // namespace depthline
