#pragma once

#include <map>
#include <set>

#include "batch/column_key.hpp"
#include "batch/sheet.hpp"
#include "scene/scene.hpp"

namespace depthline {

struct ManifestOptions {
  Path path;
  std::vector<std::string> columns;  ///< Each KEY=HEADER
  std::string name = "{id}.mp4";
};

/// What each row of a manifest asks for. Rows are counted from 0 here. No file that a row names is touched.
class Manifest {
 public:
  /// Throws an InputError for what is wrong with the whole, such as a header or an id that is there twice.
  Manifest(const ManifestOptions& options, BaseScene base, const Notify& notify);

  size_t size() const { return sheet_.rows.size(); }
  const std::string& placeOf(size_t row) const { return sheet_.rows[row].place; }

  /// Empty if its cell is blank.
  std::string idOf(size_t row) const;

  /// The output's path within the output folder, which it cannot leave. This and `sceneOf` throw a row's InputError.
  Path nameOf(size_t row) const;

  /// A file that the scene writes, such as `captions.srt`, is named like `output`, with its key as extension.
  Scene sceneOf(size_t row, const Path& output) const;

 private:
  void findPlaceholders(const Setting& setting, const std::string& key);
  void bindColumns(const std::vector<std::pair<std::string, std::string>>& mapped, const Notify& notify);
  bool bindByHeader(size_t column);
  void bind(const std::string& key, size_t column);
  size_t columnNamed(const std::string& header) const;
  std::optional<std::string> valueOf(const std::string& placeholder, size_t row) const;
  void fill(Setting& setting, size_t row, const Path& output) const;
  void refuseRepeats() const;

  BaseScene base_;
  std::string name_;
  Sheet sheet_;
  std::set<std::string> templates_;                  ///< The base's texts and paths that hold braces
  std::map<std::string, std::string> placeholders_;  ///< By plain header, what needs each; empty for a path
  std::multimap<std::string, size_t> columns_;       ///< By plain header
  std::optional<size_t> idColumn_;
  std::vector<std::pair<ColumnKey, size_t>> keys_;
};

}  // namespace depthline
