#include "batch/reports.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "report/junit.hpp"

namespace depthline {

using Json = nlohmann::ordered_json;
using Status = RowResult::Status;

Json jsonOf(const RowResult& row) {
  Json json{{"id", row.id}, {"row", row.row + 1}, {"status", nameOf(row.status)}, {"output", row.name.string()}};
  if (!row.message.empty()) json["message"] = row.message;
  if (!row.reason.empty()) json[row.status == Status::Failed ? "error" : "reason"] = row.reason;
  json["seconds"] = row.seconds;
  if (!row.hasOutput()) return json;
  const Record& record = row.record;
  json.update({{"poster", record.poster},
               {"width", record.width},
               {"height", record.height},
               {"frames", record.frames},
               {"duration", record.duration},
               {"renderer", record.renderer},
               {"notices", record.notices}});
  return json;
}

Json totalsOf(std::span<const RowResult> rows) {
  Json totals;
  for (const Status status : {Status::Rendered, Status::Unchanged, Status::Failed, Status::Pending}) {
    totals[nameOf(status)] = countOf(rows, status);
  }
  return totals;
}

std::string jsonReportOf(std::span<const RowResult> rows) {
  Json report = totalsOf(rows);
  Json& list = report["rows"] = Json::array();
  for (const RowResult& row : rows) list.push_back(jsonOf(row));
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string junitReportOf(std::span<const RowResult> rows) {
  std::vector<TestCase> cases;
  for (const RowResult& row : rows) {
    TestCase& one = cases.emplace_back(TestCase{.name = row.title(), .seconds = row.seconds});
    if (row.hasOutput()) continue;
    const bool failed = row.status == Status::Failed;
    one.status = failed ? TestCase::Status::Failed : TestCase::Status::Skipped;
    one.message = failed ? fmt::format("{}: {}", row.place, row.reason) : "left out by --only";
  }
  return junitXml("depthline batch", cases);
}

}  // namespace depthline
