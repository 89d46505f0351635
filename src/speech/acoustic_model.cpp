#include "speech/acoustic_model.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>

#include "core/error.hpp"

namespace depthline {
namespace {

constexpr size_t placeCount = 4;

/// Takes values in turn from one of the model's binary files.
class ModelFile {
 public:
  explicit ModelFile(const Path& path) : path_(path), bytes_(readFile(path)) {}

  void require(bool holds) const {
    if (!holds) throw InputError("{}: it is damaged, or belongs to another kind of model", path_.string());
  }

  /// Returns what came before the marker.
  std::string_view skipPast(std::string_view marker) {
    const size_t found = bytes_.find(marker, at_);
    require(found != std::string::npos);
    const size_t length = found - at_;
    return take(length + marker.size()).substr(0, length);
  }

  void align() { take(-at_ % 4); }

  std::string_view take(size_t size) {
    require(size <= bytes_.size() - at_);
    at_ += size;
    return std::string_view(bytes_).substr(at_ - size, size);
  }

  template <class Value>
  std::vector<Value> values(size_t count) {
    const std::string_view bytes = take(count * sizeof(Value));
    std::vector<Value> result(count);
    std::ranges::copy(bytes, reinterpret_cast<char*>(result.data()));
    return result;
  }

  uint32_t number() { return values<uint32_t>(1)[0]; }

