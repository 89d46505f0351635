#pragma once

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "scene/setting.hpp"

namespace depthline {

using Json = nlohmann::ordered_json;

/// The form of `parameter` that `value` is written in: an alternative of an Either, the group of a Variant, the item
/// of a list of one, or else the parameter itself. Null if the value has the shape of none.
const Parameter* formOf(const Parameter& parameter, const Json& value);

/// Checks `value` and fills in defaults. Relative paths start from `folder`, and are made absolute in `value` too.
/// Errors name the key, starting with `where`.
Setting readSetting(const Parameter& parameter, Json& value, const std::string& where, const Path& folder);

/// A whole number is written without a point.
Json plainNumber(double number);

/// What `readSetting` would read back as the same setting.
Json toJson(const Setting& setting);

/// Fails with the nearest key that `group` has.
[[noreturn]] void refuseKey(const Parameter& group, const std::string& key, const std::string& where);

}  // namespace depthline
