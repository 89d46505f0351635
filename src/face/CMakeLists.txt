find_package(nlohmann_json REQUIRED)
add_layer(face PUBLIC model speech PRIVATE nlohmann_json::nlohmann_json)
