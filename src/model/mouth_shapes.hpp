#pragma once

#include <array>
#include <string_view>

#include "model/face_names.hpp"

namespace depthline {

/// The jaw comes first. A * stands for both Left and Right.
constexpr std::array<std::string_view, 14> arkitMouthNames{
    "jawOpen",        "mouthClose",      "mouthFunnel",     "mouthPucker", "mouthStretch*",
    "mouthSmile*",    "mouthLowerDown*", "mouthUpperUp*",   "mouthPress*", "mouthRollLower",
    "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "tongueOut"};

struct MouthShape {
  float jawHold;  ///< How firmly the sound keeps the jaw from its neighbours' places
  float lipHold;  ///< The same for the lips, which the tongue's consonants hardly care about
  std::array<float, arkitMouthNames.size()> arkit;
};

/// For each viseme, spoken loudly.
// clang-format off
constexpr std::array<MouthShape, visemeNames.size()> mouthShapes{{
  // holds       jaw  close funnel pucker stretch smile lower upper press rollLo rollUp shrugLo shrugUp tongue
  {1,   .6,   {  0,    0,    0,     0,     0,     0,    0,    0,    0,    0,     0,     0,      0,      0  }},  // sil
  {1,   .6,   {  .04,  .1,   0,     .05,   0,     0,    0,    0,    .35,  .25,   .25,   .2,     0,      0  }},  // PP
  {3,   3,    {  .08,  0,    0,     0,     .1,    0,    0,    .4,   0,    .7,    0,     .1,     .2,     0  }},  // FF
  {1.5, .8,   {  .2,   0,    .1,    0,     .1,    0,    .15,  .25,  0,    0,     0,     0,      0,      .55}},  // TH
  {1,   .3,   {  .13,  0,    0,     0,     .15,   .05,  .3,   .2,   0,    0,     0,     0,      0,      0  }},  // DD
  {.5,  .3,   {  .22,  0,    0,     0,     .2,    .05,  .25,  .15,  0,    0,     0,     0,      0,      0  }},  // kk
  {2,   1.5,  {  .05,  0,    .6,    .15,   0,     0,    .3,   .35,  0,    0,     0,     0,      .1,     0  }},  // CH
  {2.5, .7,   {  .02,  0,    0,     0,     .25,   .25,  .5,   .3,   0,    0,     0,     0,      0,      0  }},  // SS
  {.7,  .3,   {  .17,  0,    0,     0,     .1,    0,    .15,  .12,  0,    0,     0,     0,      0,      0  }},  // nn
  {.8,  1,    {  .12,  0,    .35,   .35,   0,     0,    .1,   .1,   0,    0,     0,     0,      0,      0  }},  // RR
  {1.2, 1,    {  .58,  0,    0,     0,     .05,   0,    .2,   .15,  0,    0,     0,     0,      0,      0  }},  // aa
  {1,   1,    {  .33,  0,    0,     0,     .3,    .2,   .3,   .2,   0,    0,     0,     0,      0,      0  }},  // E
  {1,   1,    {  .19,  0,    0,     0,     .3,    .45,  .4,   .25,  0,    0,     0,     0,      0,      0  }},  // I
  {1,   2,    {  .42,  .05,  .5,    .55,   0,     0,    0,    0,    0,    0,     0,     0,      0,      0  }},  // O
  {1,   2.5,  {  .17,  0,    .35,   .9,    0,     0,    0,    0,    0,    0,     0,     0,      0,      0  }},  // U
}};
// clang-format on

}  // namespace depthline
