#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "gl/context.hpp"
#include "media/output.hpp"

namespace depthline {

void devicesCommand(const Console& console) {
  for (const gl::Device& device : gl::Context::devices()) {
    const char* kind = device.software ? "cpu" : "gpu";
    const bool usable = device.fault.empty();
    console.answer(
        "device",
        {{"index", device.index},
         {"kind", kind},
         {"usable", usable},
         {"renderer", device.renderer},
         {"version", device.version},
         {"fault", device.fault}},
        fmt::format("{}  {}  {}", device.index, kind,
                    usable ? device.renderer + ", OpenGL " + device.version : "not usable: " + device.fault));
  }
  const std::vector<std::string> encoders = usableEncoders();
  console.answer("encoders", {{"names", encoders}}, "Encoders: " + listed(encoders));
}

}  // namespace depthline
