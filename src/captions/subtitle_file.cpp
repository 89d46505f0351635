#include "captions/subtitle_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "captions/unicode.hpp"
#include "core/error.hpp"
#include "core/regular_file.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

constexpr size_t mostMebibytes = 16;
constexpr size_t longestCue = 4000;  ///< Bytes, markup included
constexpr size_t absent = std::string_view::npos;
constexpr std::string_view arrow = "-->";

struct EmphasisTag {
  std::string_view name;
  Emphasis bit;
};
constexpr std::array<EmphasisTag, 3> emphasisTags{{{"b", Bold}, {"i", Italic}, {"u", Underline}}};

/// What follows the '<' or '</' that `text` starts with, up to its attributes or classes.
std::string tagName(std::string_view text) {
  const std::string_view name = text.substr(text.starts_with("</") ? 2 : 1, 8);
  return lowerCase(name.substr(0, name.find_first_of(" .>")));
}

/// Whether `text` starts with something that players of SRT act on.
bool startsSrtMarkup(std::string_view text) {
  if (text.starts_with("{\\") || text.starts_with("\\N") || text.starts_with("\\n") || text.starts_with("\\h")) {
    return true;
  }
  constexpr std::array<std::string_view, 6> tags{"b", "i", "u", "s", "font", "br"};
  return text.starts_with('<') && std::ranges::count(tags, tagName(text)) != 0;
}

/// What stands between '&' and ';'.
std::optional<char32_t> entity(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char32_t>, 8> named{{{"amp", '&'},
                                                                        {"lt", '<'},
                                                                        {"gt", '>'},
                                                                        {"quot", '"'},
                                                                        {"apos", '\''},
                                                                        {"nbsp", 0xa0},
                                                                        {"lrm", 0x200e},
                                                                        {"rlm", 0x200f}}};
  for (const auto& [known, codePoint] : named) {
    if (name == known) return codePoint;
  }
  if (!name.starts_with('#')) return {};
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  const uint32_t number = parseNumber<uint32_t>(name.substr(hex ? 2 : 1), hex ? 16 : 10).value_or(0);
  if (number < ' ' || number > 0x10ffff) return {};
  return number;
}

/// Turns a cue's markup into styled text.
class MarkupReader {
 public:
  explicit MarkupReader(bool webVtt) : webVtt_(webVtt) {}

  StyledText read(std::string_view text) && {
    while (!text.empty()) {
      size_t used = readTag(text);
      if (used == 0) used = webVtt_ ? readEntity(text) : readSrtCode(text);
      if (used == 0) add(text.substr(0, ++used));
      text.remove_prefix(used);
    }
    return std::move(result_);
  }

 private:
  void add(std::string_view text) {
    if (!inRuby_) result_.append(text, emphasis_);
  }

  // These return how many bytes they took from the start of `text`.
  size_t readTag(std::string_view text) {
    if (!text.starts_with('<') || !(webVtt_ ? !text.starts_with("< ") : startsSrtMarkup(text))) return 0;
    const size_t end = text.find_first_of(">\n");
    if (end == absent || text[end] != '>') return 0;
    const bool opens = !text.starts_with("</");
    const std::string name = tagName(text);
    for (const EmphasisTag& tag : emphasisTags) {
      if (name == tag.name) emphasis_ = opens ? emphasis_ | tag.bit : emphasis_ & ~tag.bit;
    }
    if (name == "br") add("\n");
    if (name == "rt" || name == "ruby") inRuby_ = opens && name == "rt";
    return end + 1;
  }

  size_t readEntity(std::string_view text) {
    const size_t end = text.starts_with('&') ? text.find(';') : absent;
    const auto codePoint = end == absent ? std::nullopt : entity(text.substr(1, end - 1));
    if (!codePoint) return 0;
    add(utf8Of(*codePoint));
    return end + 1;
  }

  size_t readSrtCode(std::string_view text) {
    if (text.starts_with(wordJoiner)) return wordJoiner.size();
    if (!startsSrtMarkup(text) || text[0] == '<') return 0;
    if (text[0] == '{') return text.find('}') == absent ? 0 : text.find('}') + 1;
    add(text[1] == 'h' ? "\u00a0" : "\n");
    return 2;
  }

  bool webVtt_;
  StyledText result_;
  uint8_t emphasis_ = 0;
  bool inRuby_ = false;  ///< In a reading that belongs above the text, which is left out
};

/// [hours:]minutes:seconds, with a point or a comma before any fraction.
std::optional<double> parseTime(std::string_view text) {
  std::string time(text);
  std::ranges::replace(time, ',', '.');
  const auto fields = split(time, ':');
  if (fields.size() < 2 || fields.size() > 3 || time.find_first_not_of("0123456789:.") != absent) return {};
  double seconds = 0;
  for (const std::string_view field : fields) {
    const auto number = parseNumber<double>(field);
    if (!number || *number > 1e4) return {};
    seconds = seconds * 60 + *number;
  }
  return seconds;
}

