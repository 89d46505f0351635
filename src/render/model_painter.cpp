#include "render/model_painter.hpp"

#include <glm/gtc/color_space.hpp>

#include "core/error.hpp"
#include "model/measure.hpp"
#include "render/noise.hpp"
#include "render/uniforms.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

enum class Shading { Unlit, Lambert, Phong };

vec3 linearOf(const Setting& color, const Moment& moment) {
  return glm::convertSRGBToLinear(vec3(color.vector(moment)));
}

vec3 unitOr(vec3 vector, vec3 fallback) { return glm::length(vector) > 0 ? glm::normalize(vector) : fallback; }

bool changes(const Setting& transition, const Part& part) {
  return transition && (!transition["material"] || transition["material"].text == part.surface->material.name);
}

vec4 sweepOf(const Shot& shot, int model) {
  const Setting& transition = modelsOf(*shot.scene)[model]["transition"];
  if (!transition) return vec4(0);
  const vec3 direction = unitOr(transition["direction"].vector(shot.moment), {0, 1, 0});
  float first = infinity;
  float last = -infinity;
  for (const Part& part : shot.pose) {
    if (part.model != model || !changes(transition, part)) continue;
    const vec4 along = vec4(direction, 0) * part.toModel;
    for (const uint32_t vertex : part.surface->indices) {
      const float distance = glm::dot(along, vec4(part.positions()[vertex], 1));
      first = std::min(first, distance);
      last = std::max(last, distance);
    }
  }
  return vec4(direction, -first) / (last > first ? last - first : 1);
}

int directLights(const Setting& lights) {
  return static_cast<int>(
      std::ranges::count_if(lights.items, [](const Setting& light) { return light.text != "ambient"; }));
}

void bindLights(gl::Program& program, const Shot& shot) {
  vec3 ambient(0);
  int count = 0;
  for (const Setting& light : shot["lights"].items) {
    const vec3 color = linearOf(light["color"], shot.moment) * light["intensity"].vector(shot.moment).x;
    if (light.text == "ambient") {
      ambient += color;
      continue;
    }
    const bool point = light.text == "point";
    const vec4 place = point ? vec4(vec3(light["position"].vector(shot.moment)), 1)
                             : vec4(unitOr(light["direction"].vector(shot.moment), {0, 0, 1}), 0);
    const std::string name = fmt::format("modelLights[{}].", count++);
    program.set(name + "color", color);
    program.set(name + "place", light["space"].text == "world" ? shot.lens.view() * place : place);
    program.set(name + "fade", point && light["range"] ? std::pow(light["range"].number(shot.moment), -2) : 0);
  }
  program.set("modelView.ambient", ambient);
}

}  // namespace

/// What decides a part's shader.
struct ModelPainter::Style {
  const Setting& model;
  const Part& part;
  bool rimOnly;

  const Setting& material() const { return model["material"]; }
  bool sweeps() const { return changes(model["transition"], part); }
  bool replaced() const {
    return material()["color"] || material()["texture"] || material()["shader"] ||
           (sweeps() && model["transition"]["from"]);
  }
  /// A texture that nothing shows is not decoded.
  bool ownTexture() const {
    const Material& own = part.surface->material;
    return own.texture && (own.cutoff || !(rimOnly || replaced()));
  }
  Shading shading() const {
    if (material()["shading"]) return static_cast<Shading>(material()["shading"].integer());
    return material()["shader"] ? Shading::Unlit : Shading::Phong;
  }
};

void ModelPainter::start() {
  mesh_.start();
  textures_ = {};
}

void ModelPainter::update(const Shot& shot) {
  mesh_.update(shot);
  sweeps_.clear();
  for (int model = 0; model < std::ssize(modelsOf(*shot.scene)); ++model) sweeps_.push_back(sweepOf(shot, model));
}

void ModelPainter::paint(const Shot& shot, const Canvas& canvas) {
  for (const ModelMesh::Run& run : mesh_.runs()) paint(shot, canvas, run, false);
}

void ModelPainter::paintRimLight(const Shot& shot, const Canvas& canvas, int model) {
  for (const ModelMesh::Run& run : mesh_.runs()) {
    if (run.part->model == model) paint(shot, canvas, run, true);
  }
}