 private:
  Path path_;
  std::string bytes_;
  size_t at_ = 0;
};

size_t keyOf(Phone left, Phone phone, Phone right, WordPlace place) {
  size_t key = static_cast<size_t>(place);
  for (const Phone part : {phone, left, right}) key = key * phoneCount + static_cast<size_t>(part);
  return key;
}

/// Within 6%, for a positive base: the bits of a float are close to its logarithm.
float roughPower(float base, float exponent) {
  constexpr auto one = std::bit_cast<int32_t>(1.0F);
  const auto logarithm = static_cast<float>(std::bit_cast<int32_t>(base) - one);
  return std::bit_cast<float>(one + static_cast<int32_t>(exponent * logarithm));
}

}  // namespace

AcousticModel::AcousticModel(const Path& folder) {
  readDefinition(folder / "mdef");
  readGaussians(folder);
  readWeights(folder / "sendump");
}

void AcousticModel::readDefinition(const Path& path) {
  struct Entry {
    uint32_t sequence, transitions;
    uint8_t place, phone, left, right;
  };
  ModelFile file(path);
  file.require(file.take(4) == "BMDF" && file.number() == 1);
  file.take(file.number());
  const auto header = file.values<uint32_t>(10);
  const size_t baseCount = header[0], entryCount = header[1], treeSize = header[8];
  file.require(header[2] == statesInPhone && baseCount <= UINT8_MAX);

  std::array<std::optional<Phone>, UINT8_MAX + 1> known;  // The model also has noises
  for (size_t i = 0; i < baseCount; ++i) {
    known[i] = phoneNamed(file.skipPast({"\0", 1}));
    if (known[i]) phones_[static_cast<size_t>(*known[i])].indexInFiles = i;
  }
  file.align();
  file.take(8 * treeSize);
  const auto entries = file.values<Entry>(entryCount);
  const auto sequences = file.values<Senones>(file.number() / statesInPhone);

  std::vector<std::optional<Phone>> owners(UINT16_MAX + 1);
  triphones_.reserve(entryCount);
  for (size_t i = 0; i < entryCount; ++i) {
    const Entry& entry = entries[i];
    file.require(entry.sequence < sequences.size() && entry.place < placeCount);
    const auto phone = known[i < baseCount ? i : entry.phone];
    const auto left = known[entry.left], right = known[entry.right];
    if (!phone) continue;
    const Senones& senones = sequences[entry.sequence];
    for (const uint16_t senone : senones) owners[senone] = phone;
    if (i < baseCount) alone_[static_cast<size_t>(*phone)] = senones;
    if (i >= baseCount && left && right) triphones_.push_back({*left, *phone, *right, WordPlace{entry.place}, senones});
  }

  for (size_t senone = 0; senone < owners.size(); ++senone) {
    if (owners[senone]) phones_[static_cast<size_t>(*owners[senone])].senonesInFiles.push_back(senone);
  }
  std::vector<uint16_t> renumbered(owners.size());
  for (PhoneModel& phone : phones_) {
    file.require(!phone.senonesInFiles.empty());
    phone.firstSenone = senoneCount_;
    for (const uint16_t senone : phone.senonesInFiles) renumbered[senone] = senoneCount_++;
  }
  const auto renumber = [&](Senones& senones) {
    for (uint16_t& senone : senones) senone = renumbered[senone];
  };
  std::ranges::for_each(alone_, renumber);
  triphoneIndex_.assign(placeCount * phoneCount * phoneCount * phoneCount, -1);
  for (int index = 0; Triphone & triphone : triphones_) {
    renumber(triphone.senones);
    triphoneIndex_[keyOf(triphone.left, triphone.phone, triphone.right, triphone.place)] = index++;
  }
}

void AcousticModel::readGaussians(const Path& folder) {
  using OfPhone = std::array<std::array<Cepstrum, gaussianCount>, streamCount>;
  const auto read = [&](const char* name) {
    ModelFile file(folder / name);
    file.skipPast("endhdr\n");
    const auto header = file.values<uint32_t>(8);
    file.require(header[0] == 0x11223344 && header[2] == streamCount && header[3] == gaussianCount &&
                 header[4] == cepstrumSize);
    for (const PhoneModel& phone : phones_) file.require(phone.indexInFiles < header[1]);
    return file.values<OfPhone>(header[1]);
  };
  const auto means = read("means");
  const auto variances = read("variances");
  for (PhoneModel& phone : phones_) {
    for (int stream = 0; stream < streamCount; ++stream) {
      Codebook& codebook = phone.codebooks[stream];
      for (int gaussian = 0; gaussian < gaussianCount; ++gaussian) {
        double volume = 1;
        for (int i = 0; i < cepstrumSize; ++i) {
          const float variance = std::max(variances[phone.indexInFiles][stream][gaussian][i], 1e-4F);
          codebook.means[i][gaussian] = means[phone.indexInFiles][stream][gaussian][i];
          codebook.sharpness[i][gaussian] = 0.5F / variance;
          volume *= variance;
        }
        // Training collapsed a few Gaussians onto digital silence, and their peaks would outweigh everything.
        codebook.logPeaks[gaussian] = volume < 1 ? -1e4 : -0.5 * std::log(volume);
      }
    }
  }
}

void AcousticModel::readWeights(const Path& path) {
  ModelFile file(path);
  while (const uint32_t length = file.number()) file.take(length);
  file.require(file.number() == gaussianCount);
  const size_t rowSize = file.number();

  // A byte is minus the logarithm, to base 1.0001, over 1024.
  std::array<float, UINT8_MAX + 1> weightOf{};
  for (int byte = 0; byte <= UINT8_MAX; ++byte) weightOf[byte] = std::pow(1.0001, -1024.0 * byte);

  for (int stream = 0; stream < streamCount; ++stream) {
    const std::string_view rows = file.take(gaussianCount * rowSize);
    for (PhoneModel& phone : phones_) {
      file.require(phone.senonesInFiles.back() < rowSize);
      std::vector<float>& weights = phone.codebooks[stream].weights;
      weights.resize(gaussianCount * phone.senonesInFiles.size());
      float* weight = weights.data();
      for (size_t row = 0; row < rows.size(); row += rowSize) {
        for (const uint16_t senone : phone.senonesInFiles)
          *weight++ = weightOf[static_cast<uint8_t>(rows[row + senone])];
      }
    }
  }
}

Senones AcousticModel::senonesOf(Phone left, Phone phone, Phone right, WordPlace place) const {
  using enum WordPlace;
  for (const WordPlace tried : {place, Inside, First, Last, Whole}) {
    const int index = triphoneIndex_[keyOf(left, phone, right, tried)];
    if (index >= 0) return triphones_[index].senones;
  }
  return senonesOf(phone);
}

float AcousticModel::Codebook::logDensities(const Cepstrum& cepstrum, PerGaussian& densities) const {
  const Cepstrum point = cepstrum;
  float greatest = -1e30F;
#pragma omp simd reduction(max : greatest)
  for (int gaussian = 0; gaussian < gaussianCount; ++gaussian) {
    float density = logPeaks[gaussian];
#pragma GCC unroll 13
    for (int i = 0; i < cepstrumSize; ++i) {
      const float offset = point[i] - means[i][gaussian];
      density -= offset * offset * sharpness[i][gaussian];
    }
    densities[gaussian] = density;
    greatest = greatest > density ? greatest : density;
  }
  return greatest;
}

void AcousticModel::score(const Observation& observation, std::vector<float>& likelihoods) const {
  constexpr float temper = 0.3F;
  constexpr float negligible = 4;  // A Gaussian whose log density is this far below the best is left out
  likelihoods.assign(senoneCount_, 1);
  const auto likelihoodsOf = [&](const PhoneModel& phone) {
    return std::span(likelihoods).subspan(phone.firstSenone, phone.senonesInFiles.size());
  };

  std::array<float, phoneCount> logScales{};
  std::vector<float> mixtures;
  PerGaussian densities;
  for (int index = 0; index < phoneCount; ++index) {
    const std::span products = likelihoodsOf(phones_[index]);
    for (int stream = 0; stream < streamCount; ++stream) {
      const Codebook& codebook = phones_[index].codebooks[stream];
      const float greatest = codebook.logDensities(observation[stream], densities);
      logScales[index] += greatest;
      mixtures.assign(products.size(), 0);
      for (int gaussian = 0; gaussian < gaussianCount; ++gaussian) {
        if (densities[gaussian] < greatest - negligible) continue;
        const float density = std::exp(densities[gaussian] - greatest);
        const float* weights = &codebook.weights[gaussian * products.size()];
        for (size_t i = 0; i < products.size(); ++i) mixtures[i] += density * weights[i];
      }
      for (size_t i = 0; i < products.size(); ++i) products[i] *= mixtures[i];
    }
  }

  const float best = std::ranges::max(logScales);
  for (int index = 0; index < phoneCount; ++index) {
    const float scale = std::exp(std::max(temper * (logScales[index] - best), -10.0F));
    for (float& likelihood : likelihoodsOf(phones_[index])) likelihood = scale * roughPower(likelihood, temper);
  }
}

float AcousticModel::fit(const Cepstrum& cepstrum) const {
  PerGaussian densities;
  float best = -1e30F;
  for (const PhoneModel& phone : phones_) best = std::max(best, phone.codebooks[0].logDensities(cepstrum, densities));
  return best;
}

}  // namespace depthline
