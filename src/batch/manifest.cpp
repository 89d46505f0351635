#include "batch/manifest.hpp"

#include <algorithm>
#include <utility>

#include "batch/placeholders.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "media/frame_pattern.hpp"
#include "scene/film_table.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

constexpr size_t longestName = 240;

/// These keep their meaning when they fill a placeholder too.
bool isStandard(const std::string& plain) {
  return std::ranges::count(split("id say text audio clip voice", ' '), plain) > 0;
}

/// "No." and "Approx. length" are only words.
bool isDotted(const std::string& plain) {
  const size_t dot = plain.find('.');
  return dot != std::string::npos && dot > 0 && dot + 1 < plain.size() && plain[dot + 1] != '_';
}

bool startsWithKey(const std::string& plain) { return sceneTable().member(split(plain, '.')[0]) != nullptr; }

std::vector<std::pair<std::string, std::string>> parseMappings(const std::vector<std::string>& columns) {
  std::vector<std::pair<std::string, std::string>> mapped;
  for (const std::string& words : columns) {
    const size_t sign = words.find('=');
    if (sign == std::string::npos) {
      throw InputError("--column: found \"{}\"; expected KEY=HEADER, such as say=Message", words);
    }
    mapped.emplace_back(cleanCell(words.substr(0, sign)), words.substr(sign + 1));
  }
  return mapped;
}

void checkNameTemplate(const Path& name) {
  const bool hidden = std::ranges::any_of(name, [](const Path& part) { return part.native().starts_with('.'); });
  if (name.is_absolute() || hidden || !name.has_extension()) {
    throw InputError("--name: found \"{}\"; expected a name within the output folder, such as {{id}}.mp4",
                     name.string());
  }
}

void checkNamePart(const std::string& placeholder, const std::string& value) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError("{}: \"{}\" cannot be part of a file's name, as it {}", placeholder, value, cause);
  };
  if (value.empty()) refuse("is blank");
  if (value.find_first_of("/\\") != std::string::npos) refuse("holds a slash");
  if (value.starts_with('.')) refuse("starts with a dot");
  if (std::ranges::any_of(value, [](uint8_t byte) { return byte < ' '; })) refuse("holds a line break or the like");
  if (findFramePattern(value + ".png")) refuse("holds a frame number's pattern");
  withContext(placeholder, [&] { requireUtf8(value); });
}

}  // namespace

Manifest::Manifest(const ManifestOptions& options, BaseScene base, const Notify& notify)
    : base_(std::move(base)), name_(options.name) {
  checkNameTemplate(name_);
  findPlaceholders(base_.scene().settings, "");
  withPlaceholders(name_, [&](const std::string& name) { return placeholders_[plainHeader(name)] = "--name"; });

  const auto mapped = parseMappings(options.columns);
  const auto isKnown = [&](const std::string& header) {
    const std::string plain = plainHeader(header);
    return isStandard(plain) || startsWithKey(plain) || placeholders_.contains(plain) ||
           std::ranges::any_of(mapped, [&](const auto& pair) { return plainHeader(pair.second) == plain; });
  };
  sheet_ = readSheet(options.path, isKnown, notify);
  withContext(options.path.string(), [&] {
    bindColumns(mapped, notify);
    refuseRepeats();
  });
}

void Manifest::findPlaceholders(const Setting& setting, const std::string& key) {
  for (const Setting& item : setting.items) findPlaceholders(item, key.empty() ? item.key : key + "." + item.key);
  const bool text = setting.is(Kind::Text);
  if ((!text && !setting.is(Kind::File)) || setting.text.find_first_of("{}") == std::string::npos) return;
  templates_.insert(setting.text);
  withPlaceholders(setting.text, [&](const std::string& name) {
    // Braces in a path may be a folder's own.
    std::string& user = placeholders_[plainHeader(name)];
    return text ? user = "the scene's " + key : user;
  });
}

size_t Manifest::columnNamed(const std::string& header) const {
  const auto [first, end] = columns_.equal_range(plainHeader(header));
  if (first == end) throw InputError("there is no column \"{}\"; the columns are {}", header, listed(sheet_.headers));
  if (std::next(first) != end) throw InputError("two columns are called \"{}\"; keep one", header);
  return first->second;
}

void Manifest::bindColumns(const std::vector<std::pair<std::string, std::string>>& mapped, const Notify& notify) {
  for (size_t column = 0; column < sheet_.headers.size(); ++column) {
    columns_.emplace(plainHeader(sheet_.headers[column]), column);
  }
  std::set<size_t> taken;
  std::set<std::string> mappedKeys;
  for (const auto& pair : mapped) {
    withContext("--column " + pair.first, [&] { bind(pair.first, *taken.insert(columnNamed(pair.second)).first); });
    mappedKeys.insert(plainHeader(pair.first));
  }
  for (const auto& pair : placeholders_) {
    const bool needed = !pair.second.empty() && pair.first != "id" && pair.first != "row";
    if (needed || columns_.contains(pair.first)) withContext(pair.second, [&] { columnNamed(pair.first); });
  }

  std::vector<std::string> unused;
  for (size_t column = 0; column < sheet_.headers.size(); ++column) {
    const std::string& header = sheet_.headers[column];
    const std::string plain = plainHeader(header);
    const bool placeholder = placeholders_.contains(plain);
    if (header.empty() || taken.contains(column)) continue;
    if (placeholder && !isStandard(plain) && !(isDotted(plain) && startsWithKey(plain))) continue;
    const auto bound = [&] { return !mappedKeys.contains(plain) && bindByHeader(column); };
    if (!withContext(fmt::format("the column \"{}\"", header), bound) && !placeholder) unused.push_back(header);
  }
  if (!unused.empty()) notify("unused columns: " + listed(unused));
  const auto fills = [&](const auto& pair) { return pair.first != "id" && columns_.contains(pair.first); };
  if (keys_.empty() && std::ranges::none_of(placeholders_, fills) && templates_.empty()) {
    throw InputError("no column changes the scene, so all outputs would be alike; --column say=HEADER maps one");
  }
}

