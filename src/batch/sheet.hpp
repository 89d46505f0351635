#pragma once

#include <functional>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"

namespace depthline {

/// A manifest of any format, as a table of text whose headers have no meaning yet.
struct Sheet {
  struct Row {
    std::string place;               ///< Such as "row 3 (line 5)"
    std::vector<std::string> cells;  ///< Trimmed, and at least as many as the headers
    std::string fault;               ///< Why it cannot be used; or else empty
  };

  std::vector<std::string> headers;
  std::vector<Row> rows;
  Path folder;                 ///< Where relative paths start
  bool decimalCommas = false;  ///< Commas don't part its cells, so 1,234 is no thousand
};

/// Whether a cell could be a header that is in use. It finds the header below a title.
using HeaderTest = std::function<bool(const std::string&)>;

/// Reads a folder of recordings, a .json, .jsonl or .ndjson file, or else CSV.
Sheet readSheet(const Path& path, const HeaderTest& isKnown, const Notify& notify);

Sheet sheetOfCsv(std::string_view text, const HeaderTest& isKnown);
Sheet sheetOfJson(std::string_view text, bool lines);
Sheet sheetOfFolder(const Path& folder, const Notify& notify);

/// Without the spaces around it, a spreadsheet's no-break ones included.
std::string cleanCell(std::string_view cell);

/// What all spellings of a header share: "Lead In" and "lead_in" give the same.
std::string plainHeader(std::string_view header);

}  // namespace depthline
