#pragma once

#include <vector>

#include "speech/acoustic_model.hpp"
#include "speech/levels.hpp"

namespace depthline {

/// The cepstra of the given frames, with what is particular to the microphone, the room and the size of the speaker's
/// throat taken out.
std::vector<Cepstrum> normalisedCepstra(const Recording& recording, const Levels& levels,
                                        const std::vector<int>& frames, const AcousticModel& model);

Observation observationAt(const std::vector<Cepstrum>& cepstra, int index);

}  // namespace depthline