bool Manifest::bindByHeader(size_t column) {
  const std::string& header = sheet_.headers[column];
  const std::string plain = plainHeader(header);
  if (!isStandard(plain) && !isDotted(plain)) {
    if (sceneTable().member(plain) == nullptr) return false;
    // A sheet's own "Model" or "Output" holds words.
    const auto holdsJson = [&](const Sheet::Row& row) { return row.cells[column].find_first_of("{[") == 0; };
    if (ColumnKey(header).needsObject() && std::ranges::none_of(sheet_.rows, holdsJson)) return false;
  }
  bind(header, column);
  return true;
}

void Manifest::bind(const std::string& key, size_t column) {
  if (plainHeader(key) == "id") {
    if (std::exchange(idColumn_, column)) throw InputError("another column gives the id; keep one");
    return;
  }
  ColumnKey bound(key);
  if (std::ranges::any_of(keys_, [&](const auto& pair) { return pair.first.name() == bound.name(); })) {
    throw InputError("another column sets {}; keep one", bound.name());
  }
  // The order of columns must not matter: `extends` comes first, and a whole before its parts.
  const auto rank = [](const ColumnKey& one) { return std::pair(one.name() != "extends", one.name()); };
  const auto place = std::ranges::find_if(keys_, [&](const auto& pair) { return rank(bound) < rank(pair.first); });
  keys_.emplace(place, std::move(bound), column);
}

void Manifest::refuseRepeats() const {
  std::map<std::string, size_t> ids;
  std::map<Path, size_t> names;
  for (size_t row = 0; row < size(); ++row) {
    const std::string id = idOf(row);
    if (id.empty()) continue;
    if (const auto [first, added] = ids.try_emplace(id, row); !added) {
      throw InputError("{} and {} have the same id, \"{}\"; each needs its own", placeOf(first->second), placeOf(row),
                       id);
    }
    Path name;
    try {
      name = nameOf(row);
    } catch (const InputError&) {
      continue;  // It fails alone when it is checked
    }
    if (const auto [first, added] = names.try_emplace(name, row); !added) {
      throw InputError("{} and {} would both write {}; put {{id}} in --name", placeOf(first->second), placeOf(row),
                       name.string());
    }
  }
}

std::string Manifest::idOf(size_t row) const {
  return idColumn_ ? sheet_.rows[row].cells[*idColumn_] : std::to_string(row + 1);
}

std::optional<std::string> Manifest::valueOf(const std::string& placeholder, size_t row) const {
  const std::string plain = plainHeader(placeholder);
  if (plain == "id") return idOf(row);
  if (const auto found = columns_.find(plain); found != columns_.end()) return sheet_.rows[row].cells[found->second];
  return plain == "row" ? std::optional(std::to_string(row + 1)) : std::nullopt;
}

Path Manifest::nameOf(size_t row) const {
  if (!sheet_.rows[row].fault.empty()) throw InputError("{}", sheet_.rows[row].fault);
  if (idOf(row).empty()) throw InputError("id: it is blank; give it one that no other row has");
  Path name = withPlaceholders(name_, [&](const std::string& placeholder) {
    std::string value = valueOf(placeholder, row).value_or("");
    checkNamePart(placeholder, value);
    return value;
  });
  if (std::ranges::any_of(name, [](const Path& part) { return part.native().size() > longestName; })) {
    throw InputError("the output's name is over {} bytes long; shorten the id", longestName);
  }
  return name;
}

void Manifest::fill(Setting& setting, size_t row, const Path& output) const {
  for (Setting& item : setting.items) fill(item, row, output);
  if (setting.is(Kind::File) && setting.parameter->written) {
    const std::optional<FramePattern> pattern = findFramePattern(output);
    setting.text = (pattern ? pattern->pathOf(0) : Path(output)).replace_extension(setting.key);
  } else if (templates_.contains(setting.text)) {
    setting.text = withPlaceholders(setting.text, [&](const std::string& name) { return valueOf(name, row); });
  }
}

Scene Manifest::sceneOf(size_t row, const Path& output) const {
  std::vector<Override> changes;
  for (const auto& [key, column] : keys_) {
    const std::string& cell = sheet_.rows[row].cells[column];
    if (cell.empty()) continue;
    changes.push_back({key.name(), key.valueOf(cell, sheet_.decimalCommas),
                       fmt::format("the column \"{}\"", sheet_.headers[column]), sheet_.folder});
  }
  Scene scene = filmSceneOf(base_, changes);
  fill(scene.settings, row, output);
  return scene;
}

}  // namespace depthline
