#pragma once

#include <optional>
#include <string>

#include "speech/utterance.hpp"

namespace depthline {

/// Rhubarb Lip Sync's shape for a viseme: A to H, or X at rest.
char rhubarbLetter(Viseme viseme);

/// The viseme that is most like a shape, if `letter` names one. `rhubarbLetter` gives the letter back.
std::optional<Viseme> visemeOfRhubarb(char letter);

/// The cues as Rhubarb's JSON, in its hundredths of a second. Neighbours with the same letter are joined.
std::string rhubarbJson(const Utterance& utterance);

}  // namespace depthline
