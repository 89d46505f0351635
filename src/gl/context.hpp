#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace depthline::gl {

struct Device {
  int index = 0;
  bool software = false;
  std::string renderer;  ///< Empty if the device is not usable
  std::string version;
  std::string fault;  ///< Why it is not usable
};

/// A headless OpenGL 4.3 context, current on the thread that made it. It must outlive every GL object.
class Context {
 public:
  /// `choice` is auto, cpu, gpu or an index. Auto takes the first that works, hardware before software.
  explicit Context(std::string_view choice);

  /// Another on the same device, for the calling thread. The two share no objects.
  Context sibling() const;

  const Device& device() const { return device_; }

  /// Tries every device. No context may be current.
  static std::vector<Device> devices();

 private:
  struct Candidate;
  struct Release {
    void* display;
    void operator()(void* context) const;
  };

  Context() = default;
  explicit Context(const Candidate& candidate);
  bool makeCurrent();
  static std::vector<Candidate> candidates();

  std::shared_ptr<void> display_;
  std::unique_ptr<void, Release> context_;
  Device device_;
};

/// Throws if a call since the last check has failed.
void checkErrors();

}  // namespace depthline::gl
