#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "scene/manual.hpp"

namespace depthline {

void schemaCommand(bool markdown, const Console& console) {
  console.answer("schema", {}, markdown ? referencePage() : sceneSchema());
}

}  // namespace depthline
