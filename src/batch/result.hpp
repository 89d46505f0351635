#pragma once

#include <algorithm>
#include <span>

#include "batch/record.hpp"

namespace depthline {

/// Where one row of a batch stands.
struct RowResult {
  enum class Status {
    Pending,  ///< Needs rendering, which a dry run or --only leaves undone
    Rendered,
    Unchanged,
    Failed,
  };

  size_t row = 0;  ///< In the manifest, from 0
  std::string id;
  std::string place;
  Path name;            ///< Of the output within its folder; empty if the row is too bad to have one
  std::string message;  ///< What is said, if the scene has the words
  bool speaks = false;
  Status status = Status::Pending;
  std::string reason;  ///< Why it failed, or needs rendering
  Record record;       ///< Only `inputs`, unless it is rendered or unchanged
  double seconds = 0;

  bool hasOutput() const { return status == Status::Rendered || status == Status::Unchanged; }
  const std::string& title() const { return id.empty() ? place : id; }
};

constexpr const char* nameOf(RowResult::Status status) {
  constexpr const char* names[] = {"pending", "rendered", "unchanged", "failed"};
  return names[static_cast<int>(status)];
}

inline size_t countOf(std::span<const RowResult> rows, RowResult::Status status) {
  return std::ranges::count(rows, status, &RowResult::status);
}

}  // namespace depthline
