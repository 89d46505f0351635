#include "core/error.hpp"
#include "core/resources.hpp"
#include "scene/animation_table.hpp"
#include "scene/json.hpp"
#include "scene/manual.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

Json typed(const Json& type) { return {{"type", type}}; }

Json bounded(Json schema, const Parameter& parameter, const char* least, const char* most) {
  if (parameter.least > declare::unbounded.least) schema[least] = plainNumber(parameter.least);
  if (parameter.most < declare::unbounded.most) schema[most] = plainNumber(parameter.most);
  return schema;
}

Json numberIn(const Parameter& parameter, const char* type = "number") {
  return bounded(typed(type), parameter, "minimum", "maximum");
}

Json anyOf(std::initializer_list<Json> forms) { return {{"anyOf", Json::array_t(forms)}}; }

class Schema {
 public:
  Json whole() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "depthline scene"}};
    schema.update(ofGroup(sceneTable(), false));
    schema["properties"]["extends"]["examples"] = resourcesIn("configs");
    schema["definitions"] = definitions_;
    return schema;
  }

 private:
  Json of(const Parameter& parameter) {
    Json schema = ofStill(parameter);
    if (parameter.lone) schema = anyOf({schema, schema["items"]});
    return parameter.moves ? anyOf({schema, animation()}) : schema;
  }

  Json ofStill(const Parameter& parameter) {
    switch (parameter.kind) {
      case Kind::Flag:
        return typed("boolean");
      case Kind::Integer:
        return numberIn(parameter, "integer");
      case Kind::Number:
        return numberIn(parameter);
      case Kind::Vector:
        return {{"type", "array"},
                {"items", numberIn(parameter)},
                {"minItems", parameter.components},
                {"maxItems", parameter.components}};
      case Kind::Color:
        return {{"type", "string"}, {"format", "color-hex"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
      case Kind::Text:
      case Kind::Rate:
        return typed(Json::array({"string", "number"}));
      case Kind::File:
        return typed("string");
      case Kind::Choice:
        return {{"enum", parameter.choices}};
      case Kind::Group:
        return shared(ofGroup(parameter, false));
      case Kind::List:
        return bounded({{"type", "array"}, {"items", of(parameter.members[0])}}, parameter, "minItems", "maxItems");
      case Kind::Tuple:
        return bounded({{"type", "array"}, {"items", ofEach(parameter)}}, parameter, "minItems", "maxItems");
      case Kind::Map:
        return {{"type", "object"}, {"additionalProperties", of(parameter.members[0])}};
      default:
        return {{"anyOf", ofEach(parameter)}};
    }
  }

  Json ofEach(const Parameter& parameter) {
    Json each = Json::array();
    for (const Parameter& member : parameter.members) {
      each.push_back(parameter.kind == Kind::Variant ? shared(ofGroup(member, true)) : of(member));
    }
    return each;
  }

  Json ofGroup(const Parameter& group, bool withType) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    if (withType) {
      schema["properties"]["type"] = {{"const", group.key}, {"description", group.help}};
      schema["required"].push_back("type");
    }
    for (const Parameter& member : group.members) {
      // Draft 7 ignores what stands beside a reference.
      Json property = of(member);
      if (property.contains("$ref")) property = anyOf({property});
      property["description"] = member.help;
      if (!member.fallback.empty()) property["default"] = Json::parse(member.fallback);
      schema["properties"][member.key] = property;
      if (member.required) schema["required"].push_back(member.key);
    }
    return schema;
  }

  /// One definition serves all parameters, so it takes any kind of value. The program checks those.
  Json animation() {
    if (animation_.empty()) {
      using namespace declare;
      const Parameter value = either(
          "", "", "",
          {number("", "", unbounded, ""), color("", "", ""), list("", "", {2, 4}, "", number("", "", unbounded, ""))});
      animation_ = shared(of(either("", "", "", animationTable(value))));
    }
    return animation_;
  }

  Json shared(const Json& schema) {
    const auto [entry, fresh] = names_.try_emplace(schema.dump(), fmt::format("d{}", names_.size()));
    if (fresh) definitions_[entry->second] = schema;
    return {{"$ref", "#/definitions/" + entry->second}};
  }

  Json definitions_ = Json::object();
  Json animation_ = Json::object();
  std::map<std::string, std::string> names_;  ///< Of definitions, by their text
};

}  // namespace

std::string sceneSchema() { return Schema().whole().dump(); }

}  // namespace depthline
