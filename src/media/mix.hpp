#pragma once

#include "media/audio.hpp"

// Each of these streams, and gives the same samples however it is read.

namespace depthline {

/// Silence for `seconds`, to the nearest sample, and then the sound.
std::unique_ptr<AudioSource> delayed(std::unique_ptr<AudioSource> sound, double seconds);

/// The sound over and over.
std::unique_ptr<AudioSource> looped(AudioOpener open);

/// The first `duration` seconds at most, with each sample multiplied by the gain at its time.
std::unique_ptr<AudioSource> amplified(std::unique_ptr<AudioSource> sound, double duration,
                                       std::function<double(double)> gainAt);

/// The sum of two sounds of one format, as long as the longer.
std::unique_ptr<AudioSource> mixed(std::unique_ptr<AudioSource> first, std::unique_ptr<AudioSource> second);

/// Eases the gain down just ahead of any sample that would pass `ceiling`. It adds no delay.
std::unique_ptr<AudioSource> limited(std::unique_ptr<AudioSource> sound, double ceiling);

double gainOf(double decibels);

}  // namespace depthline
