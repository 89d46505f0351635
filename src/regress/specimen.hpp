#pragma once

#include <functional>

#include "core/image.hpp"
#include "regress/provenance.hpp"

namespace depthline {

/// One side of a comparison.
struct Specimen {
  WideImage image;
  Provenance provenance;
  std::string extension = ".png";
  std::function<void(const Path&)> save;  ///< Writes it as it came. Null if there is no image.
  std::string fault;                      ///< Why there is none
};

/// A file that is missing or unreadable gives a fault, which calls it by its `role`, such as "the reference".
Specimen readSpecimen(const Path& path, std::string_view role);

Specimen renderedSpecimen(Picture picture, const Provenance& provenance);

}  // namespace depthline
