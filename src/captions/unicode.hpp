#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/utf8.hpp"

// Text must have passed `requireUtf8`.

namespace depthline {

std::string utf8Of(char32_t codePoint);

/// Accents joined with their letters (NFC), as fonts draw them best.
std::string composed(std::string_view text);

enum class TextUnit {
  Character,  ///< A letter with its marks
  Piece,      ///< What may not be split between lines, with the spaces after it
  Sentence,
};

/// The byte at which each unit ends, in order.
std::vector<size_t> endsOf(TextUnit unit, std::string_view text);

/// Goes by the first letter.
bool isRightToLeft(std::string_view text);

/// A rough width: 2 for a Chinese, Japanese or Korean character, 0 for a mark, and 1 for the rest.
int columnsOf(std::string_view text);

/// Joiners, direction marks and the like, which need no glyph.
bool isInvisible(char32_t codePoint);

/// Whether its script puts no spaces between words.
bool isUnspaced(char32_t codePoint);

/// Commas, colons, dashes, full stops and their kin in any script.
bool endsClause(char32_t codePoint);

/// In English, such as "Devanagari".
std::string scriptOf(char32_t codePoint);

/// Shows nothing, and keeps the characters around it from being read as markup.
constexpr std::string_view wordJoiner = "\u2060";

}  // namespace depthline
