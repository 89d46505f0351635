#pragma once

#include <deque>
#include <vector>

#include "speech/cues.hpp"
#include "speech/sphinx.hpp"

namespace depthline {

/// A hidden Markov model of any string of phones. It is made of pairs of phones, each with three states: the end of
/// the first, and the start and middle of the second. So each state knows the neighbour that colours it most, and the
/// step from one pair to the next knows three phones, with a twentieth of the states that triphones would take.
struct PhoneLoop {
  PhoneLoop(const AcousticModel& model, const Phonotactics& chances);

  static constexpr int pairCount = phoneCount * phoneCount;

  /// One of the senones that a state may sound like, depending on the neighbour that it does not know.
  struct Share {
    uint16_t state;
    uint16_t senone;
    float weight;
  };

  std::vector<Share> shares;
  std::vector<PerPair> nextChances;  ///< As `Phonotactics::afterTwo`
};

/// Sums over all paths through a PhoneLoop, by the forward-backward algorithm. It holds only a second or two.
class Listener {
 public:
  explicit Listener(const PhoneLoop& loop);

  /// Takes the next frame's senone scores, and returns its likelihood given the frames before it.
  float hear(const std::vector<float>& likelihoods);

  /// An entry for each frame heard.
  std::vector<VisemeChances> finish();

 private:
  using PerState = std::vector<float>;

  struct Frame {
    PerState likelihoods;
    PerState forward;
  };

  void settle(size_t count);

  const PhoneLoop& loop_;
  PerState predicted_;
  std::deque<Frame> pending_;
  std::vector<VisemeChances> settled_;
};

}  // namespace depthline
