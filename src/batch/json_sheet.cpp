#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "batch/sheet.hpp"
#include "core/json_reason.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

using Json = nlohmann::ordered_json;
using Event = Json::parse_event_t;

constexpr int deepestNesting = 32;
constexpr size_t mostHeaders = 1000;

class SheetBuilder {
 public:
  /// Takes each value at `rowDepth` out as it is read: the parser would search a list of them after every one.
  void read(std::string_view text, int rowDepth, const std::string& where) {
    const auto watch = [&](int depth, Event event, const Json& parsed) {
      if (depth > deepestNesting) throw InputError("it is nested more than {} deep", deepestNesting);
      if (depth == rowDepth + 1 && event == Event::key && !keys_.insert(parsed).second) {
        fault_ = fmt::format("it has the key {} twice; keep one", parsed.dump());
      }
      if (depth != rowDepth || event == Event::object_start || event == Event::array_start) return true;
      add(parsed, where);
      return false;
    };
    try {
      std::ignore = Json::parse(text, watch, true, true);
    } catch (const Json::exception& error) {
      throw InputError("{}", jsonReason(error));
    }
  }

  void readLine(std::string_view text, size_t line) {
    const size_t before = sheet_.rows.size();
    const std::string where = fmt::format(" (line {})", line);
    try {
      read(text, 0, where);
    } catch (const InputError& error) {
      sheet_.rows.resize(before);
      fault_ = error.what();
      add(Json::object(), where);
    }
  }

  Sheet finish() {
    for (Sheet::Row& row : sheet_.rows) row.cells.resize(sheet_.headers.size());
    return std::move(sheet_);
  }

 private:
  void add(const Json& object, const std::string& where) {
    Sheet::Row row{fmt::format("row {}{}", sheet_.rows.size() + 1, where), {}, std::exchange(fault_, {})};
    keys_.clear();
    if (object.is_object()) {
      for (const auto& entry : object.items()) fill(row, entry.key(), entry.value());
    } else {
      row.fault = fmt::format(R"(found a JSON {}; expected an object, such as {{"say": "Hello"}})", object.type_name());
    }
    sheet_.rows.push_back(std::move(row));
  }

  void fill(Sheet::Row& row, const std::string& key, const Json& value) {
    const auto [column, added] = columns_.try_emplace(plainHeader(key), sheet_.headers.size());
    if (added) sheet_.headers.push_back(cleanCell(key));
    if (columns_.size() > mostHeaders) throw InputError("the rows have more than {} different keys", mostHeaders);
    row.cells.resize(sheet_.headers.size());
    std::string& cell = row.cells[column->second];
    if (!cell.empty()) row.fault = fmt::format("it has the key \"{}\" in two spellings; keep one", key);
    if (value.is_structured() && std::ranges::count(split("id say text audio voice", ' '), column->first) > 0) {
      row.fault = fmt::format("{}: found a JSON {}; expected text", key, value.type_name());
    }
    if (!value.is_null()) cell = value.is_string() ? cleanCell(value.get<std::string>()) : value.dump();
  }

  Sheet sheet_;
  std::map<std::string, size_t> columns_;
  std::set<std::string> keys_;  ///< Of the row being read
  std::string fault_;           ///< The same
};

}  // namespace

Sheet sheetOfJson(std::string_view text, bool lines) {
  SheetBuilder builder;
  if (lines) {
    for (size_t number = 0; const std::string_view line : split(text, '\n')) {
      ++number;
      if (!trimmed(line).empty()) builder.readLine(line, number);
    }
  } else if (trimmed(text).starts_with('{')) {
    throw InputError("found an object; expected a list of objects, or an object to a line in a .jsonl file");
  } else {
    builder.read(text, 1, "");
  }
  return builder.finish();
}

}  // namespace depthline
