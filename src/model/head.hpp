#pragma once

#include <optional>

#include "model/measure.hpp"
#include "model/model.hpp"

namespace depthline {

/// The box from crown to chin of a model that stands along +Y and faces +Z in its pose at `rest`. It is found by facial
/// morph targets, by a head joint, or by the shape of a neck and a nose. With `insist`, weaker signs do: the head
/// joint of an animal, or a neck alone.
std::optional<Box> findHead(const Model& model, const Pose& rest, bool insist);

}  // namespace depthline
