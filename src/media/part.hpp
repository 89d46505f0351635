#pragma once

#include "media/cue.hpp"
#include "media/output.hpp"

namespace depthline {

/// What a part of a video says of itself, in the file's tag `partTag`.
struct PartRecord : PartLabel {
  std::string codec;
  Rate rate;
  std::vector<Cue> subtitles;  ///< Of the whole film
};

constexpr const char* partTag = "depthline_part";

std::string textOf(const PartRecord& record);

/// Nothing unless `text` is whole and makes sense.
std::optional<PartRecord> readPartRecord(const std::string& text);

}  // namespace depthline
