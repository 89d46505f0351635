#include "gl/context.hpp"

#include <glad/gl.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace depthline::gl {
namespace {

constexpr const char* softwareAdvice =
    "To render without a GPU, install Mesa: apt install libegl-mesa0 libgl1-mesa-dri";
constexpr const char* hardwareAdvice =
    "Install the GPU's EGL driver. NVIDIA in Docker needs \"graphics\" in NVIDIA_DRIVER_CAPABILITIES, and glvnd's "
    "10_nvidia.json";

template <class Function>
Function extension(const char* name) {
  return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool has(const char* extensions, std::string_view name) {
  return extensions != nullptr && std::ranges::count(split(extensions, ' '), name) != 0;
}

GLint64 limit(GLenum name) {
  GLint64 value = 0;
  glGetInteger64v(name, &value);
  return value;
}

bool hasRoomyBuffers() {
  // OpenGL 4.3 promises less than a tile needs, and a shader would lose the rest in silence.
  return limit(GL_MAX_SHADER_STORAGE_BLOCK_SIZE) >= 128 << 20 && limit(GL_MAX_TEXTURE_BUFFER_SIZE) >= 32 << 20;
}

}  // namespace

struct Context::Candidate {
  EGLenum platform;
  void* native;
  Device device;
};

std::vector<Context::Candidate> Context::candidates() {
  std::vector<Candidate> found;
  const char* client = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
  if (has(client, "EGL_EXT_platform_device")) {
    std::array<EGLDeviceEXT, 64> devices{};
    EGLint count = 0;
    extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(devices.size(), devices.data(), &count);
    for (int i = 0; i < count; ++i) {
      const auto query = extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
      const bool software = has(query(devices[i], EGL_EXTENSIONS), "EGL_MESA_device_software");
      found.push_back({EGL_PLATFORM_DEVICE_EXT, devices[i], {i, software}});
    }
  }
  if (has(client, "EGL_MESA_platform_surfaceless")) {
    found.push_back({EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, {static_cast<int>(found.size()), true}});
  }
  return found;
}

void Context::Release::operator()(void* context) const {
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display, context);
}

bool Context::makeCurrent() {
  const std::array<EGLint, 7> wanted{
      EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  EGLDisplay display = display_.get();
  eglBindAPI(EGL_OPENGL_API);
  context_ = {eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data()), Release{display}};
  if (!context_ || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_.get()) == EGL_FALSE) return false;
  // It starts on, and some GPUs then stir the last bit of a flat colour.
  extension<PFNGLDISABLEPROC>("glDisable")(GL_DITHER);
  return true;
}

Context Context::sibling() const {
  Context other;
  other.display_ = display_;
  other.device_ = device_;
  if (!other.makeCurrent()) throw MachineError("{} refused a second context", device_.renderer);
  return other;
}

Context::Context(const Candidate& candidate)
    : display_(eglGetPlatformDisplay(candidate.platform, candidate.native, nullptr), eglTerminate),
      device_(candidate.device) {
  if (!display_ || eglInitialize(display_.get(), nullptr, nullptr) == EGL_FALSE) {
    device_.fault = "EGL does not start";
  } else if (!makeCurrent() || gladLoadGL(eglGetProcAddress) == 0) {
    device_.fault = "no OpenGL 4.3";
  } else if (!hasRoomyBuffers()) {
    device_.fault = "its limits on the size of buffers are too low";
  }
  if (!device_.fault.empty()) return;
  device_.renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  device_.version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  // Mesa falls back to software on a hardware device that it has no driver for.
  device_.software = device_.renderer.starts_with("llvmpipe");
}

Context::Context(std::string_view choice) {
  const auto index = parseNumber<int>(choice);
  if (!index && choice != "auto" && choice != "cpu" && choice != "gpu") {
    throw InputError("--device: found \"{}\"; expected auto, cpu, gpu or an index from `depthline devices`", choice);
  }
  auto all = candidates();
  if (index && !all.empty() && static_cast<size_t>(*index) >= all.size()) {
    throw InputError("--device: found {}; the devices are 0 to {}", *index, all.size() - 1);
  }
  const auto suits = [&](const Device& device) {
    return index ? device.index == *index : choice != (device.software ? "gpu" : "cpu");
  };
  std::ranges::stable_sort(all, {}, [](const Candidate& candidate) { return candidate.device.software; });
  std::string faults;
  for (const Candidate& candidate : all) {
    if (!suits(candidate.device)) continue;
    Context context(candidate);
    const Device& device = context.device();
    if (device.fault.empty() && suits(device)) {
      *this = std::move(context);
      return;
    }
    faults += fmt::format(" (device {}: {})", device.index, device.fault.empty() ? device.renderer : device.fault);
  }
  throw MachineError("no usable EGL device for --device {}{}. {}", choice, faults,
                     choice == "gpu" ? hardwareAdvice : softwareAdvice);
}

std::vector<Device> Context::devices() {
  std::vector<Device> devices;
  for (const Candidate& candidate : candidates()) devices.push_back(Context(candidate).device());
  if (devices.empty()) throw MachineError("no EGL driver. {}", softwareAdvice);
  return devices;
}

void checkErrors() {
  const GLenum error = glGetError();
  if (error == GL_OUT_OF_MEMORY) throw MachineError("the renderer ran out of memory; try a smaller output.tile");
  if (error != GL_NO_ERROR) throw MachineError("the OpenGL driver reported error {:#x}", error);
}

}  // namespace depthline::gl
