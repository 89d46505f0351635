#pragma once

#include <array>
#include <vector>

#include "core/files.hpp"
#include "speech/phone.hpp"

namespace depthline {

constexpr int cepstrumSize = 13;
using Cepstrum = std::array<float, cepstrumSize>;

/// What the model sees of one frame: its cepstrum, and how that moves and accelerates.
using Observation = std::array<Cepstrum, 3>;

/// A phone passes through three states. Each has the sound of one *senone*, which depends on the phones around it.
constexpr int statesInPhone = 3;
using Senones = std::array<uint16_t, statesInPhone>;

/// The chance that a state lasts for another frame.
constexpr float stayChance = 0.6F;

enum class WordPlace : uint8_t { Inside, First, Last, Whole };

struct Triphone {
  Phone left, phone, right;
  WordPlace place;
  Senones senones;
};

/// PocketSphinx's acoustic model. Its own decoder gives only the one best string of phones; this gives the likelihood
/// of every sound in every frame, so that doubt can be weighed.
class AcousticModel {
 public:
  /// Throws an InputError for a file that is missing, or is not part of a phonetically tied model.
  explicit AcousticModel(const Path& folder);

  const std::vector<Triphone>& triphones() const { return triphones_; }
  size_t senoneCount() const { return senoneCount_; }

  /// A phone's senones whatever its neighbours.
  Senones senonesOf(Phone phone) const { return alone_[static_cast<size_t>(phone)]; }

  /// The same between two others, or the closest that was trained.
  Senones senonesOf(Phone left, Phone phone, Phone right, WordPlace place) const;

  /// Sets a positive likelihood for each senone, up to a common factor. They are tempered, because frames overlap and
  /// so are not the independent evidence that the model takes them for.
  void score(const Observation& observation, std::vector<float>& likelihoods) const;

  /// The log density of the sound that is most like `cepstrum`.
  float fit(const Cepstrum& cepstrum) const;

 private:
  static constexpr int gaussianCount = 128;
  static constexpr int streamCount = std::tuple_size_v<Observation>;
  using PerGaussian = std::array<float, gaussianCount>;

  /// The Gaussians that all senones of one phone share, for one part of an observation.
  struct Codebook {
    std::array<PerGaussian, cepstrumSize> means;
    std::array<PerGaussian, cepstrumSize> sharpness;  ///< 1 / (2 x variance)
    PerGaussian logPeaks;
    std::vector<float> weights;  ///< For each Gaussian, its share in each of the phone's senones

    /// Returns the greatest.
    float logDensities(const Cepstrum& cepstrum, PerGaussian& densities) const;
  };

  struct PhoneModel {
    std::array<Codebook, streamCount> codebooks;
    size_t indexInFiles = 0;
    std::vector<uint16_t> senonesInFiles;  ///< Here they are numbered phone by phone
    size_t firstSenone = 0;
  };

  void readDefinition(const Path& path);
  void readGaussians(const Path& folder);
  void readWeights(const Path& path);

  std::vector<PhoneModel> phones_{phoneCount};
  std::array<Senones, phoneCount> alone_{};
  std::vector<Triphone> triphones_;
  std::vector<int> triphoneIndex_;  ///< -1 where there is none
  size_t senoneCount_ = 0;
};

}  // namespace depthline
