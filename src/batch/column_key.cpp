#include "batch/column_key.hpp"

#include <algorithm>

#include "batch/sheet.hpp"
#include "core/csv.hpp"
#include "core/text.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

using Forms = std::vector<const Parameter*>;

void addForms(const Parameter& parameter, Forms& forms) {
  forms.push_back(&parameter);
  const bool listOfOne = parameter.kind == Kind::List && parameter.lone;
  if (parameter.kind != Kind::Either && parameter.kind != Kind::Variant && !listOfOne) return;
  for (const Parameter& member : parameter.members) addForms(member, forms);
}

bool anyIs(const Forms& forms, Kind kind) { return std::ranges::count(forms, kind, &Parameter::kind) > 0; }

/// The forms that the key or index `step` may have within any of `forms`, and so in some scene.
Forms formsBelow(const Forms& forms, const std::string& step, const std::string& where) {
  static const Parameter component{Kind::Number};
  static const Parameter type{Kind::Choice};
  const bool index = parseNumber<size_t>(step).has_value();
  Forms below;
  std::vector<std::string> keys;
  for (const Parameter* form : forms) {
    if (form->kind == Kind::Group) {
      for (const Parameter& member : form->members) keys.push_back(member.key);
      if (const Parameter* member = form->member(step)) addForms(*member, below);
    }
    if (form->kind == Kind::Variant && step == "type") below.push_back(&type);
    if (form->kind == Kind::Vector && index) below.push_back(&component);
    if ((form->kind == Kind::List || form->kind == Kind::Tuple) && index) {
      for (const Parameter& member : form->members) addForms(member, below);
    }
  }
  if (!below.empty()) return below;
  if (keys.empty()) throw InputError("{} has no key \"{}\"; it is {}", where, step, forms[0]->expectation());
  throw InputError(R"(a scene has no such key; did you mean "{}{}{}"?)", where, where.empty() ? "" : ".",
                   nearest(step, keys));
}

/// Such as 1,250, whose mark may part thousands.
bool looksGrouped(std::string_view number) {
  if (number.starts_with('-')) number.remove_prefix(1);
  const size_t mark = number.find_first_of(".,");
  return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] != '0';
}

}  // namespace

ColumnKey::ColumnKey(std::string_view header) : forms_{&sceneTable()} {
  if (plainHeader(header) == "clip") header = "model.clip";
  for (const std::string_view piece : split(header, '.')) {
    const std::string where = name_;
    if (!name_.empty()) name_ += '.';
    if (const auto map = std::ranges::find(forms_, Kind::Map, &Parameter::kind); map != forms_.end()) {
      // The user's own name, with its case and its dots.
      name_.append(piece.begin(), header.end());
      const Parameter& item = (*map)->members[0];
      forms_.clear();
      addForms(item, forms_);
      return;
    }
    forms_ = formsBelow(forms_, plainHeader(piece), where);
    name_ += plainHeader(piece);
  }
}

bool ColumnKey::takes(Kind kind) const { return anyIs(forms_, kind); }

bool ColumnKey::needsObject() const {
  return std::ranges::all_of(forms_, [](const Parameter* form) { return !form->members.empty(); });
}

std::string ColumnKey::valueOf(const std::string& cell, bool decimalCommas) const {
  if (takes(Kind::Flag)) {
    const std::string word = lowerCase(cell);
    if (word == "true" || word == "yes" || word == "1") return "true";
    if (word == "false" || word == "no" || word == "0") return "false";
  }
  const bool oneForAll =
      std::ranges::any_of(forms_, [](auto* form) { return form->kind == Kind::Vector && form->lone; });
  const bool fraction = takes(Kind::Number) || takes(Kind::Rate) || oneForAll;
  const std::optional<double> number = csvNumber(cell);
  if (!number || !(fraction || takes(Kind::Integer)) || takes(Kind::Text)) return cell;

  const bool comma = cell.find(',') != std::string::npos;
  if (looksGrouped(cell) && (!fraction || (comma && !decimalCommas))) {
    throw InputError("{}: \"{}\" is ambiguous; write thousands with no mark, and decimals with a point", name_, cell);
  }
  const auto isPair = [](const Parameter* form) { return form->kind == Kind::Vector && form->components == 2; };
  if (comma && std::ranges::any_of(forms_, isPair)) {
    if (!decimalCommas) return cell;
    throw InputError("{}: \"{}\" is one number or two; write {} or [{}]", name_, cell, *number, cell);
  }
  return fmt::format("{}", *number);
}

}  // namespace depthline
