#pragma once

#include "regress/verdict.hpp"

namespace depthline {

struct CompareRequest {
  Path reference;  ///< An image, or a folder of them
  Path actual;     ///< Of the same kind
  Tolerance tolerance;
  Path report;  ///< The folder that the images of failures go under
  Path diff;    ///< Where the diff of two images of one size goes, whether they pass or fail. May be empty.
};

/// The images of two folders are paired by their paths, and one with no partner fails.
std::vector<Result> compareImages(const CompareRequest& request, const Listener& listener);

}  // namespace depthline
