#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace depthline {

enum class Kind {
  Flag,
  Integer,
  Number,
  Vector,
  Color,
  Text,
  File,
  Choice,
  Rate,
  Group,    ///< An object whose keys are the `members`
  List,     ///< An array of `members[0]`
  Tuple,    ///< An array of `members` in turn, of which the last may be left out
  Map,      ///< An object of `members[0]`, under names of the user's choice
  Variant,  ///< The group among `members` that the object's "type" names
  Either,   ///< The first of `members` that has the value's shape
};

/// Everything that is known about one key of a scene. Parsing, checking, `--set` and animation come from these.
struct Parameter {
  Kind kind = Kind::Group;
  std::string key;
  std::string fallback;  ///< The default as JSON. Empty if the key is then absent.
  std::string help;
  double least = 0;  ///< Bounds a number, each component of a vector, or the length of a list
  double most = 0;
  int components = 1;
  bool moves = false;     ///< May be animated
  bool lone = false;      ///< One value may stand for a list of one, and one number for a vector
  bool required = false;  ///< Its group is an error without it
  bool written = false;   ///< Of a File: it is an output
  std::vector<std::string> choices;
  std::vector<Parameter> members;

  Parameter moving() && { return moves = true, std::move(*this); }
  Parameter orOne() && { return lone = true, std::move(*this); }
  Parameter output() && { return written = true, std::move(*this); }
  Parameter needed() && { return required = true, std::move(*this); }

  /// Null if there is no such member.
  const Parameter* member(std::string_view name) const;
  std::vector<std::string> memberKeys() const;

  /// What would do, such as "a whole number from 1 to 4000".
  std::string expectation() const;
};

/// The words that parameter tables are written in.
namespace declare {

struct Range {
  double least;
  double most;
};
constexpr Range unit{0, 1};
constexpr Range unbounded{-1e12, 1e12};
constexpr Range positive{1e-12, 1e12};
constexpr Range nonNegative{0, 1e12};

using Words = const char*;
Parameter flag(Words key, Words fallback, Words help);
Parameter integer(Words key, Words fallback, Range range, Words help);
Parameter number(Words key, Words fallback, Range range, Words help);
Parameter vector(int components, Words key, Words fallback, Range range, Words help);
Parameter rate(Words key, Words fallback, Range range, Words help);
Parameter file(Words key, Words help);

/// These three take their default without JSON's quotation marks.
Parameter color(Words key, Words fallback, Words help);
Parameter text(Words key, Words fallback, Words help);
Parameter choice(Words key, Words fallback, std::vector<std::string> choices, Words help);

Parameter group(Words key, Words help, std::vector<Parameter> members);
Parameter list(Words key, Words fallback, Range length, Words help, Parameter item);
Parameter tuple(Range length, std::vector<Parameter> members);
Parameter map(Words key, Words help, Parameter item);
Parameter variant(std::vector<Parameter> groups);
Parameter either(Words key, Words fallback, Words help, std::vector<Parameter> forms);

}  // namespace declare
}  // namespace depthline
