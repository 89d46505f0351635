find_package(nlohmann_json REQUIRED)
add_layer(scene PUBLIC core PRIVATE nlohmann_json::nlohmann_json)
