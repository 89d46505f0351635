#pragma once

#include "gl/context.hpp"
#include "render/deformer.hpp"
#include "render/packer.hpp"
#include "render/post_chain.hpp"

namespace depthline {

/// Turns shots into pictures. It keeps its shaders and buffers from one scene to the next, but nothing that shows.
class Renderer {
 public:
  /// `device` is auto, cpu, gpu or an index. A thread can have one renderer at a time.
  explicit Renderer(std::string_view device) : context_(device) {}
  explicit Renderer(gl::Context context) : context_(std::move(context)) {}
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  const gl::Context& context() const { return context_; }
  const gl::Device& device() const { return context_.device(); }

  /// From now on, `stages` is told where the time goes. On a GPU that keeps the stages from overlapping.
  void timeWith(Stages& stages) { programs_.stages = &stages; }

  /// Starts a film. The scene must last until its last frame is drawn.
  void start(const Scene& scene, Shots shots, PixelFormat format);

  /// Starts a frame. Frames may come in any order.
  void begin(double time);

  const Shot& shot() const { return shot_; }

  /// How many rows of the frame are drawn at once.
  int bandHeight() const { return tile_.y; }

  /// Replaces `picture` with rows of the frame, from `top`, which is a multiple of `bandHeight`.
  void draw(int top, int rows, Picture& picture);

  /// The frame's curve points (see render/curves.hpp), and how many there are to a line.
  std::pair<std::vector<vec4>, int> trace(bool occlusion);

 private:
  Look& lookNamed(const std::string& name);

  gl::Context context_;
  gl::Programs programs_;
  SceneFiles files_;
  Deformer deformer_{programs_, files_};
  std::map<std::string, std::unique_ptr<Look>> looks_;
  PostChain post_{programs_, files_};
  Packer packer_;

  Shots shots_;
  Shot shot_;
  PixelFormat format_ = PixelFormat::Rgb8;
  ivec2 tile_{0};
};

}  // namespace depthline
