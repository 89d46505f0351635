#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/picture.hpp"
#include "core/time.hpp"

namespace depthline {

/// What the renderer has to write.
enum class Content { Colour, ColourAndAlpha, Depth };

/// What is left empty takes the codec's default. Images ignore all of it.
struct EncoderOptions {
  std::string codec;
  std::optional<double> crf;
  std::string preset;
  std::map<std::string, std::string> raw;  ///< The libav encoder's own options
};

struct OutputRequest {
  Path path;  ///< Its extension, in any case, picks the format
  Content content = Content::Colour;
  int width = 0;
  int height = 0;
  Rate rate;
  EncoderOptions encoder;
};

enum class OutputKind { Still, Sequence, Video };

/// A request that can be met, with the size and the packing that frames must have.
struct OutputPlan : OutputRequest {
  OutputKind kind = OutputKind::Still;
  PixelFormat format = PixelFormat::Rgb8;
};

/// Touches no file. A video's odd width or height is rounded up, with a notice. Throws an InputError that says what
/// would do if the extension is unknown or its format cannot hold the content.
OutputPlan planOutput(const OutputRequest& request, const Notify& notify);

/// The names that `EncoderOptions::codec` can take on this machine.
std::vector<std::string> usableEncoders();

}  // namespace depthline
