#include <set>

#include "core/error.hpp"
#include "scene/animation_table.hpp"
#include "scene/manual.hpp"
#include "scene/table.hpp"

namespace depthline {
namespace {

constexpr const char* introduction = R"(# Scene reference

Every key of a scene; [scenes.md](scenes.md) says how they are written. A key marked ~ may be [animated](#animated-values).
`depthline schema --markdown` prints this page.
)";

std::string shortForm(const Parameter& parameter) {
  switch (parameter.kind) {
    case Kind::Color:
      return parameter.moves ? "a colour ~" : "a colour";
    case Kind::File:
      return "a path";
    case Kind::Group:
    case Kind::Variant:
      return "an object";
    case Kind::List:
      return fmt::format("{}a list, each {}", parameter.lone ? "one, or " : "", shortForm(parameter.members[0]));
    case Kind::Map:
      return "names, each with " + shortForm(parameter.members[0]);
    case Kind::Either: {
      std::string forms;
      for (const Parameter& form : parameter.members) forms += (forms.empty() ? "" : "; or ") + shortForm(form);
      return forms;
    }
    default:
      Parameter still = parameter;
      still.moves = false;
      return still.expectation() + (parameter.moves ? " ~" : "");
  }
}

class Page {
 public:
  std::string text = introduction;

  /// The groups within it follow, under headings of `innerLevel` that start with `prefix`.
  void addSection(const std::string& heading, const std::string& help, const Parameter& group,
                  const std::string& prefix, const char* innerLevel = "###") {
    text += fmt::format("\n{}\n\n{}{}| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", heading, help,
                        help.empty() ? "" : "\n\n");
    for (const Parameter& member : group.members) {
      const std::string fallback =
          member.fallback.empty() || member.fallback == "{}" ? "" : "`" + member.fallback + "`";
      text += fmt::format("| `{}` | {} | {} | {} |\n", member.key, shortForm(member),
                          member.required ? "required" : fallback, member.help);
    }
    for (const Parameter& member : group.members) addWithin(member, innerLevel, prefix + member.key, member.help);
  }

 private:
  void addWithin(const Parameter& parameter, const char* level, const std::string& path, const std::string& help) {
    // A tuple's members have no keys to head a section with.
    if (parameter.kind == Kind::Tuple) return;
    if (parameter.kind == Kind::Group) {
      if (isNew(parameter)) addSection(fmt::format("{} `{}`", level, path), help, parameter, path + ".");
      return;
    }
    for (const Parameter& member : parameter.members) {
      if (parameter.kind != Kind::Variant) {
        addWithin(member, level, path, help);
      } else if (isNew(member)) {
        addSection(fmt::format("{} `{}` of type `{}`", level, path, member.key), member.help, member, path + ".");
      }
    }
  }

  /// Groups recur within layers and lists.
  bool isNew(const Parameter& group) {
    return seen_.insert(group.key + group.help + listed(group.memberKeys())).second;
  }

  std::set<std::string> seen_;
};

}  // namespace

std::string referencePage() {
  Page page;
  page.addSection("## The scene", "", sceneTable(), "", "##");
  page.text += "\n## Animated values\n\nA colour or a vector takes values of its own kind in place of the numbers.\n";
  for (const Parameter& way : animationTable(declare::number("", "", declare::unbounded, ""))) {
    page.addSection(fmt::format("### `{}`", way.members[0].key), way.help, way, "");
  }
  page.text.pop_back();
  return page.text;
}

}  // namespace depthline
