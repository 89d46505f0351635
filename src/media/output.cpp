#include "media/output.hpp"

#include <algorithm>
#include <cassert>

#include "media/frame_pattern.hpp"

namespace depthline {
namespace {

struct FileFormat {
  std::string_view extension;
  bool video;
  PixelFormat colour;
  std::optional<PixelFormat> colourAndAlpha;
  PixelFormat depth;

  std::optional<PixelFormat> packing(Content content) const {
    if (content == Content::ColourAndAlpha) return colourAndAlpha;
    return content == Content::Depth ? depth : colour;
  }
};

constexpr FileFormat fileFormats[] = {
    {".mp4", true, PixelFormat::Nv12, std::nullopt, PixelFormat::Nv12},
    {".png", false, PixelFormat::Rgb8, PixelFormat::Rgba8, PixelFormat::Grey16},
};

std::string extensionsFor(Content content) {
  std::vector<std::string> extensions;
  for (const FileFormat& format : fileFormats) {
    if (format.packing(content)) extensions.emplace_back(format.extension);
  }
  return listed(extensions);
}

OutputKind kindOf(const FileFormat& format, const Path& path) {
  if (format.video) return OutputKind::Video;
  return findFramePattern(path) ? OutputKind::Sequence : OutputKind::Still;
}

void roundUpToEven(OutputPlan& plan, const Notify& notify) {
  if (plan.width % 2 == 0 && plan.height % 2 == 0) return;
  const std::string asked = fmt::format("{}x{}", plan.width, plan.height);
  plan.width += plan.width % 2;
  plan.height += plan.height % 2;
  notify(fmt::format("video needs an even size, so {} becomes {}x{}", asked, plan.width, plan.height));
}

}  // namespace

OutputPlan planOutput(const OutputRequest& request, const Notify& notify) {
  assert(request.width > 0 && request.height > 0);
  const std::string extension = extensionOf(request.path);
  const auto* format = std::ranges::find(fileFormats, std::string_view(extension), &FileFormat::extension);
  if (format == std::end(fileFormats)) {
    throw InputError("{}: the extension picks the format, and must be one of {}", request.path.string(),
                     extensionsFor(request.content));
  }
  const auto packing = format->packing(request.content);
  if (!packing) {
    throw InputError("{}: {} cannot hold transparency; {} would do", request.path.string(), extension,
                     extensionsFor(request.content));
  }
  OutputPlan plan{request, kindOf(*format, request.path), *packing};
  if (plan.format == PixelFormat::Nv12) roundUpToEven(plan, notify);
  return plan;
}

}  // namespace depthline
