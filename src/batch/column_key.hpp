#pragma once

#include "scene/parameter.hpp"

namespace depthline {

/// A key of the scene that a column sets.
class ColumnKey {
 public:
  /// Takes any case, and spaces for underscores. Throws an InputError, with the nearest key, if no scene has this one.
  explicit ColumnKey(std::string_view header);

  const std::string& name() const { return name_; }

  /// Whether only an object will do, as for `output`.
  bool needsObject() const;

  /// A cell as an Override's value: where the key takes them, 0,5 becomes 0.5 and TRUE true.
  /// A number that could be read in two ways is an InputError.
  std::string valueOf(const std::string& cell, bool decimalCommas) const;

 private:
  bool takes(Kind kind) const;

  std::string name_;
  std::vector<const Parameter*> forms_;
};

}  // namespace depthline
