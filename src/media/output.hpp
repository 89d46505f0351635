#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/time.hpp"
#include "media/formats.hpp"

namespace depthline {

/// What the renderer has to write.
enum class Content { Colour, ColourAndAlpha, Depth };

/// What is left empty takes the codec's default. A format with one codec ignores the first four.
struct EncoderOptions {
  std::string codec;  ///< The name of a codec, or of an encoder
  std::optional<double> crf;
  std::string preset;
  std::map<std::string, std::string> raw;  ///< The libav encoder's own options
  std::optional<int> bits;
  int jpegQuality = 95;
};

struct OutputRequest {
  Path path;  ///< Its extension, in any case, picks the format
  Content content = Content::Colour;
  int width = 0;
  int height = 0;
  Rate rate;
  EncoderOptions encoder;

  bool toStandardOutput() const { return path == "-"; }
};

enum class OutputKind { Still, Sequence, Video };

/// One of the parts of a video, which `joinParts` puts together.
struct PartLabel {
  std::string whole;  ///< One word, the same in all parts of a video and in no others
  int index = 0;
  int count = 1;
  int64_t firstFrame = 0;
  int64_t frames = 0;
};

/// A request that can be met, with the size and the packing that frames must have.
struct OutputPlan : OutputRequest {
  OutputKind kind = OutputKind::Still;
  PixelFormat format = PixelFormat::Rgb8;
  const FileFormat* file = nullptr;
  const Codec* codec = nullptr;
  std::optional<PartLabel> part;  ///< Only for a format that has sound
  std::string stamp;              ///< ASCII that each image holds as a comment, unless it is empty

  /// Whether it is made of curves, and so takes no FrameWriter.
  bool isPlot() const { return codec->name == "svg"; }
};

/// Throws an InputError that says what would do if the extension is unknown.
const FileFormat& fileFormatOf(const Path& path);

/// Touches no file. A size that the codec cannot take is rounded up, with a notice. Throws an InputError that says what
/// would do if the format is unknown or cannot hold the content.
OutputPlan planOutput(const OutputRequest& request, const Notify& notify);

/// The encoders that `EncoderOptions::codec` can name on this machine. It tries those that need hardware.
std::vector<std::string> usableEncoders();

}  // namespace depthline
