#include "media/libav.hpp"

#include <array>
#include <mutex>

#include "core/error.hpp"
#include "core/text.hpp"

namespace depthline::libav {
namespace {

/// libav has one log callback for the process and passes it nothing of ours.
thread_local std::string threadLog;

void keepLog(void* /*source*/, int level, const char* format, va_list arguments) {
  constexpr size_t longestLog = 400;
  if ((level & 0xff) > AV_LOG_WARNING || threadLog.size() > longestLog) return;
  std::array<char, longestLog> line{};
  vsnprintf(line.data(), line.size(), format, arguments);
  if (!threadLog.empty()) threadLog += "; ";
  threadLog += trimmed(line.data());
}

}  // namespace

void resetLog() {
  static std::once_flag once;
  std::call_once(once, av_log_set_callback, keepLog);
  threadLog.clear();
}

std::string logged() { return threadLog; }

std::string describe(int status) {
  std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
  av_strerror(status, text.data(), text.size());
  return threadLog.empty() ? text.data() : fmt::format("{} ({})", text.data(), threadLog);
}

void check(int status, std::string_view failure) {
  if (status < 0) throw MachineError("{}: {}", failure, describe(status));
}

std::string fileUrl(const Path& path) { return "file:" + path.string(); }

int openFile(File& file, const Path& path, int flags) {
  AVIOContext* opened = nullptr;
  const int status = avio_open(&opened, fileUrl(path).c_str(), flags);
  file.reset(opened);
  return status;
}

}  // namespace depthline::libav
