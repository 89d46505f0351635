#pragma once

#include <array>
#include <span>

#include "core/math.hpp"
#include "core/picture.hpp"

namespace depthline {

/// 256 colours fitted to a film's frames. They are kept until they fit a frame badly, so that what stands still does
/// not flicker. Memory does not grow with the number of frames.
class Palette {
 public:
  static constexpr size_t size = 256;

  /// Writes an index for each pixel of an Rgb8 picture, in rows `stride` bytes apart.
  void index(const Picture& picture, uint8_t* indices, size_t stride);

  /// As 0xAARRGGBB, for the picture that was indexed last.
  std::array<uint32_t, size> entries() const;

 private:
  /// The pixels whose colours differ only in their lowest bits.
  struct Cell {
    uint32_t key;
    uint32_t count = 0;
    std::array<uint32_t, 3> lowBits{};  ///< Summed
    vec3 mean{0};
  };
  struct Misfit {
    double mean = 0;  ///< Of squared distances
    float worst = 0;
  };
  struct Box;

  void count(const Picture& picture);
  Misfit match();
  void fit();

  static constexpr size_t keys = size_t{1} << 21;
  std::vector<uint32_t> places_ = std::vector<uint32_t>(keys);  ///< By key: 1 plus a place in `cells_`, or 0
  std::vector<int16_t> nearest_;                                ///< By key: an index, or -1 until it is needed
  std::vector<Cell> cells_;
  std::vector<vec3> colors_;
  Misfit fitted_;
};

}  // namespace depthline
