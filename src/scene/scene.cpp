#include "scene/scene.hpp"

#include <set>
#include <span>

#include "core/error.hpp"
#include "core/json_reason.hpp"
#include "core/regular_file.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "scene/json.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

constexpr int deepestNesting = 32;
constexpr size_t longestChain = 32;
constexpr size_t mostMebibytes = 16;

Json parse(std::string_view text) {
  std::vector<std::set<std::string>> keys;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > deepestNesting) throw InputError("nested more than {} deep", deepestNesting);
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second) {
      throw InputError("the key {} is in one object twice; keep one", parsed.dump());
    }
    return true;
  };
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw InputError("saved as UTF-16; save it as UTF-8");
  try {
    return Json::parse(text, watch, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    const bool comma = message.find("unexpected '}'; expected string literal") != std::string_view::npos ||
                       message.find("unexpected ']'; expected '['") != std::string_view::npos;
    throw InputError("{}{}", jsonReason(error), comma ? ". Is there a comma after the last item?" : "");
  }
}

/// `true`, or a path alone, is short for an object. This writes it out, so that keys can be added to it.
void expand(const Parameter& parameter, Json& value) {
  const Parameter* group = parameter.kind == Kind::Either ? formOf(parameter, Json::object()) : nullptr;
  if (group == nullptr || group->kind != Kind::Group) return;
  if (value.is_boolean()) value = Json::object();
  if (value.is_string() && group->member("path") != nullptr) value = Json{{"path", value}};
}

/// Objects merge if they are of one type. Everything else is replaced.
void merge(const Parameter& parameter, Json& base, const Json& layer) {
  if (layer.is_object()) expand(parameter, base);
  const Parameter* form = formOf(parameter, base);
  const bool sameType = !layer.contains("type") || formOf(parameter, layer) == form;
  if (form == nullptr || (form->kind != Kind::Group && form->kind != Kind::Map) || !layer.is_object() || !sameType) {
    base = layer;
    return;
  }
  for (const auto& entry : layer.items()) {
    const Parameter* member = form->kind == Kind::Map ? form->members.data() : form->member(entry.key());
    merge(member != nullptr ? *member : Parameter{Kind::Text}, base[entry.key()], entry.value());
  }
}

Json fromWords(const Parameter& parameter, const std::string& words) {
  if (parameter.kind == Kind::Text || parameter.kind == Kind::File) return words;
  for (const std::string& spelling : {words, "[" + words + "]"}) {
    if (!trimmed(words).empty() && Json::accept(spelling)) return parse(spelling);
  }
  return words;
}

bool isGroupOrList(const Parameter& parameter) {
  if (parameter.kind == Kind::List) return parameter.lone && parameter.members[0].kind == Kind::Group;
  return parameter.kind == Kind::Either && parameter.members[0].kind == Kind::Group &&
         parameter.members.back().kind == Kind::List;
}

void assign(const Parameter& parameter, Json& value, std::span<const std::string_view> path, const std::string& where,
            const std::string& words) {
  if (path.empty()) return merge(parameter, value, fromWords(parameter, words));
  if (value.is_null()) value = Json::parse(parameter.fallback.empty() ? "{}" : parameter.fallback);
  expand(parameter, value);
  const std::string key(path[0]);
  const std::string name = where.empty() ? key : where + "." + key;
  if (isGroupOrList(parameter)) {
    // An index reaches into one object as into a list of one, and a key into the first of a list.
    const auto index = parseNumber<size_t>(key);
    if (index && value.is_object()) value = Json::array({value});
    if (!index && value.is_array()) return assign(parameter.members[0], value[0], path, where, words);
  }
  const Parameter* form = formOf(parameter, value);
  if (form != nullptr && form->kind == Kind::Map) {
    // Names such as blendShapes.JawOpen have dots of their own.
    const std::string whole(path.front().begin(), path.back().end());
    return assign(form->members[0], value[whole], {}, name, words);
  }
  if (form != nullptr && form->kind == Kind::Group) {
    if (form->member(key) == nullptr) refuseKey(*form, key, where);
    return assign(*form->member(key), value[key], path.subspan(1), name, words);
  }
  if (form == nullptr || !value.is_array())
    throw InputError("{} has no keys; it is {}", where, parameter.expectation());
  const auto index = parseNumber<size_t>(key);
  if (!index || *index > value.size()) {
    throw InputError("{}: {} is a list of {}; expected an index from 0", name, where, value.size());
  }
  assign(form->kind == Kind::List ? form->members[0] : Parameter{Kind::Number}, value[*index], path.subspan(1), name,
         words);
}

