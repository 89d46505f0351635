#include "core/error.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"

namespace depthline {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string listed(const std::vector<std::string>& names, size_t most) {
  if (names.empty()) return "none";
  std::string list = names[0];
  for (size_t i = 1; i < std::min(names.size(), most); ++i) list += ", " + names[i];
  return names.size() > most ? fmt::format("{} and {} more", list, names.size() - most) : list;
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
  const std::string typed = lowerCase(word);
  const auto best = std::ranges::min_element(
      candidates, {}, [&](const std::string& candidate) { return editDistance(typed, lowerCase(candidate)); });
  return best == candidates.end() ? "" : *best;
}

}  // namespace depthline
