#include "core/cube.hpp"

#include <algorithm>
#include <cmath>
#include <glm/vector_relational.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

constexpr int longestCurve = 65536;
constexpr int largestLattice = 129;

std::string_view takeWord(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = trimmed(line.substr(word.size()));
  return word;
}

vec3 numbersIn(std::string_view line, int count) {
  const std::string_view whole = line;
  vec3 numbers(0);
  for (int i = 0; i < count; ++i) numbers[i] = parseNumber<float>(takeWord(line)).value_or(NAN);
  if (!line.empty() || !std::isfinite(numbers.x + numbers.y + numbers.z)) {
    throw InputError(R"(found "{}"; expected {} numbers)", whole.substr(0, 60), count);
  }
  return numbers;
}

int sizeIn(std::string_view line, int most) {
  const int size = parseNumber<int>(line).value_or(0);
  if (size < 2 || size > most) throw InputError(R"(found the size "{}"; expected 2 to {})", line.substr(0, 60), most);
  return size;
}

void readLine(std::string_view line, Cube& cube) {
  if (line.empty()) return;
  if (std::isalpha(static_cast<unsigned char>(line[0])) == 0) return cube.entries.push_back({numbersIn(line, 3), 0});
  const std::string keyword = lowerCase(takeWord(line));
  if (keyword == "lut_1d_size") cube.curves.size = sizeIn(line, longestCurve);
  if (keyword == "lut_3d_size") cube.lattice.size = sizeIn(line, largestLattice);
  if (keyword == "domain_min") cube.curves.least = cube.lattice.least = numbersIn(line, 3);
  if (keyword == "domain_max") cube.curves.most = cube.lattice.most = numbersIn(line, 3);
  if (keyword == "lut_1d_input_range" || keyword == "lut_3d_input_range") {
    Cube::Table& table = keyword[4] == '1' ? cube.curves : cube.lattice;
    const vec3 range = numbersIn(line, 2);
    table.least = vec3(range.x);
    table.most = vec3(range.y);
  }
}

}  // namespace

Cube parseCube(std::string_view text) {
  Cube cube;
  int row = 0;
  for (const std::string_view line : split(withoutByteOrderMark(text), text.find('\n') == text.npos ? '\r' : '\n')) {
    withContext(fmt::format("line {}", ++row), [&] { readLine(trimmed(line.substr(0, line.find('#'))), cube); });
  }
  const size_t wanted = cube.curves.size + cube.lattice.size * cube.lattice.size * cube.lattice.size;
  if (wanted == 0) throw InputError("found no LUT_1D_SIZE or LUT_3D_SIZE; expected a .cube file");
  if (cube.entries.size() != wanted) {
    throw InputError("found {} rows of numbers; its sizes call for {}", cube.entries.size(), wanted);
  }
  for (const Cube::Table& table : {cube.curves, cube.lattice}) {
    if (glm::any(glm::greaterThanEqual(table.least, table.most))) throw InputError("its domain ends before it starts");
  }
  return cube;
}

}  // namespace depthline
