#include "core/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/error.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

/// The commonest outside quotes in the first line that holds anything. A comma may be a decimal one, so it loses ties.
char separatorOf(std::string_view text) {
  constexpr std::string_view separators = "\t;,";
  std::string unquoted;
  bool quoted = false;
  for (const char letter : trimmed(text)) {
    if (letter == '"') quoted = !quoted;
    if (!quoted && (letter == '\n' || letter == '\r')) break;
    if (!quoted) unquoted += letter;
  }
  const auto count = [&](char separator) { return std::ranges::count(unquoted, separator); };
  const char commonest = *std::ranges::max_element(separators, {}, count);
  return count(commonest) > 0 ? commonest : ',';
}

struct Reader {
  std::vector<CsvRow> rows;
  CsvRow row{1};
  size_t line = 1;

  static void endCell(void* bytes, size_t size, void* self) {
    static_cast<Reader*>(self)->row.cells.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  }

  static void endRow(int /*letter*/, void* self) {
    Reader& reader = *static_cast<Reader*>(self);
    if (!std::ranges::all_of(reader.row.cells, &std::string::empty)) reader.rows.push_back(std::move(reader.row));
    reader.row = {reader.line};
  }
};

}  // namespace

CsvTable readCsv(std::string_view text, char separator) {
  text = withoutByteOrderMark(text);
  if (text.find('\0') != std::string_view::npos) return {{}, "it is not UTF-8 text; save it as \"CSV UTF-8\""};
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Reader reader;
  const auto stop = [&](std::string_view cause) {
    return CsvTable{std::move(reader.rows), fmt::format("line {}: {}", reader.row.line, cause)};
  };
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\r\n")) continue;
    if (text[at] == '\n' || text[at] == '\r') ++reader.line;
    // A quote in a bare cell is only text, but a stray one in a quoted cell would swallow the rows that follow.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT_FINI | (parser.quoted != 0 ? CSV_STRICT : 0));
    if (csv_parse(&parser, &text[at], 1, Reader::endCell, Reader::endRow, &reader) != 1) {
      return stop("text follows a closing quote; inside quotes, write a quote twice");
    }
  }
  if (csv_fini(&parser, Reader::endCell, Reader::endRow, &reader) != 0) return stop("a quote is never closed");
  return {std::move(reader.rows)};
}

std::vector<CsvRow> parseCsv(std::string_view text) {
  CsvTable table = readCsv(text, separatorOf(withoutByteOrderMark(text)));
  if (!table.fault.empty()) throw InputError("{}", table.fault);
  return std::move(table.rows);
}

std::optional<double> csvNumber(std::string_view cell) {
  std::string text(trimmed(cell));
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = parseNumber<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace depthline
