#include <exception>
#include <iostream>

#include "core/files.hpp"
#include "head/glb.hpp"
#include "head/organs.hpp"
#include "head/skin.hpp"

int main(int argc, char** argv) try {
  using namespace depthline::sculpt;
  if (argc != 2) {
    std::cerr << "Usage: sculpt_head OUT.glb\n";
    return 2;
  }
  const Skin skin = sculptSkin();
  const std::vector<Piece> pieces{skin.piece,    sculptEars(),  sculptEyes(), sculptMouth(skin.lipEdge),
                                  sculptTeeth(), sculptTongue()};
  const depthline::vec3 topOfNeck(0, -45, -10);
  depthline::writeFile(argv[1], encodeGlb(pieces, arkitTargets(), topOfNeck));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
