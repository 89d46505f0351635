#include <algorithm>
#include <span>

#include "batch/sheet.hpp"
#include "core/csv.hpp"

namespace depthline {
namespace {

constexpr size_t longestTitle = 30;  ///< In rows

size_t filledWidth(const std::vector<std::string>& cells) {
  const auto last = std::find_if_not(cells.rbegin(), cells.rend(), std::mem_fn(&std::string::empty));
  return cells.rend() - last;
}

/// The text as one separator parts it.
struct Reading {
  char separator;
  CsvTable table;
  size_t header = 0;  ///< The first row of those with the most known cells
  int64_t known = 0;
  int64_t tooWide = 0;

  Reading(std::string_view text, char tried, const HeaderTest& isKnown)
      : separator(tried), table(readCsv(text, tried)) {
    for (CsvRow& row : table.rows) std::ranges::transform(row.cells, row.cells.begin(), cleanCell);
    std::erase_if(table.rows, [](const CsvRow& row) { return filledWidth(row.cells) == 0; });
    for (size_t i = 0; i < std::min(table.rows.size(), longestTitle); ++i) {
      const int64_t count = std::ranges::count_if(table.rows[i].cells, isKnown);
      if (count > known) std::tie(header, known) = std::pair(i, count);
    }
    if (table.rows.empty()) return;
    tooWide = std::ranges::count_if(body(), [&](const CsvRow& row) { return filledWidth(row.cells) > width(); });
  }

  size_t width() const { return table.rows.empty() ? 0 : table.rows[header].cells.size(); }
  std::span<const CsvRow> body() const { return std::span(table.rows).subspan(header + 1); }

  /// With one column no separator shows, and the one that leaves the cells whole is right.
  auto merit() const { return std::tuple(known, width(), table.rows.size(), -tooWide); }
};

}  // namespace

Sheet sheetOfCsv(std::string_view text, const HeaderTest& isKnown) {
  Reading best(text, ',', isKnown);
  for (const char separator : {';', '\t', '|'}) {
    if (Reading other(text, separator, isKnown); other.merit() > best.merit()) best = std::move(other);
  }
  if (!best.table.fault.empty()) throw InputError("{}", best.table.fault);
  if (best.table.rows.empty()) return {};
  const CsvRow& header = best.table.rows[best.header];
  if (best.known == 0) {
    throw InputError(
        "no row is a header that names id, say, audio, clip or a scene's key. Line {} has {}; "
        "--column say=HEADER maps a sheet's own",
        header.line, listed(header.cells, 10));
  }

  Sheet sheet{.headers = header.cells, .decimalCommas = best.separator == ';'};
  const size_t named = filledWidth(header.cells);
  for (const CsvRow& read : best.body()) {
    // Sheets that were pasted together repeat their header.
    if (read.cells == header.cells) continue;
    Sheet::Row row{fmt::format("row {} (line {})", sheet.rows.size() + 1, read.line), read.cells};
    if (filledWidth(row.cells) > named) {
      row.fault = fmt::format("it has {} cells, but the header has {}; put quotes around a cell that holds {}",
                              filledWidth(row.cells), named,
                              best.separator == '\t' ? "a tab" : fmt::format("\"{}\"", best.separator));
    }
    row.cells.resize(sheet.headers.size());
    sheet.rows.push_back(std::move(row));
  }
  return sheet;
}

}  // namespace depthline
