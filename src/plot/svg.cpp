#include "plot/svg.hpp"

#include <algorithm>
#include <map>

#include "plot/strokes.hpp"
#include "scene/film_table.hpp"
#include "scene/plot_table.hpp"

namespace depthline {
namespace {

constexpr float shortestStroke = 1;  // Millimetres

std::string layerOf(size_t number, const std::string& color, float width, const std::vector<Stroke>& strokes,
                    vec2 corner) {
  std::string layer =
      fmt::format(R"(<g id="pen{0}" inkscape:groupmode="layer" inkscape:label="{0} {1}" fill="none" stroke="{1}" )"
                  R"(stroke-width="{2:.3f}" stroke-linecap="round" stroke-linejoin="round">)"
                  "\n",
                  number, color, width);
  for (const Stroke& stroke : strokes) {
    layer += R"(<polyline points=")";
    for (const vec2 point : stroke) layer += fmt::format("{:.3f},{:.3f} ", corner.x + point.x, corner.y + point.y);
    layer.back() = '"';
    layer += "/>\n";
  }
  return layer + "</g>\n";
}

/// The frame as large as fits on the paper, in millimetres.
struct Page {
  explicit Page(const Scene& scene);

  vec2 paper;
  vec2 frame;
};

Page::Page(const Scene& scene) : paper(paperOf(scene["plot"])) {
  const vec2 pixels(scene["output"]["width"].integer(), scene["output"]["height"].integer());
  if (scene["plot"]["paper"].is(Kind::Choice) && pixels.x > pixels.y) std::swap(paper.x, paper.y);
  const float margin = scene["plot"]["margin"].vector().x;
  const vec2 room = (paper - 2 * margin) / pixels;
  frame = pixels * std::min(room.x, room.y);
  if (frame.x <= 0) {
    throw InputError("plot.margin: found {}; it leaves nothing of paper {} by {} mm", margin, paper.x, paper.y);
  }
}

}  // namespace

void checkPlot(const Scene& scene, const Notify& notify) {
  if (scene["look"].text != "lines") throw InputError("look: found {}; SVG takes only lines", scene["look"].text);
  const Page fits(scene);
  if (captionsObject(scene["captions"]) || !scene["overlays"].items.empty())
    notify("SVG holds no captions or overlays");
}

std::string plotSvg(const Scene& scene, const Moment& moment, std::span<const vec4> points, size_t perLine) {
  const Page page(scene);
  const Setting& plot = scene["plot"];
  const std::vector<Setting>& colors = (plot["pens"] ? plot["pens"] : scene["lines"]["colors"]).items;
  std::vector<std::vector<Stroke>> byTone(colors.size());
  for (size_t i = 0; i < points.size(); i += perLine)
    cutLine(points.subspan(i, perLine), page.frame, shortestStroke, byTone);

  // A colour that is in the ramp twice is one pen.
  std::vector<std::string> order;
  std::map<std::string, std::vector<Stroke>> pens;
  for (size_t i = 0; i < colors.size(); ++i) {
    if (colors[i].is(Kind::Choice) || byTone[i].empty()) continue;
    const std::string color = hexOf(colors[i].vector(moment));
    if (!pens.contains(color)) order.push_back(color);
    for (const Stroke& stroke : byTone[i]) pens[color].push_back(simplified(stroke, plot["tolerance"].vector().x));
  }

  const float width = plot["width"] ? plot["width"].vector().x
                                    : scene["lines"]["width"].vector(moment).x * page.frame.y / nominalHeight;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" )"
      R"(width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}">)"
      "\n",
      page.paper.x, page.paper.y);
  for (size_t i = 0; i < order.size(); ++i) {
    svg +=
        layerOf(i + 1, order[i], width, orderedForTravel(std::move(pens[order[i]])), (page.paper - page.frame) / 2.F);
  }
  return svg + "</svg>\n";
}

}  // namespace depthline
