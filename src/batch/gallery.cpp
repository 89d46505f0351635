#include "batch/reports.hpp"
#include "core/error.hpp"
#include "core/resources.hpp"
#include "report/escape.hpp"
#include "report/page.hpp"

namespace depthline {
namespace {

using Status = RowResult::Status;

/// A video is a link on its poster until it is clicked, since browsers allow a page only so many players.
std::string cardOf(const RowResult& row) {
  const Record& record = row.record;
  const std::string extension = extensionOf(row.name);
  const bool plays = extension == ".mp4" || extension == ".webm" || extension == ".mkv" || extension == ".mov";
  const bool one = record.files.contains(row.name);
  std::string notices;
  for (const std::string& words : record.notices) {
    notices += fmt::format(R"(<p class="message warn">{}</p>)", escaped(words));
  }
  std::string facts = fmt::format("{}×{}", record.width, record.height);
  if (record.duration > 0) facts += fmt::format(" · {:.1f} s", record.duration);
  return filled("gallery_output.html", {{"kind", plays ? "plays" : ""},
                                        {"url", urlOf(one ? row.name : Path(record.poster))},
                                        {"poster", urlOf(record.poster)},
                                        {"id", escaped(row.id)},
                                        {"tone", row.status == Status::Rendered ? "good" : ""},
                                        {"status", nameOf(row.status)},
                                        {"message", escaped(row.message)},
                                        {"notices", notices},
                                        {"name", escaped(row.name.string())},
                                        {"facts", facts}});
}

std::string noteOf(const RowResult& row) {
  return filled("gallery_note.html", {{"id", escaped(row.title())},
                                      {"tone", row.status == Status::Failed ? "bad" : "warn"},
                                      {"status", nameOf(row.status)},
                                      {"message", escaped(row.message)},
                                      {"reason", escaped(fmt::format("{}: {}", row.place, row.reason))}});
}

}  // namespace

std::string galleryOf(std::span<const RowResult> rows, const std::string& title) {
  std::string failed;
  std::string outputs;
  std::string pending;
  for (const RowResult& row : rows) {
    if (row.hasOutput()) {
      outputs += cardOf(row);
    } else {
      (row.status == Status::Failed ? failed : pending) += noteOf(row);
    }
  }
  const auto section = [](const char* heading, const std::string& cards) {
    return cards.empty() ? "" : filled("gallery_section.html", {{"heading", heading}, {"cards", cards}});
  };
  const auto tally = [&](Status status, const char* tone) {
    return Tally{countOf(rows, status), nameOf(status), tone};
  };
  return htmlOf({.title = title,
                 .subtitle = fmt::format("{} row{}", rows.size(), rows.size() == 1 ? "" : "s"),
                 .tallies = {tally(Status::Rendered, "good"), tally(Status::Unchanged, ""),
                             tally(Status::Pending, "warn"), tally(Status::Failed, "bad")},
                 .body = section("Failed", failed) + section("Outputs", outputs) + section("Left out", pending),
                 .style = resource("assets/report/gallery.css"),
                 .script = resource("assets/report/gallery.js")});
}

}  // namespace depthline
