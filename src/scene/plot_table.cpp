#include "scene/plot_table.hpp"

#include <array>

namespace depthline {
namespace {

using namespace declare;

struct Paper {
  const char* name;
  float width;
  float height;
};

// clang-format off
constexpr std::array<Paper, 10> papers{{
    {"a6", 105, 148}, {"a5", 148, 210}, {"a4", 210, 297}, {"a3", 297, 420}, {"a2", 420, 594}, {"a1", 594, 841},
    {"a0", 841, 1189}, {"letter", 215.9F, 279.4F}, {"legal", 215.9F, 355.6F}, {"tabloid", 279.4F, 431.8F},
}};

}  // namespace

Parameter plotTable() {
  std::vector<std::string> names(papers.size());
  for (size_t i = 0; i < papers.size(); ++i) names[i] = papers[i].name;
  return group("plot", "For SVG output. Lengths are in millimetres.", {
      either("paper", R"("a4")", "A name, turned to suit the frame, or a width and a height.",
             {choice("", "", names, ""), vector(2, "", "", {1, 10000}, "")}),
      number("margin", "15", {0, 5000}, "The least room around the frame."),
      list("pens", "", {1, 16}, "From dark tones to bright; none leaves a tone out. By default `lines.colors`.",
           either("", "", "", {color("", "", ""), choice("", "", {"none"}, "")})).orOne(),
      number("width", "", {0.001, 100}, "Of the strokes. By default as in the picture."),
      number("tolerance", "0.02", {0, 10}, "How far a simplified stroke may stray."),
      flag("occlusion", "true", "Cuts out what the relief hides, whatever `lines.occlusion` says."),
  });
}
// clang-format on

vec2 paperOf(const Setting& plot) {
  if (!plot["paper"].is(Kind::Choice)) return plot["paper"].vector();
  const Paper& paper = papers.at(plot["paper"].integer());
  return {paper.width, paper.height};
}

}  // namespace depthline
