#pragma once

#include <nlohmann/json_fwd.hpp>

#include "batch/result.hpp"

namespace depthline {

/// A row as the JSON report and the events give it.
nlohmann::ordered_json jsonOf(const RowResult& row);

/// The number of rows with each status.
nlohmann::ordered_json totalsOf(std::span<const RowResult> rows);

std::string jsonReportOf(std::span<const RowResult> rows);
std::string junitReportOf(std::span<const RowResult> rows);

/// A page for the top of the output folder.
std::string galleryOf(std::span<const RowResult> rows, const std::string& title);

}  // namespace depthline
