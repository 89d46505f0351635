#pragma once

#include <string>

namespace depthline {

/// The parameter table as JSON Schema, draft 7.
std::string sceneSchema();

/// The parameter table as Markdown.
std::string referencePage();

}  // namespace depthline