/// Builds a scene layer by layer. The whole is checked after each, so an error is the newest layer's.
class Layers {
 public:
  Layers() { check({}); }

  void addFile(const Path& path) {
    const auto same = [&](const Path& earlier) { return std::filesystem::equivalent(earlier, path); };
    const std::string text = readFile(path, mostMebibytes);
    if (std::ranges::any_of(scene_.files, same)) throw InputError("{} extends itself in a loop", path.string());
    if (scene_.files.size() == longestChain) throw InputError("more than {} scenes extend each other", longestChain);
    scene_.files.push_back(path);
    withContext(path.string(), [&] { addText(text, path.parent_path()); });
  }

  void addBase(const std::string& name, const Path& folder) {
    const auto presets = resourcesIn("configs");
    if (std::ranges::count(presets, name) != 0) return addText(resource("configs/" + name + ".json"), {});
    if (std::error_code error; !std::filesystem::exists(folder / name, error)) {
      throw InputError(R"(extends: "{}" is neither a file nor a preset; the presets are {})", name, listed(presets));
    }
    addFile(folder / name);
  }

  void addOverride(const Override& change) {
    withContext(change.origin, [&] {
      if (change.key == "extends") return addBase(change.value, change.folder);
      const auto path = split(change.key, '.');
      assign(sceneTable(), document_, path, "", change.value);
      checkMember(std::string(path[0]), change.folder);
    });
  }

  Scene finish() {
    const std::string look = scene_["look"].text;
    if ((look == "model" || look == "surface") && document_["post"].is_null()) {
      // The default passes suit thin lines, and would burn out a solid surface.
      document_["post"] = look == "model" ? Json::array() : Json::parse(R"([{"type": "vignette"}])");
      check({});
    }
    return std::move(scene_);
  }

 private:
  void addText(std::string_view text, const Path& folder) {
    Json layer = parse(text);
    if (layer.contains("extends") && layer["extends"].is_string()) {
      addBase(layer["extends"], folder);
      layer.erase("extends");
    }
    merge(sceneTable(), document_, layer);
    check(folder);
  }

  void check(const Path& folder) { scene_.settings = readSetting(sceneTable(), document_, "", folder); }

  /// The same result as `check`, when only one key of the top level has changed.
  void checkMember(const std::string& key, const Path& folder) {
    if (document_[key].is_null()) return check(folder);
    Setting& member = *std::ranges::find(scene_.settings.items, key, &Setting::key);
    member = readSetting(*sceneTable().member(key), document_[key], key, folder);
    member.key = key;
  }

  Json document_ = Json::object();
  Scene scene_;
};

void addPaths(const Setting& setting, std::vector<Path>& paths) {
  if (setting.is(Kind::File) && !setting.parameter->written) paths.emplace_back(setting.text);
  for (const Setting& item : setting.items) addPaths(item, paths);
}

}  // namespace

std::vector<Path> Scene::inputs() const {
  std::vector<Path> paths = files;
  addPaths(settings, paths);
  return paths;
}

std::string Scene::json() const { return toJson(settings).dump(2, ' ', false, Json::error_handler_t::replace); }

Scene loadScene(const std::optional<Path>& file, const std::vector<Override>& overrides) {
  return BaseScene(file, overrides).scene();
}

struct BaseScene::State {
  Layers layers;
  Scene scene;
};

BaseScene::BaseScene(const std::optional<Path>& file, const std::vector<Override>& overrides) {
  const auto state = std::make_shared<State>();
  if (file) state->layers.addFile(*file);
  for (const Override& change : overrides) state->layers.addOverride(change);
  state->scene = Layers(state->layers).finish();
  state_ = state;
}

const Scene& BaseScene::scene() const { return state_->scene; }

Scene BaseScene::with(const std::vector<Override>& overrides) const {
  Layers layers = state_->layers;
  for (const Override& change : overrides) layers.addOverride(change);
  return layers.finish();
}

}  // namespace depthline
