#include "media/frame_pattern.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

constexpr unsigned mostDigits = 19;

bool startsWithLetter(std::string_view text) {
  const char first = lowerCase(text.substr(0, 1))[0];
  return first >= 'a' && first <= 'z';
}

std::optional<FramePattern> patternAt(const std::string& path, size_t percent) {
  const size_t end = path.find_first_not_of("0123456789", percent + 1);
  if (end == std::string::npos || path[end] != 'd') return std::nullopt;
  const std::string width = path.substr(percent + 1, end - percent - 1);
  const std::string after = path.substr(end + 1);
  const std::optional<unsigned> digits = width.empty() ? 1 : parseNumber<unsigned>(width);
  if (!digits || *digits > mostDigits || (!width.starts_with('0') && startsWithLetter(after))) return std::nullopt;
  return FramePattern{path.substr(0, percent), static_cast<int>(*digits), after};
}

}  // namespace

Path FramePattern::pathOf(int64_t frame) const { return fmt::format("{}{:0{}}{}", before, frame, digits, after); }

std::map<int64_t, Path> FramePattern::existing() const {
  const Path start = before;
  const size_t skipped = start.filename().native().size();
  std::map<int64_t, Path> frames;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(start.parent_path(), absent)) {
    const std::string name = entry.path().filename();
    if (name.size() <= skipped + after.size()) continue;
    const auto number = parseNumber<int64_t>(name.substr(skipped, name.size() - skipped - after.size()));
    if (number && pathOf(*number).filename() == name) frames[*number] = entry.path();
  }
  return frames;
}

std::optional<FramePattern> findFramePattern(const Path& path) {
  const std::string& text = path.native();
  const size_t nameStart = text.size() - path.filename().native().size();
  std::optional<FramePattern> found;
  for (size_t at = text.find('%', nameStart); at != std::string::npos; at = text.find('%', at + 1)) {
    auto pattern = patternAt(text, at);
    if (!pattern) continue;
    if (found) throw InputError("{} has two places for the frame's number; one, such as %04d, would do", text);
    found = std::move(pattern);
  }
  return found;
}

}  // namespace depthline
