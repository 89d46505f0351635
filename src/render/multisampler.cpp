#include "render/multisampler.hpp"

namespace depthline {
namespace {

constexpr int samples = 4;
constexpr int cellSide = 1088;
constexpr int growthStep = 64;

}  // namespace

void Multisampler::reserve(ivec2 size, GLenum format) {
  glBindFramebuffer(GL_FRAMEBUFFER, sampled_.name());
  if (format == format_ && glm::max(size, size_) == size_) return;
  size_ = piecesIn(glm::max(size, size_), growthStep) * growthStep;
  format_ = format;
  const auto attach = [&](gl::Object& buffer, GLenum place, GLenum storage) {
    buffer = gl::Object(GL_RENDERBUFFER, "samples");
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, size_.x, size_.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer.name());
  };
  attach(color_, GL_COLOR_ATTACHMENT0, format);
  attach(depth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
}

void Multisampler::draw(const Canvas& canvas, const Rect& bounds, GLenum format,
                        const std::function<void(const Canvas&)>& paint) {
  result_.allocate(format, canvas.rect.size);
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, result_.name(), 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);

  for (const Rect& cell : tilesOf(bounds, ivec2(cellSide))) {
    const Rect wanted = cell.within(canvas.rect);
    if (wanted.empty()) continue;
    reserve(cell.size, format);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glViewport(0, 0, cell.size.x, cell.size.y);
    const Rect inCell{wanted.origin - cell.origin, wanted.size};
    {
      const Scissor scissor(inCell);
      paint({canvas.frame, cell});
    }
    const ivec4 from = inCell.corners();
    const ivec4 to = Rect{wanted.origin - canvas.rect.origin, wanted.size}.corners();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
    glBlitFramebuffer(from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
  glViewport(0, 0, canvas.rect.size.x, canvas.rect.size.y);
}

}  // namespace depthline