gl::Recipe ModelPainter::recipeOf(const Shot& shot, const Style& style) {
  gl::Recipe recipe{{"model/mesh.vert"}, {{"MODEL_LIGHTS", std::to_string(directLights(shot["lights"]))}}};
  const auto define = [&](const char* name, bool wanted) {
    if (wanted) recipe.defines[name];
  };
  const Material& own = style.part.surface->material;
  define("MODEL_CUTOUT", own.cutoff.has_value());
  define("MODEL_TWO_SIDED", own.doubleSided);
  define("MODEL_OWN_TEXTURE", style.ownTexture());
  define("MODEL_VERTEX_COLORS", !style.part.surface->colors.empty());
  define("MODEL_RIM_ONLY", style.rimOnly);
  if (!style.rimOnly) {
    const Setting& material = style.material();
    define("MODEL_REPLACED", style.replaced());
    define("MODEL_TEXTURE", bool(material["texture"]));
    define("MODEL_LIT", style.shading() != Shading::Unlit);
    define("MODEL_PHONG", style.shading() == Shading::Phong);
    define("MODEL_REFLECTION", material["reflection"].number(shot.moment) > 0);
    define("MODEL_RIM", bool(style.model["rim"]));
    if (style.sweeps()) {
      const Setting& transition = style.model["transition"];
      define("MODEL_TRANSITION", true);
      define("MODEL_FROM", bool(transition["from"]));
      define("MODEL_FROM_TEXTURE", transition["from"].is(Kind::File));
      define("MODEL_TO_TEXTURE", transition["to"].is(Kind::File));
    }
    if (const Setting& shader = material["shader"]) {
      if (!files_.mentions(shader, "gl_FragColor")) throw InputError("{} must set gl_FragColor", shader["path"].text);
      define("MODEL_SHADER", true);
      recipe.files.insert(recipe.files.end(), {"user/webgl.glsl", "user/material.glsl"});
      files_.addShader(recipe, shader);
    }
  }
  recipe.files.emplace_back("model/shade.frag");
  return recipe;
}

void ModelPainter::bindPaint(gl::Program& program, const std::string& name, const Setting& paint,
                             const Moment& moment) {
  if (paint.is(Kind::File)) program.set(name + "Texture", files_.image(paint.text));
  if (paint.is(Kind::Color)) program.set(name + "Color", linearOf(paint, moment));
}

void ModelPainter::bindModel(gl::Program& program, const Shot& shot, const Style& style) {
  const Moment& moment = shot.moment;
  const Setting& material = style.material();
  program.set("modelBaseColor", vec3(1));
  for (const char* key : {"color", "texture"}) bindPaint(program, "modelBase", material[key], moment);
  program.set("modelFinish.specular", linearOf(material["specular"], moment));
  program.set("modelFinish.shininess", material["shininess"].number(moment));
  program.set("modelFinish.reflection", material["reflection"].number(moment));
  setUniforms(program, "modelRim", style.model["rim"], moment);
  if (const Setting& transition = style.model["transition"]) {
    setUniforms(program, "modelSeam", transition, moment);
    program.set("modelSeam.sweep", sweeps_[style.part.model]);
    program.set("modelSeam.phase", std::fmod(transition["speed"].number() * moment.time, noisePeriod));
    program.set("modelSeed", shot["seed"].number());
    bindPaint(program, "modelFrom", transition["from"], moment);
    bindPaint(program, "modelTo", transition["to"], moment);
  }
  if (material["shader"]) {
    program.set("time", moment.time);
    files_.bindShader(program, material["shader"], moment, Origin::Bottom);
  }
}

void ModelPainter::paint(const Shot& shot, const Canvas& canvas, const ModelMesh::Run& run, bool rimOnly) {
  const Style style{modelsOf(*shot.scene)[run.part->model], *run.part, rimOnly};
  gl::Program& program = programs_[recipeOf(shot, style)];
  program.set("modelToClip", cropTo(canvas) * mesh_.projection());
  program.set("modelView.perspective", shot.lens.fov > 0 ? 1 : 0);
  program.set("modelPixelOrigin", ivec2(canvas.rect.origin.x, canvas.frame.y - canvas.rect.origin.y));
  program.set("resolution", canvas.frame);
  bindLights(program, shot);
  bindModel(program, shot, style);

  const Material& own = run.part->surface->material;
  program.set("modelOwn.color", own.color);
  program.set("modelOwn.cutoff", own.cutoff.value_or(0));
  // The crop turns the picture over, and so the winding too.
  program.set("modelOwn.anticlockwise", glm::determinant(mat3(run.part->transform)) < 0 ? 1 : 0);
  if (style.ownTexture()) program.set("modelOwnTexture", textures_[own.texture]);
  program.use();
  mesh_.draw(run);
}

}  // namespace depthline
