#pragma once

#include <map>
#include <memory>
#include <vector>

#include "speech/acoustic_model.hpp"

namespace depthline {

/// For each word of a text, the ways to say it. None is empty, and a word that is not spoken has none.
using Script = std::vector<std::vector<Pronunciation>>;

struct AlignedPhone {
  Phone phone;
  int word;
  int start, end;  ///< Counted in frames heard
};

/// Finds where each phone of a script was said, by a Viterbi beam search. Between words it allows a pause, speech that
/// the script lacks, and the skipping of words, so that it finds its place again after a slip.
class Aligner {
 public:
  Aligner(const AcousticModel& model, const Script& script);

  /// Takes the next frame's senone scores, and its likelihood as speech of any kind.
  void hear(const std::vector<float>& likelihoods, float asAnySpeech);

  /// The phones of the words that were found, in order.
  std::vector<AlignedPhone> finish() const;

 private:
  /// A phone between two given others; or, if it is silence, the gap before `word`.
  struct Node {
    Phone left, phone, right;
    int word;
    Senones senones;
    std::vector<int> next;  ///< All are later nodes
  };

  /// A node that a path has left. Paths share their past, and what no living path holds is freed.
  struct Step {
    Step(int left, int frame, std::shared_ptr<Step> earlier) : node(left), end(frame), before(std::move(earlier)) {}
    ~Step();

    int node;
    int end;
    std::shared_ptr<Step> before;
  };

  struct Path {
    double score = -1e30;  ///< Natural logarithm
    std::shared_ptr<Step> past;
  };

  std::vector<int> addWord(const AcousticModel& model, int word, const Pronunciation& phones,
                           const std::vector<int>& before, const std::vector<Phone>& following);
  void advance();

  std::vector<Node> nodes_;
  std::map<int, std::array<Path, statesInPhone>> living_;  ///< By node
  int frame_ = 0;
};

}  // namespace depthline
