#include "media/cue.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/error.hpp"

namespace depthline {

void StyledText::append(std::string_view more, uint8_t bits) {
  text += more;
  emphasis.resize(text.size(), bits);
}

void StyledText::append(const StyledText& more) {
  text += more.text;
  emphasis.insert(emphasis.end(), more.emphasis.begin(), more.emphasis.end());
}

size_t StyledText::endOfRun(size_t start) const {
  size_t end = start;
  while (end < text.size() && emphasis[end] == emphasis[start]) ++end;
  return end;
}

std::vector<Cue> withoutOverlaps(std::vector<Cue> cues) {
  constexpr size_t mostAtOnce = 8;
  std::ranges::stable_sort(cues, {}, &Cue::start);
  std::set<double> changes;
  for (const Cue& cue : cues) changes.insert({cue.start, cue.end});

  std::vector<Cue> result;
  std::vector<const Cue*> showing;
  auto next = cues.begin();
  for (const double time : changes) {
    if (!showing.empty()) result.back().end = time;
    for (; next != cues.end() && next->start <= time; ++next) showing.push_back(&*next);
    std::erase_if(showing, [&](const Cue* cue) { return cue->end <= time; });
    if (showing.size() > mostAtOnce) {
      throw InputError("{} captions show at once at {} s; up to {} would do", showing.size(), time, mostAtOnce);
    }
    if (!showing.empty()) result.push_back({{}, time});
    for (const Cue* cue : showing) {
      if (cue != showing.front()) result.back().append("\n");
      result.back().append(*cue);
    }
  }
  return result;
}

std::vector<Cue> cuesBetween(const std::vector<Cue>& cues, double start, double end) {
  const auto shifted = [&](double time) { return std::round((std::clamp(time, start, end) - start) * 1000) / 1000; };
  std::vector<Cue> result;
  for (const Cue& cue : cues) {
    if (shifted(cue.start) < shifted(cue.end)) result.push_back({cue, shifted(cue.start), shifted(cue.end)});
  }
  return result;
}

}  // namespace depthline