/// What follows the second time, such as WebVTT's settings, is passed over.
Cue parseTiming(std::string_view line) {
  const size_t middle = std::min(line.find(arrow), line.size());
  const std::string_view rest = trimmed(line.substr(std::min(middle + arrow.size(), line.size())));
  const auto start = parseTime(trimmed(line.substr(0, middle)));
  const auto end = parseTime(rest.substr(0, rest.find_first_of(" \t")));
  if (!start || !end) throw InputError(R"(found "{:.60}"; expected times such as 00:00:01,000 --> 00:00:02,500)", line);
  if (*end < *start) throw InputError("the caption ends at {} s, before it starts at {} s", *end, *start);
  return {{}, *start, *end};
}

bool isTiming(std::string_view line) {
  return line.find(arrow) != absent && line.find(':') < line.find(arrow) && line[0] >= '0' && line[0] <= '9';
}

/// Trimmed, with any line ending, and without byte order marks, which files that were joined have on the way.
std::vector<std::string_view> linesOf(std::string_view text) {
  auto lines = split(text, text.find('\n') == absent ? '\r' : '\n');
  for (std::string_view& line : lines) line = trimmed(withoutByteOrderMark(line));
  return lines;
}

Cue parseCue(std::span<const std::string_view> lines, bool webVtt) {
  Cue cue = parseTiming(lines[0]);
  std::string markup;
  for (const std::string_view line : lines.subspan(1)) markup.append(markup.empty() ? "" : "\n").append(line);
  if (markup.size() > longestCue) {
    throw InputError("the caption has {} bytes; up to {} would do", markup.size(), longestCue);
  }
  cue.append(MarkupReader(webVtt).read(markup));
  return cue;
}

std::vector<Cue> parseSubtitles(std::string_view text) {
  requireUtf8(text);
  const auto lines = linesOf(text);
  const bool webVtt = lines[0].starts_with("WEBVTT");
  const auto timingAt = [&](size_t i) { return i < lines.size() && isTiming(lines[i]); };
  const auto numberAt = [&](size_t i) { return i + 1 < lines.size() && parseNumber<int>(lines[i]); };
  const auto blockEnd = [&](size_t i) {
    while (i < lines.size() && !lines[i].empty() && !timingAt(i) && !(numberAt(i) && timingAt(i + 1))) ++i;
    return i;
  };

  std::vector<Cue> cues;
  for (size_t i = 0; i < lines.size();) {
    const std::string_view word = lines[i].substr(0, lines[i].find_first_of(" \t"));
    if (webVtt && (word == "WEBVTT" || word == "NOTE" || word == "STYLE" || word == "REGION")) {
      i = blockEnd(i + 1);
    } else if (lines[i].empty() || (!timingAt(i) && (numberAt(i) || timingAt(i + 1)))) {
      ++i;
    } else {
      const auto block = std::span(lines).subspan(i, blockEnd(i + 1) - i);
      Cue cue = withContext(fmt::format("line {}", i + 1), [&] { return parseCue(block, webVtt); });
      if (!trimmed(cue.text).empty()) cues.push_back(std::move(cue));
      i += block.size();
    }
  }
  if (cues.empty()) throw InputError("it has no captions; an SRT or VTT file would do");
  return withoutOverlaps(std::move(cues));
}

std::string srtTime(double seconds) {
  const int64_t ms = std::llround(seconds * 1000);
  return fmt::format("{:02}:{:02}:{:02},{:03}", ms / 3'600'000, ms / 60'000 % 60, ms / 1000 % 60, ms % 1000);
}

std::string srtText(const StyledText& styled) {
  std::string result;
  for (size_t start = 0, end = 0; start < styled.text.size(); start = end) {
    std::string run;
    end = styled.endOfRun(start);
    for (size_t i = start; i < end; ++i) {
      run += styled.text[i];
      if (startsSrtMarkup(std::string_view(styled.text).substr(i))) run += wordJoiner;
    }
    for (const EmphasisTag& tag : emphasisTags) {
      if ((styled.emphasis[start] & tag.bit) != 0) run = fmt::format("<{0}>{1}</{0}>", tag.name, run);
    }
    result += run;
  }
  return result;
}

}  // namespace

std::vector<Cue> readSubtitles(const Path& path) {
  const std::string text = readFile(path, mostMebibytes);
  return withContext(path.string(), [&] { return parseSubtitles(text); });
}

std::string srtOf(const std::vector<Cue>& cues) {
  std::string srt;
  int number = 0;
  for (const Cue& cue : cues) {
    srt += fmt::format("{}\n{} --> {}\n", ++number, srtTime(cue.start), srtTime(cue.end));
    const std::string text = srtText(cue);
    for (const std::string_view line : split(text, '\n')) {
      // An empty line would end the cue.
      if (!trimmed(line).empty()) srt.append(line).push_back('\n');
    }
    srt.push_back('\n');
  }
  return srt;
}

}  // namespace depthline
