#include "captions/wrapping.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "captions/unicode.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

struct Character : TextRun {
  bool endsPiece = false;
  double advance = 0;

  bool isSpace() const { return text == " "; }
};
using Characters = std::span<const Character>;

std::vector<Character> charactersOf(std::string_view text, const uint8_t* emphasis, const FontPicker& pickFont) {
  const std::vector<size_t> pieces = endsOf(TextUnit::Piece, text);
  std::vector<Character> characters;
  size_t start = 0;
  for (const size_t end : endsOf(TextUnit::Character, text)) {
    std::string letter = composed(text[start] == '\t' ? " " : text.substr(start, end - start));
    const Font& font = pickFont(codePoints(letter), emphasis[start]);
    characters.push_back({{&font, emphasis[start], std::move(letter)}, std::ranges::binary_search(pieces, end)});
    start = end;
  }
  return characters;
}

std::vector<TextRun> runsOf(Characters characters) {
  std::vector<TextRun> runs;
  for (const Character& character : characters) {
    if (runs.empty() || runs.back().font != character.font || runs.back().emphasis != character.emphasis) {
      runs.push_back({character.font, character.emphasis});
    }
    runs.back().text += character.text;
  }
  return runs;
}

/// Whole runs are shaped, for their kerning and their joined forms.
void measure(std::vector<Character>& characters) {
  auto character = characters.begin();
  for (const TextRun& run : runsOf(characters)) {
    const std::vector<double> advances = run.font->advances(run.text);
    for (auto byte = advances.begin(); byte != advances.end(); ++character) {
      const auto end = byte + std::ssize(character->text);
      character->advance = std::accumulate(byte, end, 0.0);
      byte = end;
    }
  }
}

Characters withoutEndSpaces(Characters characters) {
  while (!characters.empty() && characters.back().isSpace()) characters = characters.first(characters.size() - 1);
  return characters;
}

double widthOf(Characters characters) {
  return std::accumulate(characters.begin(), characters.end(), 0.0,
                         [](double sum, const Character& character) { return sum + character.advance; });
}

/// Lets what is wider than a line break anywhere. Returns the width of the widest piece after that.
double splitWidePieces(std::vector<Character>& characters, double width) {
  double widest = 0;
  for (auto start = characters.begin(), last = start; last != characters.end(); ++last) {
    if (!last->endsPiece) continue;
    const double pieceWidth = widthOf(withoutEndSpaces({start, last + 1}));
    if (pieceWidth <= width) widest = std::max(widest, pieceWidth);
    for (; start <= last; ++start) start->endsPiece |= pieceWidth > width;
  }
  return widest;
}

std::vector<Characters> fillLines(Characters left, double width) {
  std::vector<Characters> lines;
  while (!left.empty()) {
    size_t length = 0;
    double pen = 0;
    for (size_t i = 0; i < left.size(); ++i) {
      pen += left[i].advance;
      if (pen > width && length > 0 && !left[i].isSpace()) break;
      if (left[i].endsPiece) length = i + 1;
    }
    lines.push_back(withoutEndSpaces(left.first(length)));
    left = left.subspan(length);
  }
  return lines;
}

/// Finds the narrowest measure that takes no more lines.
std::vector<Characters> evenLines(Characters characters, double tooNarrow, double width) {
  const size_t fewest = fillLines(characters, width).size();
  while (fewest > 1 && width - tooNarrow > 0.05) {
    const double middle = (tooNarrow + width) / 2;
    (fillLines(characters, middle).size() > fewest ? tooNarrow : width) = middle;
  }
  return fillLines(characters, width);
}

}  // namespace

std::vector<TextLine> wrap(const StyledText& text, double width, const FontPicker& pickFont) {
  std::vector<TextLine> lines;
  for (const std::string_view typed : split(text.text, '\n')) {
    const std::string_view paragraph = trimmed(typed);
    if (paragraph.empty()) {
      lines.emplace_back();
      continue;
    }
    auto characters = charactersOf(paragraph, &text.emphasis[paragraph.data() - text.text.data()], pickFont);
    measure(characters);
    const double widest = splitWidePieces(characters, width);
    for (const Characters line : evenLines(characters, widest, width)) {
      lines.push_back({runsOf(line), widthOf(line), isRightToLeft(paragraph)});
    }
  }
  return lines;
}

}  // namespace depthline
