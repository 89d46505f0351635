#include "batch/record.hpp"

#include <nlohmann/json.hpp>

#include "jobs/digest.hpp"

namespace depthline {

// NOLINTNEXTLINE(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, inputs, files, poster, renderer, driver, width, height, frames, duration,
                                   notices)

Path recordPathOf(const Path& name) { return Path(".depthline/records") / (digestOf(name.native()) + ".json"); }

std::string textOf(const Record& record) {
  return nlohmann::json(record).dump(1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<Record> parseRecord(std::string_view text) {
  try {
    Record record = nlohmann::json::parse(text);
    return record.files.empty() ? std::nullopt : std::optional(std::move(record));
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace depthline
