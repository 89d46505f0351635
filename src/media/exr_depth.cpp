#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>

#include <Iex.h>

#include "core/error.hpp"
#include "core/regular_file.hpp"
#include "core/text.hpp"
#include "media/depth_frame.hpp"

namespace depthline {
namespace {

/// Higher for a likelier name; 0 for one that is not depth. Normals and positions have a Z too, beside their X.
int likelihoodOf(const std::string& name, const Imf::ChannelList& channels) {
  const std::string lower = lowerCase(name);
  if (lower == "z") return 3;
  if (lower.ends_with(".z") && channels.findChannel(name.substr(0, name.size() - 1) + "X") == nullptr) return 2;
  const bool alone = ++channels.begin() == channels.end();
  return alone || lower.find("depth") != std::string::npos ? 1 : 0;
}

ivec2 sizeOf(const Imath::Box2i& box) {
  checkDepthSize(int64_t{box.max.x} - box.min.x + 1, int64_t{box.max.y} - box.min.y + 1);
  return {box.size().x + 1, box.size().y + 1};
}

DepthMap readChannel(Imf::InputPart part, const std::string& channel) {
  const Imath::Box2i data = part.header().dataWindow();
  const Imath::Box2i display = part.header().displayWindow();
  const ivec2 storedSize = sizeOf(data);
  std::vector<float> stored(static_cast<size_t>(storedSize.x) * storedSize.y);
  Imf::FrameBuffer buffer;
  buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, stored.data(), data));
  part.setFrameBuffer(buffer);
  part.readPixels(data.min.y, data.max.y);

  const ivec2 size = sizeOf(display);
  DepthMap map{size, std::vector<float>(static_cast<size_t>(size.x) * size.y), part.header().pixelAspectRatio()};
  for (int y = std::max(data.min.y, display.min.y); y <= std::min(data.max.y, display.max.y); ++y) {
    for (int x = std::max(data.min.x, display.min.x); x <= std::min(data.max.x, display.max.x); ++x) {
      map.values[(y - display.min.y) * size.x + (x - display.min.x)] =
          stored[(y - data.min.y) * storedSize.x + (x - data.min.x)];
    }
  }
  return map;
}

}  // namespace

DepthFrame readExrDepth(const Path& path) {
  // OpenEXR would wait on a pipe for ever.
  withContext("cannot read depth from " + path.string(), [&] { regularFileSize(path); });
  try {
    Imf::MultiPartInputFile file(path.c_str());
    std::vector<std::string> names;
    std::string bestName;
    int bestPart = 0;
    int best = 0;
    for (int part = 0; part < file.parts(); ++part) {
      const Imf::ChannelList& channels = file.header(part).channels();
      for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        names.emplace_back(channel.name());
        if (const int likelihood = likelihoodOf(names.back(), channels); likelihood > best) {
          std::tie(best, bestPart, bestName) = std::tie(likelihood, part, names.back());
        }
      }
    }
    if (best == 0) throw InputError("{} has no Z channel, only {}", path.string(), listed(names));
    return {.map = readChannel({file, bestPart}, bestName), .distances = true, .deep = true};
  } catch (const Iex::BaseExc& error) {
    throw InputError("cannot read depth from {}: {}", path.string(), error.what());
  }
}

}  // namespace depthline
