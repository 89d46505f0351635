#pragma once

#include <string_view>
#include <vector>

#include "speech/utterance.hpp"

namespace depthline {

/// True of letters and digits in any script, and false of spaces, punctuation and symbols.
bool isSpoken(char32_t character);

/// Cuts UTF-8 text into words that have no times yet: at white space and, in Chinese and Japanese, into short phrases.
/// Punctuation that stands alone joins a neighbour. Blank text has no words, and a byte order mark is dropped.
std::vector<Word> wordsOf(std::string_view text);

/// Gives times to the words that end at 0. They share, by their lengths, the time for which the mouth moves between
/// the words around them.
void estimateWordTimes(Utterance& utterance);

}  // namespace depthline
