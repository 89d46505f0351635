find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
# In the order that src/model explains.
add_tests(model model TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer)
