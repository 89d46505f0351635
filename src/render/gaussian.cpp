#include "render/gaussian.hpp"

namespace depthline {

void Gaussian::run(gl::Programs& programs, const Job& job) {
  const ivec2 from = job.source.size();
  const vec2 scale = vec2(from) / vec2(job.result.size());
  halfway_.allocate(job.result.format(), {job.result.size().x, from.y});

  const auto sweep = [&](gl::Program& program, int axis, const gl::Texture& source, const ivec4& valid,
                         const gl::Texture& result, const ivec4& region) {
    const ivec2 direction(1 - axis, axis);
    program.set("source", source);
    program.set("valid", valid);
    program.set("axis", direction);
    program.set("region", region);
    program.set("scale", scale[axis]);
    program.set("sigma", job.sigma[axis]);
    result.bindImage(0);
    program.dispatch(piecesIn(ivec2(region.z - region.x, region.w - region.y), 1 + 3 * direction));
  };

  const ivec4 region = job.region.corners();
  const float reach = 3.4F * job.sigma.y + 1;
  const ivec4 rows(region.x, std::max(0.F, region.y * scale.y - reach), region.z,
                   std::min<float>(from.y, region.w * scale.y + reach));
  gl::Program& plain = programs[{{"filter/gaussian.comp"}}];
  gl::Program& first = job.shape.empty() ? plain : programs[{{job.shape, "filter/gaussian.comp"}}];
  if (job.setShape) job.setShape(first);
  sweep(first, 0, job.source, {0, 0, from}, halfway_, rows);
  sweep(plain, 1, halfway_, rows, job.result, region);
}

}  // namespace depthline
