#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

struct CsvRow {
  size_t line = 0;                 ///< Where the row starts, from 1
  std::vector<std::string> cells;  ///< At least one. Space around a cell is gone, unless it was inside quotes.
};

struct CsvTable {
  std::vector<CsvRow> rows;  ///< Those that are not blank, up to the fault
  std::string fault;         ///< What ended the reading early, with its line; or else empty
};

/// Reads text whose separator is known, or is being tried.
CsvTable readCsv(std::string_view text, char separator);

/// The rows of UTF-8 text that are not blank. The first line shows whether commas, semicolons or tabs part the cells.
/// Throws an InputError that names the line.
std::vector<CsvRow> parseCsv(std::string_view text);

/// The finite number in a cell, which may have a decimal comma.
std::optional<double> csvNumber(std::string_view cell);

}  // namespace depthline
