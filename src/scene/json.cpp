#include "scene/json.hpp"

#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"
#include "scene/animation_table.hpp"

namespace depthline {
namespace {

std::string below(const std::string& where, const std::string& key) { return where.empty() ? key : where + "." + key; }

[[noreturn]] void refuse(const Parameter& parameter, const Json& value, const std::string& where) {
  constexpr size_t longest = 80;
  std::string found = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  if (found.size() > longest) found = found.substr(0, longest) + "...";
  throw InputError("{}: found {}; expected {}", where.empty() ? "the scene" : where, found, parameter.expectation());
}

bool isAnimation(const Json& value) {
  return value.contains("keys") || value.contains("wave") || value.contains("loudness");
}

bool hasShape(const Parameter& parameter, const Json& value) {
  if (parameter.moves && isAnimation(value)) {
    // Its first value tells the forms of an Either apart.
    for (const char* place : {"/keys/0/1", "/from", "/loudness/0"}) {
      if (const Json::json_pointer first(place); value.contains(first)) return hasShape(parameter, value[first]);
    }
    return true;
  }
  switch (parameter.kind) {
    case Kind::Flag:
      return value.is_boolean();
    case Kind::Integer:
    case Kind::Number:
      return value.is_number();
    case Kind::Vector:
      return value.is_array() ? std::ssize(value) == parameter.components : parameter.lone && value.is_number();
    case Kind::Color:
      return value.is_string() && trimmed(value.get_ref<const std::string&>()).starts_with('#');
    case Kind::Text:
    case Kind::Rate:
      return value.is_string() || value.is_number();
    case Kind::File:
    case Kind::Choice:
      return value.is_string();
    case Kind::List:
    case Kind::Tuple:
      return value.is_array();
    default:
      return value.is_object();
  }
}

bool inRange(const Parameter& parameter, double number) {
  return number >= parameter.least && number <= parameter.most;
}

using Numbers = std::optional<glm::dvec4>;

Numbers readComponents(const Parameter& parameter, const Json& value) {
  glm::dvec4 numbers(0);
  for (int i = 0; i < parameter.components; ++i) {
    const Json& component = value.is_array() ? value[i] : value;
    if (!component.is_number() || !inRange(parameter, component)) return {};
    numbers[i] = component;
  }
  if (parameter.kind == Kind::Integer && numbers.x != std::floor(numbers.x)) return {};
  return numbers;
}

Numbers readColor(std::string_view hex) {
  hex = trimmed(hex).substr(1);
  const auto bits = parseNumber<uint32_t>(hex, 16);
  if (!bits || (hex.size() != 3 && hex.size() != 6)) return {};
  const size_t width = hex.size() / 3 * 4;
  const uint32_t full = (1U << width) - 1;
  return glm::dvec4(*bits >> 2 * width, *bits >> width & full, *bits & full, full) / static_cast<double>(full);
}

Numbers readRate(const Parameter& parameter, const Json& value) {
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  const auto terms = split(text, '/');
  const auto top = parseNumber<double>(trimmed(terms[0]));
  const auto bottom = terms.size() == 2 ? parseNumber<double>(trimmed(terms[1])) : 1;
  if (!top || !bottom || terms.size() > 2 || *top > 2e6 || *bottom > 2e6 || !inRange(parameter, *top / *bottom))
    return {};
  for (const double whole : {24, 30, 48, 60, 120}) {
    // 29.97 is how people write 30000/1001.
    if (terms.size() == 1 && std::abs(*top - whole / 1.001) < 0.005) return glm::dvec4(whole * 1000, 1001, 0, 0);
  }
  const int64_t frames = std::llround(*top * 1000);
  const int64_t seconds = std::llround(*bottom * 1000);
  if (frames <= 0 || seconds <= 0) return {};
  return glm::dvec4(frames, seconds, 0, 0) / static_cast<double>(std::gcd(frames, seconds));
}

Numbers readChoice(const Parameter& parameter, const std::string& text) {
  const auto found = std::ranges::find(parameter.choices, lowerCase(trimmed(text)));
  return found == parameter.choices.end() ? Numbers() : glm::dvec4(found - parameter.choices.begin(), 0, 0, 0);
}

Numbers readNumbers(const Parameter& parameter, const Json& value) {
  switch (parameter.kind) {
    case Kind::Flag:
      return glm::dvec4(value.get<bool>(), 0, 0, 0);
    case Kind::Color:
      return readColor(value.get_ref<const std::string&>());
    case Kind::Rate:
      return readRate(parameter, value);
    case Kind::Choice:
      return readChoice(parameter, value);
    default:
      return readComponents(parameter, value);
  }
}

Setting readMember(const Parameter& member, Json& object, const std::string& where, const Path& folder) {
  const std::string name = below(where, member.key);
  // Null asks for the default, which lets a scene undo a key of the one that it extends.
  if (const auto found = object.find(member.key); found != object.end() && !found->is_null()) {
    return readSetting(member, *found, name, folder);
  }
  if (member.required) throw InputError("{}: missing; expected {}", name, member.expectation());
  if (member.fallback.empty()) return {};
  Json fallback = Json::parse(member.fallback);
  return readSetting(member, fallback, name, folder);
}

std::vector<Setting> readGroup(const Parameter& group, bool typed, Json& object, const std::string& where,
                               const Path& folder) {
  for (const auto& entry : object.items()) {
    if (group.member(entry.key()) == nullptr && !(typed && entry.key() == "type")) refuseKey(group, entry.key(), where);
  }
  std::vector<Setting> members;
  for (const Parameter& member : group.members) {
    members.push_back(readMember(member, object, where, folder));
    members.back().key = member.key;
  }
  return members;
}

std::vector<Setting> readItems(const Parameter& parameter, Json& container, const std::string& where,
                               const Path& folder) {
  std::vector<Setting> items;
  for (const auto& entry : container.items()) {
    if (container.is_object() && entry.value().is_null()) continue;
    const Parameter& item = parameter.members[parameter.kind == Kind::Tuple ? items.size() : 0];
    items.push_back(readSetting(item, entry.value(), below(where, entry.key()), folder));
    items.back().key = entry.key();
  }
  return items;
}

Setting readAnimation(const Parameter& parameter, Json& value, const std::string& where) {
  const std::vector<Parameter> ways = animationTable(parameter);
  const auto way = std::ranges::find_if(ways, [&](const Parameter& one) { return value.contains(one.members[0].key); });
  const Setting read = readSetting(*way, value, where, {});
  const auto moving = std::make_shared<MovingValue>(withContext(where, [&] { return movingValueOf(read); }));
  moving->json = value.dump();
  Setting setting{.parameter = &parameter, .moving = moving};
  setting.numbers = setting.at({});
  return setting;
}

/// Names the nearest type when only the "type" of a variant is wrong.
void checkType(const Parameter& parameter, const Json& value, const std::string& where) {
  const auto isVariant = [](const Parameter& form) { return form.kind == Kind::Variant; };
  const auto form = std::ranges::find_if(parameter.members, isVariant);
  const Parameter& variant = parameter.kind == Kind::Either && form != parameter.members.end() ? *form : parameter;
  if (!isVariant(variant) || !value.contains("type") || !value["type"].is_string()) return;
  const std::string type = value["type"];
  throw InputError(R"({}.type: unknown type "{}"; did you mean "{}"? The types are {})", where, type,
                   nearest(type, variant.memberKeys()), listed(variant.memberKeys()));
}

}  // namespace

Json plainNumber(double number) {
  return number == std::floor(number) ? Json(static_cast<int64_t>(number)) : Json(number);
}

void refuseKey(const Parameter& group, const std::string& key, const std::string& where) {
  throw InputError(R"({}: unknown key; did you mean "{}"? The keys here are {})", below(where, key),
                   nearest(key, group.memberKeys()), listed(group.memberKeys()));
}

const Parameter* formOf(const Parameter& parameter, const Json& value) {
  if (parameter.kind == Kind::Either) {
    for (const Parameter& alternative : parameter.members) {
      if (const Parameter* form = formOf(alternative, value)) return form;
    }
    return nullptr;
  }
  if (parameter.kind == Kind::List && parameter.lone && !value.is_array()) return formOf(parameter.members[0], value);
  if (parameter.kind == Kind::Variant) {
    const bool typed = value.contains("type") && value["type"].is_string();
    return typed ? parameter.member(lowerCase(value["type"].get<std::string>())) : nullptr;
  }
  return hasShape(parameter, value) ? &parameter : nullptr;
}

Setting readSetting(const Parameter& parameter, Json& value, const std::string& where, const Path& folder) {
  if (parameter.kind == Kind::List && parameter.lone && !value.is_array()) {
    Setting list{.parameter = &parameter, .items = {readSetting(parameter.members[0], value, where, folder)}};
    list.items[0].key = '0';
    return list;
  }
  if (parameter.moves && isAnimation(value)) return readAnimation(parameter, value, where);
  const Parameter* form = formOf(parameter, value);
  if (form == nullptr) {
    checkType(parameter, value, where);
    refuse(parameter, value, where);
  }

  Setting setting{.parameter = form};
  switch (parameter.kind) {
    case Kind::Either:
      return readSetting(*std::ranges::find_if(parameter.members, [&](auto& one) { return formOf(one, value); }), value,
                         where, folder);
    case Kind::Variant:
      setting.text = form->key;
      [[fallthrough]];
    case Kind::Group:
      setting.items = readGroup(*form, parameter.kind == Kind::Variant, value, where, folder);
      break;
    case Kind::List:
    case Kind::Tuple:
      if (!inRange(parameter, static_cast<double>(value.size()))) refuse(parameter, value, where);
      [[fallthrough]];
    case Kind::Map:
      setting.items = readItems(parameter, value, where, folder);
      break;
    case Kind::File:
      // The system would end the name at a null.
      if (const std::string name = value; name.empty() || name.find('\0') != std::string::npos)
        refuse(parameter, value, where);
      value = setting.text = std::filesystem::absolute(folder / value.get<std::string>());
      break;
    case Kind::Text:
      setting.text = value.is_string() ? value.get<std::string>() : value.dump();
      break;
    default:
      const Numbers numbers = readNumbers(parameter, value);
      if (!numbers) refuse(parameter, value, where);
      setting.numbers = *numbers;
      if (parameter.kind == Kind::Choice) setting.text = parameter.choices[setting.integer()];
  }
  return setting;
}

Json toJson(const Setting& setting) {
  if (setting.moving) return Json::parse(setting.moving->json);
  Json json;
  switch (setting.parameter->kind) {
    case Kind::Flag:
      return setting.flag();
    case Kind::Integer:
    case Kind::Number:
      return plainNumber(setting.numbers.x);
    case Kind::Vector:
      for (int i = 0; i < setting.parameter->components; ++i) json.push_back(plainNumber(setting.numbers[i]));
      return json;
    case Kind::Color:
      return hexOf(setting.numbers);
    case Kind::Rate:
      return setting.numbers.y == 1 ? Json(setting.integer())
                                    : Json(fmt::format("{}/{}", setting.rate().frames, setting.rate().seconds));
    case Kind::List:
      json = Json::array();
      for (const Setting& item : setting.items) json.push_back(toJson(item));
      return json;
    case Kind::Group:
    case Kind::Map:
      json = setting.text.empty() ? Json::object() : Json{{"type", setting.text}};
      for (const Setting& item : setting.items) {
        if (item) json[item.key] = toJson(item);
      }
      return json;
    default:
      return setting.text;
  }
}

}  // namespace depthline
