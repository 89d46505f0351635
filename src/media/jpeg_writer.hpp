#pragma once

#include <memory>

#include "media/image_writer.hpp"
#include "media/output.hpp"

namespace depthline {

/// Baseline JPEG from Rgb8, with colour at full resolution.
std::unique_ptr<ImageWriter> openJpegWriter(const Path& path, const OutputPlan& plan);

}  // namespace depthline
