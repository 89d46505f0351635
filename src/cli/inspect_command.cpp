#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "jobs/film.hpp"
#include "model/summary.hpp"

namespace depthline {
namespace {

Json jsonOf(const vec3& v) { return {v.x, v.y, v.z}; }
std::string wordsOf(const vec3& v) { return fmt::format("[{:.6g}, {:.6g}, {:.6g}]", v.x, v.y, v.z); }

void inspectModel(const Path& path, const Console& console) {
  const ModelSummary model = summarise(*loadModel(path));
  Json animations = Json::array();
  std::vector<std::string> names;
  for (const auto& animation : model.animations) {
    animations.push_back({{"name", animation.name}, {"duration", animation.duration}});
    names.push_back(fmt::format("{} \"{}\" ({:.3g} s)", names.size(), animation.name, animation.duration));
  }
  const auto all = [](const std::vector<std::string>& list) { return listed(list, list.size()); };
  console.answer("model",
                 {{"triangles", model.triangles},
                  {"vertices", model.vertices},
                  {"bounds", {jsonOf(model.lower), jsonOf(model.upper)}},
                  {"face", model.hasFace},
                  {"animations", animations},
                  {"morphs", model.morphs},
                  {"joints", model.joints},
                  {"materials", model.materials}},
                 fmt::format("Triangles:     {}\nVertices:      {}\nBounds:        {} to {}\nFace:          {}\n"
                             "Animations:    {}\nMorph targets: {}\nJoints:        {}\nMaterials:     {}",
                             model.triangles, model.vertices, wordsOf(model.lower), wordsOf(model.upper),
                             model.hasFace ? "found" : "none", all(names), all(model.morphs), all(model.joints),
                             all(model.materials)));
}

void inspectScene(const Scene& scene, Console& console) {
  const ivec2 size(scene["output"]["width"].integer(), scene["output"]["height"].integer());
  Assets assets;
  const Film film = blamingScene(scene, [&] { return Film(scene, size, assets, console.notifier()); });
  film.sound(console.notifier());
  const Lens lens = film.lensAt(0);
  Json resolved = Json::parse(scene.json());
  resolved["duration"] = film.duration();
  Json& models = resolved["model"];
  Json& camera = (models.is_array() ? models[0] : models)["camera"];
  Json fitted{
      {"position", jsonOf(lens.position)}, {"target", jsonOf(lens.target)}, {"near", lens.near}, {"far", lens.far}};
  fitted[lens.fov > 0 ? "fov" : "height"] = lens.fov > 0 ? lens.fov : lens.height;
  fitted.update(camera);
  if (!scene["depth"]["path"]) camera = fitted;
  console.answer("scene", {{"frames", film.frames()}, {"scene", resolved}}, resolved.dump(2));
}

}  // namespace

void inspectCommand(const SceneFlags& flags, Console& console) {
  if (flags.file && extensionOf(*flags.file) != ".json") return inspectModel(*flags.file, console);
  inspectScene(flags.load(), console);
}

}  // namespace depthline
