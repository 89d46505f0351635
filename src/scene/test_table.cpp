#include "scene/test_table.hpp"

namespace depthline {

// clang-format off
Parameter testTable() {
  using namespace declare;
  constexpr Range levels{0, 255};
  return group("test", "For `depthline test`.", {
      list("frames", "", {1, 10000}, "The frames to compare, from 0. By default the first, the middle and the last.",
           integer("", "", {0, 1e8}, "")).orOne(),
      group("tolerance", "How far a frame may be from its reference. A level is 1/255 of the range, at any bit depth. "
                         "The model and surface looks, and lines over a background image, have loose defaults.", {
          number("level", "", levels, "A pixel differs if a channel is off by more. By default 3; 0.25 in 16 bits; 6 if loose."),
          integer("pixels", "", {0, 1e9}, "How many pixels may differ. By default 4, or none if `level` is 0."),
          number("drift", "", levels, "How far the other pixels of any patch of 1024 may be off in one direction, on average. "
                                      "By default `level` if that is given, or else 0.25; 0.05 in 16 bits; 1.75 if loose."),
      }),
  });
}
// clang-format on

}  // namespace depthline
