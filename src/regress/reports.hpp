#pragma once

#include "regress/result.hpp"

namespace depthline {

/// A whole JUnit XML document. Stale references are skipped cases.
std::string junitOf(std::string_view suite, const std::vector<Result>& results);

/// A whole HTML page, for the folder that the results' evidence is in.
std::string pageOf(std::string_view title, std::string_view subtitle, const std::vector<Result>& results);

}  // namespace depthline
