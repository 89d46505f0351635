find_package(nlohmann_json REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
# TinyGLTF must come before Draco, whose library exports another, incompatible tinygltf.
add_layer(model PUBLIC core
  PRIVATE nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer)
