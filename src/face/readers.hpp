#pragma once

#include <optional>
#include <string_view>

#include "core/csv.hpp"
#include "model/clip.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// The latest time that a file of motion may hold, in seconds.
constexpr double longestMotion = 6 * 3600;

/// A table with a header, a column of times, and columns of weights and angles. Throws InputError, as all here do.
Clip clipOfTable(const std::vector<CsvRow>& table);

/// Rhubarb's or Audio2Face's JSON. Nothing if it is glTF's.
std::optional<Clip> clipOfJson(std::string_view text);

/// Refuses what must be percent or degrees. Solvers do overshoot 0 and 1, so that passes.
float checkedWeight(double weight, std::string_view name);

/// Checks one of Rhubarb's cues and adds it to those before it.
void addCue(std::vector<MouthCue>& cues, double start, double end, std::string_view letter);

/// The mouth that speaks the cues.
Clip clipOfCues(std::vector<MouthCue> cues);

}  // namespace depthline
