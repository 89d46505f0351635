#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

constexpr size_t mostElements = 100'000'000;

std::string_view slice(std::string_view bytes, size_t offset, size_t length) {
  if (offset > bytes.size() || length > bytes.size() - offset) {
    throw InputError("it needs {} bytes from byte {}, but only {} are there", length, offset, bytes.size());
  }
  return bytes.substr(offset, length);
}

/// meshoptimizer asserts what is checked here.
std::string decodeMeshopt(Document& document, const tinygltf::Value& extension) {
  const auto number = [&](const char* key) {
    return static_cast<size_t>(std::max(0, indexOf(member(extension, key))));
  };
  const std::string_view packed = slice(itemAt(document.buffers, indexOf(member(extension, "buffer")), "buffer"),
                                        number("byteOffset"), number("byteLength"));
  const auto* data = reinterpret_cast<const unsigned char*>(packed.data());
  const size_t count = number("count");
  const size_t stride = number("byteStride");
  const std::string mode = textOf(member(extension, "mode"));
  const std::string filter = textOf(member(extension, "filter"));
  document.spend(count, stride);
  std::string bytes(count * stride, '\0');

  int status = 0;
  const bool indexSized = stride == 2 || stride == 4;
  if (mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256) {
    status = meshopt_decodeVertexBuffer(bytes.data(), count, stride, data, packed.size());
  } else if (mode == "TRIANGLES" && indexSized && count % 3 == 0) {
    status = meshopt_decodeIndexBuffer(bytes.data(), count, stride, data, packed.size());
  } else if (mode == "INDICES" && indexSized) {
    status = meshopt_decodeIndexSequence(bytes.data(), count, stride, data, packed.size());
  } else {
    throw InputError("meshopt has no mode \"{}\" for {} elements of {} bytes", mode, count, stride);
  }
  if (status != 0) {
    throw InputError("the meshopt data is damaged, or too new for meshoptimizer 0.{}; use EXT_meshopt_compression",
                     MESHOPTIMIZER_VERSION / 10);
  }

  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(bytes.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(bytes.data(), count, stride);
  } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(bytes.data(), count, stride);
  } else if (!filter.empty() && filter != "NONE") {
    throw InputError("the meshopt filter {} is not supported for elements of {} bytes", filter, stride);
  }
  return bytes;
}

/// Numbers in a buffer view.
struct Run {
  int view;
  size_t offset;
  int componentType;
  bool normalized;
  size_t count;
  size_t width;
};

template <class Stored, class Number>
std::vector<Number> convert(Document& document, const Run& run) {
  const std::string_view view = readView(document, run.view);
  const size_t size = run.width * sizeof(Stored);
  const size_t stride = std::max(size, document.file.bufferViews[run.view].byteStride);
  const char* bytes = slice(view, run.offset, run.count == 0 ? 0 : (run.count - 1) * stride + size).data();
  std::vector<Number> numbers(run.count * run.width);
  for (size_t element = 0; element < run.count; ++element) {
    for (size_t component = 0; component < run.width; ++component) {
      Stored stored;
      std::memcpy(&stored, bytes + element * stride + component * sizeof stored, sizeof stored);
      numbers[element * run.width + component] = static_cast<Number>(stored);
    }
  }
  if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Number>) {
    constexpr auto full = static_cast<float>(std::numeric_limits<Stored>::max());
    if (run.normalized) std::ranges::for_each(numbers, [](float& number) { number = std::max(number / full, -1.F); });
  }
  return numbers;
}

template <class Number>
std::vector<Number> readRun(Document& document, const Run& run) {
  const int type = run.componentType;
  if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) return convert<uint8_t, Number>(document, run);
  if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT) return convert<uint16_t, Number>(document, run);
  if (type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) return convert<uint32_t, Number>(document, run);
  if constexpr (std::is_floating_point_v<Number>) {
    if (type == TINYGLTF_COMPONENT_TYPE_BYTE) return convert<int8_t, Number>(document, run);
    if (type == TINYGLTF_COMPONENT_TYPE_SHORT) return convert<int16_t, Number>(document, run);
    if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return convert<float, Number>(document, run);
  }
  throw InputError("componentType {} cannot be used here", type);
}

template <class Number>
void applySparse(Document& document, const tinygltf::Accessor& accessor, size_t width, std::vector<Number>& numbers) {
  const auto& sparse = accessor.sparse;
  const auto count = static_cast<size_t>(sparse.count);
  if (count > accessor.count) throw InputError("it has {} sparse values for {} elements", count, accessor.count);
  const auto places = readRun<uint32_t>(document, {sparse.indices.bufferView, size_t(sparse.indices.byteOffset),
                                                   sparse.indices.componentType, false, count, 1});
  const auto values = readRun<Number>(document, {sparse.values.bufferView, size_t(sparse.values.byteOffset),
                                                 accessor.componentType, accessor.normalized, count, width});
  for (size_t at = 0; at < count; ++at) {
    if (places[at] >= accessor.count)
      throw InputError("sparse index {} is past its {} elements", places[at], accessor.count);
    std::copy_n(&values[at * width], width, &numbers[places[at] * width]);
  }
}

template <class Number>
std::vector<Number> readAccessor(Document& document, int index, size_t width) {
  const tinygltf::Accessor& accessor = itemAt(document.file.accessors, index, "accessor");
  return withContext(fmt::format("accessor {}", index), [&] {
    const size_t found = tinygltf::GetNumComponentsInType(accessor.type);
    if (found != width) throw InputError("its elements have {} components, but need {}", found, width);
    if (accessor.count > mostElements)
      throw InputError("{} elements are over the limit of {}", accessor.count, mostElements);
    document.spend(accessor.count, width * sizeof(Number));
    auto numbers = accessor.bufferView < 0
                       ? std::vector<Number>(accessor.count * width)
                       : readRun<Number>(document, {accessor.bufferView, accessor.byteOffset, accessor.componentType,
                                                    accessor.normalized, accessor.count, width});
    if (accessor.sparse.isSparse) applySparse(document, accessor, width, numbers);
    const auto bad = std::ranges::find_if(numbers, [](Number number) { return !std::isfinite(number); });
    if (bad != numbers.end())
      throw InputError("element {} is {}, not a finite number", (bad - numbers.begin()) / width, *bad);
    return numbers;
  });
}

}  // namespace

std::string_view readView(Document& document, int index) {
  const tinygltf::BufferView& view = itemAt(document.file.bufferViews, index, "buffer view");
  return withContext(fmt::format("buffer view {}", index), [&]() -> std::string_view {
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
      const tinygltf::Value& extension = member(view.extensions, name);
      if (!extension.IsObject()) continue;
      if (!document.decodedViews.contains(index))
        document.decodedViews.emplace(index, decodeMeshopt(document, extension));
      return document.decodedViews[index];
    }
    return slice(itemAt(document.buffers, view.buffer, "buffer"), view.byteOffset, view.byteLength);
  });
}

std::vector<float> readFloats(Document& document, int index, int width) {
  return readAccessor<float>(document, index, width);
}

std::vector<uint32_t> readIndices(Document& document, int index) { return readAccessor<uint32_t>(document, index, 1); }

}  // namespace depthline::gltf
