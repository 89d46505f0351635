#include "scene/parameter.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace depthline {
namespace {

std::string bounds(const Parameter& parameter) {
  if (parameter.most < declare::unbounded.most) return fmt::format(" from {} to {}", parameter.least, parameter.most);
  if (parameter.least == declare::positive.least) return " above 0";
  return parameter.least > declare::unbounded.least ? fmt::format(" from {} up", parameter.least) : "";
}

std::string quoted(std::string_view words) { return words.empty() ? "" : fmt::format("\"{}\"", words); }

}  // namespace

const Parameter* Parameter::member(std::string_view name) const {
  const auto found = std::ranges::find(members, name, &Parameter::key);
  return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> Parameter::memberKeys() const {
  std::vector<std::string> keys(members.size());
  std::ranges::transform(members, keys.begin(), &Parameter::key);
  return keys;
}

std::string Parameter::expectation() const {
  if (moves) {
    Parameter still = *this;
    still.moves = false;
    return still.expectation() + R"( (or an object with "keys", "wave" or "loudness"))";
  }
  switch (kind) {
    case Kind::Flag:
      return "true or false";
    case Kind::Integer:
      return "a whole number" + bounds(*this);
    case Kind::Number:
      return "a number" + bounds(*this);
    case Kind::Vector:
      return fmt::format("{}a list of {} numbers{}", lone ? "a number or " : "", components, bounds(*this));
    case Kind::Color:
      return "a colour such as \"#ff8800\"";
    case Kind::Text:
      return "text";
    case Kind::File:
      return "the path of a file";
    case Kind::Choice:
      return choices.size() == 1 ? quoted(choices[0]) : "one of " + listed(choices);
    case Kind::Rate:
      return fmt::format("a number{}, or a fraction such as \"30000/1001\"", bounds(*this));
    case Kind::Group:
      return "an object with keys among " + listed(memberKeys());
    case Kind::List:
      return fmt::format("a list of {} to {} items, each {}", least, most, members[0].expectation());
    case Kind::Tuple:
      return fmt::format("[{}]", listed(memberKeys()));
    case Kind::Map:
      return "an object whose values are each " + members[0].expectation();
    case Kind::Variant:
      return "an object whose \"type\" is one of " + listed(memberKeys());
    case Kind::Either:
      break;
  }
  std::string forms;
  for (const Parameter& form : members) forms += (forms.empty() ? "" : ", or ") + form.expectation();
  return forms;
}

namespace declare {

Parameter flag(Words key, Words fallback, Words help) { return {Kind::Flag, key, fallback, help}; }

Parameter integer(Words key, Words fallback, Range range, Words help) {
  return {Kind::Integer, key, fallback, help, range.least, range.most};
}

Parameter number(Words key, Words fallback, Range range, Words help) {
  return {Kind::Number, key, fallback, help, range.least, range.most};
}

Parameter vector(int components, Words key, Words fallback, Range range, Words help) {
  return {Kind::Vector, key, fallback, help, range.least, range.most, components};
}

Parameter rate(Words key, Words fallback, Range range, Words help) {
  return {Kind::Rate, key, fallback, help, range.least, range.most};
}

Parameter file(Words key, Words help) { return {Kind::File, key, "", help}; }

Parameter color(Words key, Words fallback, Words help) { return {Kind::Color, key, quoted(fallback), help, 0, 1, 3}; }

Parameter text(Words key, Words fallback, Words help) { return {Kind::Text, key, quoted(fallback), help}; }

Parameter choice(Words key, Words fallback, std::vector<std::string> choices, Words help) {
  return {.kind = Kind::Choice, .key = key, .fallback = quoted(fallback), .help = help, .choices = std::move(choices)};
}

Parameter group(Words key, Words help, std::vector<Parameter> members) {
  const bool optional = std::ranges::any_of(members, &Parameter::required);
  return {
      .kind = Kind::Group, .key = key, .fallback = optional ? "" : "{}", .help = help, .members = std::move(members)};
}

Parameter list(Words key, Words fallback, Range length, Words help, Parameter item) {
  Parameter result{Kind::List, key, fallback, help, length.least, length.most};
  result.members.push_back(std::move(item));
  return result;
}

Parameter tuple(Range length, std::vector<Parameter> members) {
  return {.kind = Kind::Tuple, .least = length.least, .most = length.most, .members = std::move(members)};
}

Parameter map(Words key, Words help, Parameter item) {
  return {.kind = Kind::Map, .key = key, .fallback = "{}", .help = help, .members = {std::move(item)}};
}

Parameter variant(std::vector<Parameter> groups) { return {.kind = Kind::Variant, .members = std::move(groups)}; }

Parameter either(Words key, Words fallback, Words help, std::vector<Parameter> forms) {
  return {.kind = Kind::Either, .key = key, .fallback = fallback, .help = help, .members = std::move(forms)};
}

}  // namespace declare
}  // namespace depthline
