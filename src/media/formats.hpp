#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/picture.hpp"

namespace depthline {

/// What a codec takes at one depth of sample.
struct Packing {
  int bits;
  PixelFormat colour;
  std::optional<PixelFormat> colourAndAlpha;
  std::optional<PixelFormat> depth;  ///< By default `colour`
};

struct Codec {
  std::string_view name;
  std::vector<Packing> packings;  ///< The first is the default; for depth, the first that has a packing for it
  int longestSide;
  int shortestSide = 1;
};

struct FileFormat {
  std::string_view extension;
  std::vector<std::string_view> codecs;  ///< The first that can hold the content is the default
  bool video = false;
  std::string_view muxer;          ///< libav's name for it, if libav writes it
  std::string_view sound;          ///< libav's name for the encoder, if it has sound and subtitles
  std::string_view losslessSound;  ///< The same for a part of a video
};

std::span<const FileFormat> fileFormats();

/// The name must be among some format's codecs.
const Codec& codecNamed(std::string_view name);

}  // namespace depthline
