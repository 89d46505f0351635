#include "model/names.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace depthline {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " _-.";

bool isSeparator(char letter) { return separators.find(letter) != std::string_view::npos; }
bool isLower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isLetter(char letter) { return isLower(letter) || (letter >= 'A' && letter <= 'Z'); }

/// Removes "A14_" or "AK_09_".
std::string_view withoutNumbering(std::string_view name) {
  const size_t number = name.find_first_of(digits);
  if (number > 3) return name;
  const size_t end = name.find_first_not_of(digits, number);
  const bool numbered = end != std::string_view::npos && end + 2 < name.size() && name[end] == '_';
  return numbered && isLetter(name[end + 1]) ? name.substr(end + 1) : name;
}

/// Removes "blendShape1.", but not the "smile." of "smile.L" or the "Key." of "Key.001".
std::string_view withoutOwner(std::string_view name) {
  const size_t dot = name.find('.');
  if (dot == std::string_view::npos) return name;
  const std::string rest = lowerCase(split(name.substr(dot + 1), '.')[0]);
  const bool suffix =
      rest.empty() || !isLetter(rest[0]) || rest == "l" || rest == "r" || rest == "left" || rest == "right";
  return suffix ? name : name.substr(dot + 1);
}

}  // namespace

std::string nodeKey(std::string_view name) {
  name.remove_prefix(name.find_last_of(":|") + 1);
  std::string key = lowerCase(name);
  if (name.size() > 2) {
    const char before = name[name.size() - 2];
    const bool ownWord = isSeparator(before) || (isLower(before) && !isLower(name.back()));
    if (ownWord && key.back() == 'l') key += "eft";
    if (ownWord && key.back() == 'r') key += "ight";
  }
  std::erase_if(key, isSeparator);
  constexpr std::string_view mixamo = "mixamorig";
  if (key.starts_with(mixamo)) key.erase(0, key.find_first_not_of(digits, mixamo.size()));
  return key;
}

std::string morphKey(std::string_view name) {
  std::string key = nodeKey(withoutNumbering(withoutOwner(name)));
  if (key == "visemeih") return "visemei";
  if (key == "visemeoh") return "visemeo";
  if (key == "visemeou") return "visemeu";
  return key;
}

bool isFacial(std::string_view name) {
  const std::string key = morphKey(name);
  constexpr std::string_view words[] = {"jaw", "mouth", "viseme", "blink", "smile", "browinner", "browdown"};
  return key == "aa" || std::ranges::any_of(words, [&](auto word) { return key.find(word) != std::string::npos; });
}

}  // namespace depthline
