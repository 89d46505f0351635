#pragma once

#include <functional>
#include <set>
#include <span>

#include "core/error.hpp"
#include "core/overlay.hpp"
#include "jobs/assets.hpp"
#include "media/cue.hpp"
#include "scene/scene.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// Whether the scene's captions come from the message's words.
bool captionsNeedWords(const Scene& scene);

/// A film's `captions` and `overlays`. With neither, it costs nothing.
class Titles {
 public:
  /// Reads and checks every file, font and glyph. `words` are timed from the start of the speech.
  Titles(const Scene& scene, std::span<const Word> words, ivec2 frameSize, Assets& assets);

  /// Depends on the moment alone. It keeps the sprites that are showing, so calls come from one thread at a time.
  Overlay at(const Moment& moment) const;

  /// What FrameWriter takes: the cues on the film's clock if `captions.track` is on, or else none.
  std::vector<Cue> trackCues() const;

  /// If `captions.srt` names a file, writes to it what shows between these seconds of the film, timed from `start`.
  void writeSrt(double start, double end) const;

  /// The name and version of each font that any of its text is drawn in.
  const std::set<std::string>& fonts() const { return fonts_; }

 private:
  struct Item {
    double start;
    double end;
    std::function<Sprite()> draw;
  };
  struct Decoration : Item {
    vec2 fade;
    Setting opacity;
  };
  using Sprites = std::vector<std::pair<const Item*, std::shared_ptr<const Sprite>>>;

  Setting captions_;
  std::vector<Cue> cues_;
  std::vector<Item> burned_;  ///< In order, one at a time
  std::vector<Decoration> decorations_;
  std::set<std::string> fonts_;
  mutable Sprites showing_;
};

}  // namespace depthline
